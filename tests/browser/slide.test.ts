import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const BLOCKER = rows("F.o./M...");
const open = (text, view, options, context) => browser.open(gridlight.link(text, options, { view }), context);
const caption = (tab) => expect.poll(() => tab.caption(), { timeout: 20_000 });

test("a board is drawn in the editor, solved, stepped through and copied", async () => {
  const tab = await open(
    rows("; optimal: 1/F..o/..../...."),
    "solution",
    {},
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
  const use = async (tool, cell) => {
    await tab.press(tool);
    return tab.after(() => tab.click(cell));
  };
  await use("Goal", [1, 1]);
  expect((await use("Erase", [3, 0])).status).toBe("unsolvable");
  await use("Wall", [1.5, 0]);
  await use("Solid", [3, 2]);
  await use("One way", [2, 0.5]);
  expect((await use("Monster", [1, 2])).answer).toBe(2);
  const result = await tab.after(() => tab.drag([1, 2], [2, 2]));
  expect(await tab.get("text")).toBe(rows("+-+-+-+-+/|F .|. .|/+ + +v+ +/|. o . .|/+ + + + +/|. . M #|/+-+-+-+-+"));
  expect(result.answer).toBe(gridlight.solve(await tab.get("text"), { algorithm: "bfs" }).answer);
  await tab.after(() => tab.drag([2, 2], [1, 2]));

  await tab.seek(0);
  const start = await tab.picture();
  await tab.element.locator(".board").first().focus();
  await tab.page.keyboard.press(".");
  await caption(tab).toBe("Fox 1 slides right, from (0, 0) to (1, 0).");
  await tab.press("Fox 1 down");
  await caption(tab).toBe("Fox 1 slides down, from (1, 0) to (1, 1). That solves it.");
  expect(await tab.picture()).not.toBe(start);
  await tab.element.locator(".board").first().focus();
  await tab.page.keyboard.press(",");
  await caption(tab).toBe("Fox 1 slides right, from (0, 0) to (1, 0).");

  await tab.press("Copy moves");
  await caption(tab).toBe("Copied.");
  expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(
    "1. Fox 1 right, from (0, 0) to (1, 0)\n2. Fox 1 down, from (1, 0) to (1, 1)\n",
  );
});

test("hints come by degrees from the position reached, and the score is set against the best", async () => {
  const tab = await open(BLOCKER, "play");
  const press = async (...keys) => {
    for (const key of keys) await tab.page.keyboard.press(key);
  };
  await tab.drag([0, 1], [1, 1]);
  await caption(tab).toBe("Monster A slid right.");
  await tab.element.locator(".board").first().focus();
  await press("h");
  await caption(tab).toBe("Hint: move Monster A.");
  await press("h");
  await caption(tab).toBe("Hint: move Monster A up.");
  await press("ArrowLeft", "u", "ArrowUp", "ArrowDown", "ArrowUp", " ", "ArrowRight");
  await caption(tab).toBe("Solved in 5 moves, with 2 hints. The shortest solution has 3 moves.");
});

test("on a phone, a move that spoils the board brings a warning, and undo lifts it", async () => {
  const tab = await open(rows("+-+-+-+/|o F>.|/+-+-+-+"), "play", {}, PHONE);
  await tab.tap([2, 0]);
  await caption(tab).toContain("can no longer be solved");
  await tab.button("Start again").tap();
  await caption(tab).not.toContain("can no longer be solved");
  await tab.tap([0, 0]);
  await caption(tab).toBe("Solved in 1 move, which is optimal.");
});

test("the search shows each slide that it tries, and the positions per depth so far", async () => {
  const tab = await open(BLOCKER, "search", { algorithm: "bfs" });
  const chart = () => tab.page.getByRole("img", { name: /By depth/ }).getAttribute("aria-label");
  await tab.seek(3);
  await caption(tab).toBe("The fox at (0, 0) slides right to (3, 0): position #1 is new, at 1 move.");
  expect(await chart()).toBe("By depth: 1, 1");
  await tab.seek(await tab.get("stepCount"));
  expect(await chart()).toBe(`By depth: ${(await tab.result()).stats.statesPerDepth.join(", ")}`);
});

test("Unfox JSON is opened", async () => {
  const tab = await open(BLOCKER, "solution");
  const path = "tests/samples/slide/unfox.json";
  await tab.after(() => tab.drop(path));
  expect(await tab.get("text")).toBe(gridlight.read(readFileSync(path)).text);
});

const played = (tab, moves) => tab.page.getByText(`Your moves: ${moves}`).waitFor();
const keys = async (tab, ...names) => {
  for (const name of names) await tab.page.keyboard.press(name);
};

test("the tab opens on a try with its aim, while a link with no view shows the solution", async () => {
  const tab = await open(BLOCKER);
  await tab.seek(0);
  await caption(tab).toBe("The start: 3 moves to go.");
  const fresh = await browser.open();
  await fresh.kind("Slide");
  await caption(fresh).toContain("Stop the fox on the star, in 4 moves");
});

test("a challenge made under depth-first search gives its aim and the best score", async () => {
  const text = rows("F..o./M..../...../..#..");
  const [best, found] = ["bfs", "dfs"].map((algorithm) => gridlight.solve(text, { algorithm }).answer);
  expect(found).toBeGreaterThan(best);
  const tab = await browser.open(gridlight.link(text, { algorithm: "dfs" }, { challenge: true }));
  await caption(tab).toContain(`Stop the fox on the star, in ${best} moves`);
  await tab.share();
  expect(await tab.button("Unfox JSON").isEnabled()).toBe(true);
  expect(await tab.button("Move list").isEnabled()).toBe(false);
});

test.each(["solution", "search"])("in %s, a pawn is dragged from where playback left it", async (view) => {
  const tab = await open(BLOCKER, view);
  await tab.seek(await tab.get("stepCount"));
  await tab.after(() => tab.drag([2, 0], [2, 1]));
  expect(await tab.get("text")).toBe(gridlight.read(rows("..o./M.F.")).text);
});

test("Ctrl+Z in Play takes back a move and not an edit, and other views and a reload keep the moves", async () => {
  const tab = await open(BLOCKER, "solution");
  await tab.after(() => tab.drag([0, 1], [1, 1]));
  const text = await tab.get("text");
  await tab.view("Play");
  await keys(tab, "ArrowRight", "ArrowDown");
  await played(tab, 2);
  await keys(tab, "Control+z");
  await played(tab, 1);
  expect(await tab.get("text")).toBe(text);
  await tab.view("Search");
  await tab.view("Play");
  await played(tab, 1);
  await tab.page.reload();
  await played(tab, 1);
});

test("a link's moves that are not legal are dropped, with a word", async () => {
  const tab = await browser.open(gridlight.link(BLOCKER, {}, { view: "play", progress: { moves: "0,0-2,0" } }));
  await caption(tab).toContain("not legal on this board");
  await played(tab, 0);
});

test("a hint asked for while thinking selects its pawn when it comes", async () => {
  const tab = await open(BLOCKER, "play");
  // Both keys are in before the core has been asked about the position after the first.
  await tab.element.evaluate(({ stage }) => ["ArrowRight", "Backspace", "h"].map(stage.pane.scene.key));
  await caption(tab).toBe("Hint: move Monster A.");
  await keys(tab, "ArrowRight");
  await caption(tab).toBe("Monster A slid right.");
});

test("a game with hints is not called optimal", async () => {
  const tab = await open(rows("F..o"), "play");
  await tab.press("Hint");
  await caption(tab).toBe("Hint: move Fox 1.");
  await keys(tab, "ArrowRight");
  await caption(tab).toBe("Solved in 1 move, with 1 hint. The shortest solution has 1 move.");
});

test("the most moves apply in Play", async () => {
  const tab = await open(BLOCKER, "play", { maxMoves: 3 });
  await keys(tab, "ArrowRight");
  await caption(tab).toContain("can no longer be solved within 3 moves");
  await keys(tab, "ArrowLeft", "ArrowRight", "ArrowLeft", "u");
  await tab.page.getByText("Your moves: 2 of at most 3").waitFor();
  expect(await tab.element.evaluate(({ stage }) => stage.setup.progress.moves)).toBe("0,0-3,0 3,0-0,0");
});

test("a board with no fox or goal says what to add", async () => {
  const tab = await open(BLOCKER, "solution");
  await tab.section("Make your own");
  await tab.press("Clear the board");
  await caption(tab).toBe("Add a fox and a goal to make this a puzzle.");
  await tab.press("Goal");
  await tab.click([1, 1]);
  await caption(tab).toBe("Add a fox to make this a puzzle.");
});

test("in a challenge a finger scrolls the page, except from a pawn", async () => {
  const tab = await browser.open(gridlight.link(BLOCKER, {}, { challenge: true }), PHONE);
  await tab.page.evaluate(() => {
    window.held = [];
    addEventListener("touchstart", (event) => window.held.push(event.defaultPrevented));
  });
  await tab.tap([2, 1]);
  await tab.tap([0, 1]);
  expect(await tab.page.evaluate(() => window.held)).toEqual([false, true]);
});

test("a stroke builds even from a solid cell, and a click takes one away", async () => {
  const tab = await open(rows("F.o./#..."), "solution");
  await tab.press("Solid");
  await tab.after(() => tab.drag([0, 1], [2, 1]));
  await tab.after(() => tab.click([1, 1]));
  expect(await tab.get("text")).toBe(gridlight.read(rows("F.o./#.#.")).text);
});

test("a board that is cleared in Play can be drawn on", async () => {
  const tab = await browser.open();
  await tab.kind("Slide");
  await tab.section("Make your own");
  await tab.press("Clear the board");
  await tab.element.locator(".tools").waitFor();
  const cleared = await tab.get("text");
  await tab.click([2.5, 2]);
  await expect.poll(() => tab.get("text")).not.toBe(cleared);
});
