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
  await caption(tab).toBe("Solved in 5 moves. The best is 3.");
});

test("on a phone, a move that spoils the board brings a warning, and undo lifts it", async () => {
  const tab = await open(rows("+-+-+-+/|o F>.|/+-+-+-+"), "play", {}, PHONE);
  await tab.tap([2, 0]);
  await caption(tab).toContain("can no longer be solved");
  await tab.button("Start again").tap();
  await caption(tab).not.toContain("can no longer be solved");
  await tab.tap([0, 0]);
  await caption(tab).toBe("Solved in 1 move: the best there is.");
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
