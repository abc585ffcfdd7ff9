import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { pointOf } from "../../web/canvas/cells.ts";
import { Simulation } from "../support/blizzard.ts";
import { dataText, hasData } from "../support/data.ts";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const SQUALL = rows("#.####/#>..<#/#....#/####.#");
const VALLEY = gridlight.generate("blizzard", { width: 10, height: 5 }).text;

const open = (text, options, view, device) => browser.open(gridlight.link(text, options, view), device);
const caption = (tab) => expect.poll(() => tab.caption(), { timeout: 20_000 });
const figures = (tab) => expect.poll(() => tab.element.locator(".further").first().innerText(), { timeout: 20_000 });

/** Once the address, which follows changes after a pause, has caught up. */
async function reload(tab) {
  const { progress, view } = decodeLink(await tab.get("link"));
  await expect.poll(() => decodeLink(tab.page.url())).toMatchObject({ progress, view });
  await tab.page.reload();
}

test.skipIf(!hasData)("a pasted puzzle input shows both answers", async () => {
  const tab = await browser.open();
  await tab.after(() => tab.paste(dataText("blizzard/01.txt")));
  await figures(tab).toMatch(/Part 1\s+238\s+Part 2\s+751/);
  await tab.after(() => tab.press("Part 2: there, back and there again"));
  expect(await tab.get("stepCount")).toBe(751);
  await figures(tab).toMatch(/Part 1\s+238\s+Part 2\s+751/);
  expect(await tab.element.locator(".answer").innerText()).toBe("Minutes 751");
});

test("the search is watched by minute or by state, and the valley is copied at the minute shown", async () => {
  const tab = await open(SQUALL, {}, { step: 2 }, { permissions: ["clipboard-read", "clipboard-write"] });
  await caption(tab).toMatch(/Minute 2: 3 cells are reachable/);
  await tab.view("Route");
  await tab.element.evaluate((element) => element.pause());
  await tab.seek(2);
  await tab.press("Copy minute 2 as text");
  await caption(tab).toMatch(/Copied/);
  expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(
    new Simulation(SQUALL).tick().tick().text(),
  );

  await tab.view("Search");
  const choice = tab.page.getByRole("combobox", { name: "Algorithm", exact: true });
  expect((await tab.after(() => choice.selectOption({ label: "A*" }))).algorithm).toBe("astar");
  await tab.element.evaluate((element) => element.pause());
  await tab.seek(4);
  await caption(tab).toMatch(/Reached \(1, 0\) at minute 1 by waiting/);
  expect(await tab.button("Copy minute 1 as text").count()).toBe(1);
});

test("the page draws the blizzards where the rules put them", async () => {
  const { Valley } = await import("../../web/kinds/blizzard/valley.ts");
  const valley = new Valley(VALLEY);
  for (const simulation = new Simulation(VALLEY); simulation.minute < 25; simulation.tick()) {
    const expected = new Uint8Array(valley.width * valley.height);
    for (const { x, y, symbol } of simulation.blizzards) expected[y * valley.width + x] |= 1 << "^>v<".indexOf(symbol);
    const sky = valley.sky(simulation.minute);
    expect(
      expected.map((_, cell) => (valley.isInside(pointOf(valley, cell)) ? sky(...pointOf(valley, cell)) : 0)),
    ).toEqual(expected);
  }
});

test("the route is saved as moves that can be walked, and the search as a Posthoc trace", async () => {
  const tab = await open(VALLEY, { legs: 3 });
  const { answer } = await tab.result();
  await tab.share();
  const saved = async (label) => {
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press(label)]);
    return readFileSync(await download.path(), "utf8");
  };
  const route = await saved("Route as moves");
  expect(gridlight.run("walk", VALLEY, { route, legs: 3 })).toMatchObject({ ending: "arrived", minute: answer });
  const { events } = JSON.parse(await saved("Posthoc trace (A* or BFS)"));
  expect(events.at(-1)).toMatchObject({ type: "end", minute: answer, leg: 3 });
  expect(events[1]).toMatchObject({ type: "destination", x: 10, y: 6 });
  expect(events[0].walls.reduce((cells, [, , length]) => cells + length, 0)).toBe(VALLEY.split("#").length - 1);
});

test("the cube turns by drag and by key", async () => {
  const tab = await open(VALLEY, { legs: 3 }, { view: "cube", step: 20 });
  const pictures = [await tab.picture()];
  await tab.drag([4, 8], [7, 8]);
  pictures.push(await tab.picture());
  await tab.page.keyboard.press("ArrowDown");
  pictures.push(await tab.picture());
  expect(new Set(pictures).size).toBe(3);
  expect(await tab.page.getByLabel("Tilt").inputValue()).toBe("33");
});

test("blizzards and walls are painted, gaps are dragged, and the valley is resized", async () => {
  const tab = await open(SQUALL, {}, { step: 4 });
  await tab.after(() => tab.drag([2, 2], [2, 3]));
  expect(await tab.get("step")).toBe(0);
  await tab.press("Blizzard north");
  await tab.after(() => tab.click([3, 2]));
  await tab.after(() => tab.drag([1, 0], [3, 1]));
  expect(await tab.get("text")).toBe(rows("###.##/#>..<#/#.#^.#/####.#"));
  await tab.section("Make your own");
  const width = tab.page
    .getByLabel(/^(Board )?width$/i)
    .locator("visible=true")
    .first();
  const { answer } = await tab.after(async () => {
    await width.fill("7");
    await width.press("Enter");
  });
  const resized = rows("###.###/#>..<.#/#.#^..#/#####.#");
  expect(await tab.get("text")).toBe(resized);
  expect(answer).toBe(new Simulation(resized).best(1));
});

test("a walk by keyboard is hit, undone, hinted, and timed against the best", async () => {
  const tab = await open(SQUALL, {}, { view: "play" });
  await tab.element.locator(".board").first().focus();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await tab.page.keyboard.press(key);
  };
  await press("ArrowLeft");
  await caption(tab).toMatch(/wall blocks/);
  await press("ArrowDown ArrowRight");
  await caption(tab).toMatch(/In minute 2 the walker is hit by a blizzard heading west at 2,1/);
  // With Caps Lock on, too.
  await press("U h");
  await caption(tab).toMatch(/steps south to \(1, 2\), and can still finish at minute 6/);
  await press("ArrowDown Space ArrowRight ArrowRight ArrowRight ArrowDown");
  await caption(tab).toMatch(/arrives at minute 7\. That is 1 minute slower than the optimal 6, with 1 hint/);
});

test("on a phone, taps walk, and a pasted route is followed to its first hit", async () => {
  const tab = await open(SQUALL, {}, { view: "play" }, PHONE);
  for (const cell of [
    [1, 1],
    [1, 2],
    [2, 2],
    [3, 2],
    [4, 2],
    [4, 3],
  ]) {
    await tab.tap(cell);
    await caption(tab).toMatch(cell[1] < 3 ? `to (${cell.join(", ")})` : "No route is faster");
  }
  await tab.section("Check a route");
  await tab.page.getByLabel("Your own route").fill("down, wait, wait, right");
  await tab.button("Check route").tap();
  await caption(tab).toMatch(/In minute 3 the walker is hit .* at 1,1/);
});

test("Snow blows the way of its stroke, a click turns it, and an edit drops the recorded answers", async () => {
  const tab = await open(`; part 1: 6\n; mine\n; part 2: 22\n${SQUALL}`);
  await tab.press("Snow");
  await tab.after(() => tab.drag([3, 2], [2, 2]));
  await tab.after(() => tab.click([1, 1]));
  expect(await tab.get("text")).toBe(`; mine\n${rows("#.####/#v..<#/#.<<.#/####.#")}`);
});

test("a bad route's error is replaced by the next verdict, and the route outlasts a reload", async () => {
  const tab = await open(SQUALL, {}, { view: "play" });
  await tab.section("Check a route");
  const box = tab.page.getByLabel("Your own route");
  await box.fill("xyz");
  await tab.press("Check route");
  await caption(tab).toMatch(/expected/);
  await box.fill("SSEEES");
  await tab.press("Check route");
  await caption(tab).toBe("The walker arrives at minute 6. No route is faster.");
  await reload(tab);
  await caption(tab).toMatch(/arrives at minute 6/);
  expect(await box.inputValue()).toBe("SSEEES");
});

test("a walk and its hints outlast another view and a reload, Undo takes back a move, and an edit ends it", async () => {
  const tab = await open(SQUALL, {}, { view: "play" });
  for (const name of ["South", "Hint", "Hint", "South", "East"]) await tab.press(name);
  await caption(tab).toMatch(/Minute 3/);
  await tab.page.keyboard.press("Control+z");
  await caption(tab).toMatch(/Minute 2: the walker steps south/);
  await tab.view("Route");
  await tab.view("Play");
  await reload(tab);
  await caption(tab).toMatch(/Minute 2: the walker steps south/);
  for (const name of ["East", "East", "East", "South"]) await tab.press(name);
  await caption(tab).toMatch(/That is the optimal time, with 1 hint/);
  await tab.view("Route");
  await tab.after(() => tab.click([2, 1]));
  await tab.view("Play");
  await caption(tab).toMatch(/Walk to the star/);
});

test("a link's unreadable walk is an error that the first move ends", async () => {
  const tab = await open(SQUALL, {}, { view: "play", progress: { walk: "xyz", hints: "<b>" } });
  await caption(tab).toMatch(/expected/);
  await tab.press("South");
  await caption(tab).toBe("Minute 1: the walker steps south to (1, 1).");
});

test("a challenge offers no export that gives the route away", async () => {
  const tab = await open(SQUALL, {}, { view: "play", challenge: true });
  await tab.share();
  expect(await tab.page.getByRole("button", { name: /Route as moves|Posthoc/, disabled: true }).count()).toBe(2);
});
