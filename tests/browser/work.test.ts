/** Undo, redo, Back, Forward, reload and the kinds' tabs agree, and what is shown belongs to the current puzzle. */
import { expect, test } from "vitest";
import { decodeLink, encodeLink } from "../../dist/index.js";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { LONG_SEARCHES } from "../support/long-searches.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const [first, second] = [rows("S...../....../.....G"), rows("S.../..../...G")];

async function draw(tab, cell) {
  await tab.after(() => tab.click(cell));
  return tab.get("text");
}

async function textAfter(tab, action) {
  await tab.after(action);
  return tab.get("text");
}

async function reload(tab) {
  await tab.page.reload();
  await tab.result();
  return tab.get("text");
}

test("Undo after Back undoes the first map's own change, and Forward still has the second", async () => {
  const tab = await browser.open(gridlight.link(first));
  await draw(tab, [2, 1]);
  await tab.after(() => tab.paste(second));
  const drawn = await draw(tab, [1, 1]);
  await tab.after(() => tab.page.goBack());
  expect(await textAfter(tab, () => tab.press("Undo"))).toBe(first);
  expect(await textAfter(tab, () => tab.page.goForward())).toBe(drawn);
});

test("Back closes Share, and what was drawn in its preview goes to the puzzle that was being shared", async () => {
  const tab = await browser.open(gridlight.link(first));
  await tab.after(() => tab.paste(second));
  await tab.share();
  const preview = tab.page.locator("dialog grid-light");
  await tab.page.mouse.click(...(await preview.evaluate((element) => element.cellCentre([1, 1]))));
  await tab.composed();
  await tab.after(() => tab.page.goBack());
  await preview.waitFor({ state: "detached" });
  expect(await tab.get("text")).toBe(first);
  expect(await textAfter(tab, () => tab.page.goForward())).toBe(rows("S.../.#../...G"));
});

test("on a phone, two taps in one place undo twice, and the menu has Redo", async () => {
  const tab = await browser.open(gridlight.link(first), PHONE);
  await tab.press("Wall");
  for (const column of [1, 2]) await tab.after(() => tab.tap([column, 1]));
  const { x, y, width, height } = await tab.button("Undo").boundingBox();
  const undo = () => textAfter(tab, () => tab.page.touchscreen.tap(x + width / 2, y + height / 2));
  expect([await undo(), await undo()]).toEqual([rows("S...../.#..../.....G"), first]);
  expect(await textAfter(tab, () => tab.press("Redo"))).toBe(rows("S...../.#..../.....G"));
});

test("Redo outlasts Back, Forward and a reload", async () => {
  const tab = await browser.open(gridlight.link(first));
  await tab.after(() => tab.paste(second));
  const drawn = await draw(tab, [1, 1]);
  await tab.after(() => tab.press("Undo"));
  await tab.after(() => tab.page.goBack());
  await tab.after(() => tab.page.goForward());
  expect(await reload(tab)).toBe(second);
  expect(await textAfter(tab, () => tab.press("Redo"))).toBe(drawn);
});

test("another kind's edit and Explain outlast a reload", async () => {
  const tab = await browser.open(gridlight.link(first, { algorithm: "astar" }));
  const drawn = await draw(tab, [2, 1]);
  await tab.press("Explain");
  await tab.kind("Slide");
  await reload(tab);
  await tab.kind("Path");
  expect([await tab.get("text"), await tab.element.locator(".code").count()]).toEqual([drawn, 1]);
});

test("a puzzle that the history has dropped is still among the user's own", async () => {
  const tab = await browser.open(gridlight.link(first));
  await tab.after(() => tab.paste(second));
  const drawn = await draw(tab, [1, 1]);
  await tab.after(() => tab.page.goBack());
  await tab.kind("Regions");
  await tab.press("Examples");
  expect(await textAfter(tab, () => tab.page.locator(".own .card", { hasText: "1 change" }).click())).toBe(drawn);
});

test("an example's caption ends with its options, and comes back with them", async () => {
  const tab = await browser.open();
  const caption = tab.page.locator(".aside");
  const said = await caption.innerText();
  await tab.after(() => tab.page.getByLabel("Algorithm", { exact: true }).selectOption("dfs"));
  expect(await caption.count()).toBe(0);
  await tab.after(() => tab.press("Undo"));
  expect(await caption.innerText()).toBe(said);
});

test("the quiz leaves the tools and views in reach, and ends with its view or its puzzle", async () => {
  const tab = await browser.open(gridlight.link(first, { algorithm: "astar" }));
  for (const leave of [() => tab.press("Wall"), () => tab.view("Distances"), () => tab.kind("Regions")]) {
    await tab.press("Quiz");
    await tab.button("End the quiz").waitFor();
    await leave();
    await tab.button("End the quiz").waitFor({ state: "detached" });
  }
  expect((await tab.get("result")).kind).toBe("regions");
});

test("Max moves is offered in Play, and does not follow to the next board", async () => {
  const { text } = KINDS[2];
  const tab = await browser.open(gridlight.link(text, { maxMoves: 1 }, { view: "play" }));
  const { label } = gridlight.catalogue.kinds.find(({ name }) => name === "slide").options[0];
  expect(await (await tab.option(label)).inputValue()).toBe("1");
  expect((await tab.after(() => tab.paste(text))).status).toBe("solved");
});

test("a pane that is added does not take the first one's weight, and one that has it says so", async () => {
  const tab = await browser.open(gridlight.link(first, { algorithm: "astar", weight: 3 }));
  await tab.after(() => tab.press("Compare with another"));
  await tab.after(() => tab.page.getByLabel("Pane 2", { exact: true }).selectOption("astar"));
  const labels = () => tab.element.locator(".label > b").allInnerTexts();
  expect(await labels()).toEqual([expect.stringMatching(/^A\* · .*3$/), "A*"]);
  await tab.after(() =>
    tab.paste(gridlight.link(first, { algorithm: "astar", weight: 3 }, { compare: [{ algorithm: "jps" }] })),
  );
  expect(await labels()).toEqual([expect.stringMatching(/3$/), expect.stringMatching(/3$/)]);
});

test("a keystroke in the text never changes the kind", async () => {
  const tab = await browser.open(gridlight.link(rows("#.###/#...#/###.#"), { kind: "blizzard" }));
  const pane = (await tab.section("Text")).getByLabel("Puzzle text");
  await pane.evaluate((area) => area.setSelectionRange(8, 9) ?? area.focus());
  await tab.after(() => tab.page.keyboard.type("#"));
  expect([(await tab.get("result")).kind, await tab.get("text")]).toEqual(["blizzard", rows("#.###/#.#.#/###.#")]);
});

test("a refused step of a GIF does not stay in its box", async () => {
  const tab = await browser.open(gridlight.link(first, { algorithm: "astar" }));
  await tab.share();
  await tab.page.getByLabel("to step").fill("9999");
  await tab.page.keyboard.press("Tab");
  expect(await tab.page.getByLabel("to step").inputValue()).toBe(String(await tab.get("stepCount")));
});

test("a link's 30,000 panes are four, and its other fields are bounded too", async () => {
  const many = (value) => Array.from({ length: 30_000 }, () => value);
  const tab = await browser.open(
    encodeLink({
      text: first,
      compare: many({ algorithm: "bfs" }),
      panes: many({}),
      hide: many("x"),
      title: "x".repeat(1e5),
    }),
  );
  expect(await tab.page.locator(".pane-form .picker select").count()).toBe(4);
  expect(await tab.page.locator(".notes").innerText()).toMatch(/first 4/);
  const { compare, panes, hide, title } = decodeLink(await tab.get("link"));
  expect([compare, panes, hide, title].map(({ length }) => length)).toEqual([3, 4, 64, 500]);
});

test.each(["index", "embed"])("in %s.html, a link that asks for more memory asks for confirmation", async (name) => {
  const tab = await browser.visit(
    `${browser.server.site}${name}.html${gridlight.link(first, { memoryLimitMb: 2048 })}`,
  );
  await expect.poll(() => tab.caption()).toMatch(/more memory/);
  expect(await tab.get("result")).toBe(null);
  await tab.press("Run it anyway");
  expect((await tab.result()).status).toBe("solved");
});

test("a link that runs long stops, and asks", async () => {
  const [text, options] = LONG_SEARCHES.slide;
  const tab = await browser.visit(`${browser.server.site}index.html${gridlight.link(text, options)}`);
  await expect.poll(() => tab.caption()).toMatch(/Working/);
  await tab.page.evaluate(() => {
    const later = performance.now() + 60_000;
    performance.now = () => later;
  });
  await tab.button("Run it anyway").waitFor();
  expect(await tab.caption()).toMatch(/was stopped/);
});

test("a reload that loses its history entry comes back to the last puzzle", async () => {
  const tab = await browser.open(gridlight.link(first));
  const drawn = await draw(tab, [1, 1]);
  await tab.page.evaluate((stale) => {
    history.replaceState(null, "", stale);
    history.replaceState = () => {};
  }, gridlight.link(first));
  expect(await reload(tab)).toBe(drawn);
});
