/** Finding an algorithm, a view, an example or an article in the playground. */
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const STILL = { reducedMotion: "reduce" };
const MAP = rows("S..#/...G");
const { algorithms } = gridlight.catalogue.kinds.find(({ name }) => name === "path");
const list = (tab, name) => tab.page.getByRole("combobox", { name, exact: true });

test("the list of algorithms says what each is for, and fits the window", async () => {
  const tab = await browser.open(gridlight.link(MAP), STILL);
  await list(tab, "Algorithm").click();
  for (const { name, help } of algorithms) {
    const option = list(tab, "Algorithm").locator(`[value="${name}"]`);
    expect(await option.locator("[data-help]").getAttribute("data-help")).toBe(help);
    const { x, width } = await option.boundingBox();
    expect(x > 0 && x + width < 1280, name).toBe(true);
  }
  const picked = await tab.after(() => list(tab, "Algorithm").locator('[value="dfs"]').click());
  expect(picked.algorithm).toBe("dfs");
});

test("a browser that cannot style a list has the same help as text", async () => {
  const before = (page) => page.addInitScript(() => (CSS.supports = () => false));
  const tab = await browser.open(gridlight.link(MAP, { algorithm: "bfs" }), { ...STILL, before });
  const texts = await list(tab, "Algorithm").locator("option").allTextContents();
  expect(texts).toEqual(
    expect.arrayContaining(algorithms.map(({ name, label, help }) => (name === "bfs" ? label : `${label} — ${help}`))),
  );
});

test("Ctrl+V works straight after an algorithm is picked", async () => {
  const tab = await browser.open("", { ...STILL, permissions: ["clipboard-read", "clipboard-write"] });
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), MAP);
  await list(tab, "Algorithm").click();
  await tab.after(() => list(tab, "Algorithm").locator('[value="dfs"]').click());
  await tab.after(() => tab.page.keyboard.press("Control+v"));
  expect(await tab.get("text")).toBe(MAP);
});

test("on every tab each view says what it shows, and the article is one link away", async () => {
  const tab = await browser.open("", STILL);
  const tabs = tab.page.getByRole("navigation", { name: "Kind of puzzle" }).getByRole("button");
  for (const label of (await tabs.allInnerTexts()).reverse()) {
    await tab.kind(label);
    await tab.frame();
    expect(await list(tab, "View").locator("option:not(:has([data-help]))").allTextContents(), label).toEqual([]);
    const article = await tab.page.getByRole("link", { name: "Read how it works" }).getAttribute("href");
    expect(existsSync(`dist/site/${article}`), article).toBe(true);
  }
  await tab.page.getByRole("link", { name: "Articles" }).click();
  await tab.page.waitForURL("**/article.html");
});

test("a search of your own is offered only where it can be checked", async () => {
  const tab = await browser.open("", STILL);
  const offer = tab.page.getByText("Bring your own search");
  await tab.kind("Regions");
  await offer.waitFor();
  await tab.kind("Agents");
  await offer.waitFor({ state: "detached" });
});

test("examples can be filtered by tab and by word, and no two of path's look alike", async () => {
  const tab = await browser.open("", STILL);
  await tab.press("Examples");
  const [dialog, cards] = [tab.page.getByRole("dialog"), tab.page.locator("dialog .card")];
  await dialog.getByRole("button", { name: "Path", exact: true }).click();
  expect(await dialog.locator("h3").allInnerTexts()).toEqual(["Path"]);
  const pictures = () => cards.locator("canvas[width]").evaluateAll((all) => all.map((each) => each.toDataURL()));
  await expect.poll(async () => new Set(await pictures()).size, { timeout: 60_000 }).toBe(await cards.count());

  const [all, filter] = [await cards.count(), dialog.getByRole("searchbox")];
  await filter.fill("xyzzy");
  await dialog.getByText("No example matches “xyzzy”.").waitFor();
  await filter.fill("dijkstra");
  expect(await cards.count()).toBeLessThan(all);
  await tab.after(() => cards.first().click());
});

test("your own puzzles have different names", async () => {
  const tab = await browser.open("", STILL);
  for (const text of [MAP, rows("S.#./...G")]) await tab.after(() => tab.paste(text));
  await tab.press("Examples");
  expect(new Set(await tab.page.locator(".own .card b").allInnerTexts()).size).toBe(2);
});

test("on a phone the board stays in place when an edit takes the import's note away", async () => {
  const tab = await browser.open("", { ...PHONE, ...STILL });
  await tab.after(() => tab.paste(`A title\n\`\`\`\n${MAP}\`\`\`\nAnd some words below it`));
  await tab.page.locator(".notes").waitFor();
  await tab.button("Wall").tap();
  const before = await tab.pointOf([1, 0]);
  await tab.after(() => tab.tap([1, 0]));
  await tab.page.locator(".notes").waitFor({ state: "hidden" });
  expect(await tab.pointOf([1, 0])).toEqual(before);
});
