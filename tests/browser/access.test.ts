import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS, showSearch } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();

async function seriousFindings({ page }) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

async function inEveryView(tab, check) {
  for (const title of await tab.page.locator("#after .sections > details > summary").allInnerTexts())
    await tab.section(title);
  for (const title of ["Generate", "Text"]) await tab.section(title);
  for (const label of await tab.element.evaluate(({ stage }) => stage.views.map((view) => view.label).toReversed())) {
    await tab.view(label);
    await check(label);
  }
}

describe.each(KINDS)("$kind", ({ kind, link, spot }) => {
  test("axe finds nothing serious in any view, with every section unfolded", async () => {
    const tab = await browser.open(link(), {
      colorScheme: kind.length % 2 ? "dark" : "light",
      reducedMotion: "reduce",
    });
    await tab.element.evaluate((element) => element.setAttribute("explain", ""));
    await inEveryView(tab, async (view) => expect(await seriousFindings(tab), view).toEqual([]));
    expect(await tab.element.locator(".board canvas").getAttribute("aria-label")).toMatch(/\d.{20}/);
  });

  test("works by touch, 375 pixels wide", async () => {
    const tab = await browser.open(link(), PHONE);
    const before = await tab.get("text");
    await tab.element.getByRole("group", { name: "Tool" }).getByRole("button").first().tap();
    await tab.after(() => tab.tap(spot));
    expect(await tab.get("text")).not.toBe(before);
    const overflow = () =>
      tab.element.locator(".root").evaluate((root) => Math.max(root.scrollWidth, document.documentElement.scrollWidth));
    await inEveryView(tab, async (view) => expect(await overflow(), view).toBeLessThanOrEqual(375));
  });

  test("works by keyboard alone, and announces steps while paused", async () => {
    const tab = await browser.open(link());
    const { keyboard } = tab.page;
    const before = await tab.get("text");
    const onBoard = () => tab.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.className === "board");
    for (let presses = 0; presses < 60 && !(await onBoard()); presses++) await keyboard.press("Tab");
    await keyboard.press("ArrowUp");
    const [x, y] = await tab.element.evaluate(({ inputs }) => inputs.viewport.pointer);
    const [across, down] = [Math.floor(spot[0]) - x, spot[1] - y];
    for (let i = 0; i < Math.abs(across); i++) await keyboard.press(across < 0 ? "ArrowLeft" : "ArrowRight");
    for (let i = 0; i < Math.abs(down); i++) await keyboard.press(down < 0 ? "ArrowUp" : "ArrowDown");
    await tab.after(() => keyboard.press(Number.isInteger(spot[0]) ? "Enter" : "Shift+ArrowRight"));
    expect(await tab.get("text")).not.toBe(before);

    await showSearch(tab);
    await tab.button("Speed, zoom and layers").press("Enter");
    await tab.page.getByLabel("Speed", { exact: true }).press("Home");
    await keyboard.press("Escape");
    await tab.element.locator(".board").focus();
    for (const key of ["Home", ".", ".", ","]) await keyboard.press(key);
    expect(await tab.get("step")).toBe(1);
    const sentence = tab.element.locator(".sentence");
    expect(await sentence.getAttribute("aria-live")).toBe("polite");
    await keyboard.press("Space");
    expect(await sentence.getAttribute("aria-live")).toBe("off");
  });
});

test.each(["light", "dark"])(
  "axe finds nothing serious in any dialog, in the %s theme, on a phone",
  async (colorScheme) => {
    const tab = await browser.open(KINDS[2].link(), { ...PHONE, colorScheme, reducedMotion: "reduce" });
    const [share, shortcuts, examples] = ["Share", "Shortcuts", "Examples"].map((name) => () => tab.press(name));
    for (const open of [share, shortcuts, () => tab.paste("X~.\n.X.\n"), examples]) {
      await open();
      await tab.page.getByRole("dialog").waitFor();
      expect(await seriousFindings(tab)).toEqual([]);
      expect(await tab.page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth > dialog.clientWidth)).toBe(
        false,
      );
      await tab.page.keyboard.press("Escape");
      await tab.page.locator("dialog").waitFor({ state: "detached" });
    }
  },
);

test("the keyboard picks up the goal and puts it down, and ? opens the shortcuts", async () => {
  const tab = await browser.open(gridlight.link(rows("S../.G./...")));
  await tab.element.locator(".board").focus();
  for (const key of ["ArrowUp", "Enter", "ArrowRight", "ArrowDown"]) await tab.page.keyboard.press(key);
  await tab.after(() => tab.page.keyboard.press("Enter"));
  expect(await tab.get("text")).toBe(rows("S../.../..G"));
  await tab.page.keyboard.press("?");
  expect(await tab.page.getByRole("dialog").innerText()).toMatch(/Undo and redo/);
});

test("with reduced motion nothing moves by itself, and the theme follows the system or the button", async () => {
  const tab = await browser.open("", { reducedMotion: "reduce", colorScheme: "dark" });
  expect([await tab.get("playing"), await tab.get("step")]).toEqual([false, await tab.get("stepCount")]);
  const isDark = () => tab.element.evaluate((element) => element.palette.dark);
  expect(await isDark()).toBe(true);
  await tab.press("Light or dark");
  await expect.poll(isDark).toBe(false);
});
