import { expect, test } from "vitest";
import { countGames } from "../support/cephalopod-reference.mjs";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const open = (text, options = {}, view = undefined, device = {}) =>
  browser.open(gridlight.link(rows(text), options, { view }), device);
const SMALL = "5/5 0 5/0 6 2/0 2 4";

test("clicks turn a die and change the depth, and the recorded answer goes", async () => {
  const tab = await open(`# Mine/# Expected: 996859308/${SMALL}`);
  await tab.after(() => tab.click([1, 0]));
  await tab.after(() => tab.click([1, 1]));
  const { answer } = await tab.after(() => tab.click([2, 3]));
  expect(await tab.get("text")).toBe(rows("# Mine/6/5 1 5/0 0 2/0 2 4"));
  expect(answer).toBe(countGames([5, 1, 5, 0, 0, 2, 0, 2, 4], 6).answer);
});

const CAPTURES = [0, 1, 4, 2, 0, 1, 5, 1, 0];
const total = (tab, cells, depth) => tab.page.getByText(`add up to ${countGames(cells, depth).answer},`).waitFor();
const caption = (tab) => expect.poll(() => tab.caption(), { timeout: 20_000 });

test("a finger picks a capture and plays it, with its share, and takes it back", async () => {
  const tab = await open("3/0 1 4/2 0 1/5 1 0", {}, "play", PHONE);
  await total(tab, CAPTURES, 3);
  await tab.tap([1, 1]);
  expect(await tab.caption()).toContain("11 moves on (1, 1)");
  const after = [0, 0, 4, 0, 3, 1, 5, 1, 0];
  await tab.section("moves");
  const row = tab.page.getByRole("row").filter({ has: tab.button("(1, 1) captures above, left") });
  expect(await row.innerText()).toContain(String(countGames(after, 2).answer));
  await tab.tap([0, 3]);
  await total(tab, after, 2);
  await tab.press("Undo move");
  await total(tab, CAPTURES, 3);
});

test("Play keeps its moves through another view, undo and a reload", async () => {
  const tab = await open(SMALL, {}, "play");
  const [start, after] = [0, 1].map((die) => [5, die, 5, 0, 6, 2, 0, 2, 4]);
  await total(tab, start, 5);
  await tab.click([1, 0]);
  await total(tab, after, 4);
  await tab.page.keyboard.press("Control+z");
  await total(tab, start, 5);
  await tab.page.keyboard.press("Control+Shift+z");
  await total(tab, after, 4);
  await tab.view("Count");
  await tab.view("Play");
  await total(tab, after, 4);
  await tab.page.reload();
  await total(tab, after, 4);
});

test("a link's game stops before a move that is not legal", async () => {
  const tab = await browser.open(
    gridlight.link(rows(SMALL), {}, { view: "play", progress: { moves: "515062024 666666666" } }),
  );
  await total(tab, [5, 1, 5, 0, 6, 2, 0, 2, 4], 4);
});

test("a refused depth does not stay in its box", async () => {
  const tab = await open(SMALL);
  await tab.section("Depth");
  const box = tab.page.getByLabel("Most moves in a game", { exact: true });
  await box.fill("-3");
  await box.press("Enter");
  expect(await box.inputValue()).toBe("5");
  expect(await tab.caption()).toContain("it stays 5");
});

test("the first screen gives the rules, and on a phone the depth's buttons take a finger", async () => {
  const tab = await open(SMALL, {}, "search", PHONE);
  expect(await tab.page.locator(".about").innerText()).toMatch(/captures.*6 or less.*modulo 2\^30/);
  const [[left], [right]] = [await tab.pointOf([0, 0]), await tab.pointOf([1, 0])];
  expect(right - left).toBeGreaterThan(34);
  await tab.after(() => tab.tap([7.95, 0.55]));
  expect(await tab.get("text")).toBe(rows("6/5 0 5/0 6 2/0 2 4"));
});

test.each(["layers", "memo-dfs", "hybrid", "doubling", "symmetric"])("%s explains every step", async (algorithm) => {
  const tab = await open("3/5 0 5/0 6 2/0 2 4", { algorithm });
  const steps = await tab.element.evaluate(({ stage, stepCount }) =>
    Array.from({ length: stepCount + 1 }, (_, step) => {
      stage.pane.scene.waiting(step);
      return stage.pane.scene.explain(step);
    }),
  );
  for (const { line } of steps.slice(1)) expect(line).toBeGreaterThanOrEqual(0);
  for (const { sentence } of steps) expect(sentence).toMatch(/^(?!.*(undefined|NaN|\d\/\d)).+\.$/);
  expect(steps.at(-1).sentence).toContain(String((await tab.result()).answer));
});

test("the graph counts the ways that merge in a board", async () => {
  const tab = await open(SMALL, { algorithm: "layers" });
  await tab.seek(await tab.get("stepCount"));
  await tab.hover([8, 0]);
  await tab.page.getByText("Reads 515 162 024, at move 2").waitFor();
  expect(await tab.page.getByText("Reached in 2 ways").count()).toBe(1);
});

test("the empty board at depth 40 solves within the default budget, and is charted", async () => {
  // Pasted, since on a slow machine a link's search would stop to ask.
  const tab = await open(SMALL);
  await tab.after(() => tab.paste(rows("40/000/000/000")));
  expect(await tab.result()).toMatchObject({ status: "solved", answer: 503115192 });
  await tab.element.evaluate((element) => element.pause());
  await tab.seek(await tab.get("stepCount"));
  await tab.hover([10, 6]);
  await tab.page.getByText("After 23 moves").waitFor();
});

test("twins fold into one", async () => {
  const tab = await open("3/1 2 1/0 5 0/0 0 0", {}, "twins");
  await tab.seek(8);
  expect(await tab.caption()).toContain("stands for 4 different boards");
});

test("the race runs every method and every switch to one answer", async () => {
  const tab = await open(SMALL, {}, "race");
  await tab.page.getByText("8 of 8 runs finished, with the answer 996859308.").waitFor();
  expect(await tab.page.getByText("21 states").count()).toBeGreaterThanOrEqual(4);
});

test("a link's race is a sprint, whatever limit it sets, until the reader gives it more time", async () => {
  const tab = await open("24/000/000/000", { timeLimitMs: 3_600_000 }, "race");
  await caption(tab).toMatch(/^[0-7] of 8 runs finished/);
  await tab.page.getByText("Out of time.").first().waitFor();
  await tab.press("Retry with more time");
  expect(await tab.caption()).toBe("Running…");
});
