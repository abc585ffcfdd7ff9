import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dataPath, dataText, hasData } from "../support/data.ts";
import { gridlight, rows } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const open = (slashed, options, view) => browser.open(gridlight.link(rows(slashed), options, view));
const ROOM = "S..../...../..#../...../....G";

test("walls, costs and dragged endpoints change the answer", async () => {
  const tab = await open("S...G/.....");
  expect((await tab.after(() => tab.click([2, 0]))).answer).toBeCloseTo(2 + 2 * Math.SQRT2);
  await tab.press("Water 9");
  expect((await tab.after(() => tab.click([2, 1]))).answer).toBeCloseTo(10 + 2 * Math.SQRT2);
  expect((await tab.after(() => tab.drag([4, 0], [2, 1]))).answer).toBeCloseTo(9 + Math.SQRT2);
  expect(await tab.get("text")).toBe(rows("; goal: 2,1/S.#../..9.."));
  await tab.press("Another goal");
  expect((await tab.after(() => tab.click([0, 1]))).answer).toBe(1);
});

test("with no path, the thinnest wall is named and can be opened", async () => {
  const tab = await open("S.##./..#.G/..##.");
  await tab.page.getByText("is 1 cell: (2, 1).").waitFor();
  expect((await tab.after(() => tab.press("Open the wall"))).status).toBe("solved");
});

test("the jump table is built in stages, and pointing at a cell shows its rays", async () => {
  const tab = await open(ROOM, { algorithm: "jps+bb" }, { view: "table" });
  await tab.seek(2);
  expect(await tab.caption()).toContain("(1, 1) is a jump point when moving N or W");
  await tab.seek(7);
  expect(await tab.caption()).toContain("Row 0 gets its distances W");
  await tab.seek(await tab.get("stepCount"));
  const plain = await tab.picture();
  await tab.hover([1, 1]);
  expect(await tab.picture()).not.toBe(plain);
  await tab.page.getByText(/N\s-1, NE\s-1, E\s2, SE\s0, S\s2/).waitFor();
});

test("a pasted CodinGame input gives its output, and a fault in mine is found", async () => {
  const input = readFileSync("tests/samples/path/runtime.txt", "utf8");
  const tab = await open(ROOM);
  for (const [text, command] of [
    [input, "jpsRun"],
    ["3 2\n...\n.#.\n", "jpsTable"],
  ]) {
    const right = gridlight.run(command, text).text;
    await tab.after(() => tab.paste(text));
    await expect.poll(() => tab.page.getByLabel("puzzle's output").inputValue()).toBe(right);
    await tab.page.getByLabel("Your output").fill(right);
    await tab.press("Check my output");
    await tab.page.getByText("Your output is right.").waitFor();
    await tab.page.getByLabel("Your output").fill(right.replace("\n", "7\n"));
    await tab.press("Check my output");
    await tab.page.getByText("Line 1 is wrong.").waitFor();
  }
});

describe.skipIf(!hasData)("Moving AI", () => {
  test("den520d is dropped, given endpoints, animated, and shared", async () => {
    const tab = await open(ROOM, { algorithm: "jps+" });
    await tab.after(() => tab.drop(dataPath("movingai/den520d.map")));
    await tab.after(() => tab.page.getByLabel("Algorithm", { exact: true }).selectOption("jps+"));
    await tab.press("Start");
    await tab.after(() => tab.click([60, 150]));
    await tab.press("Goal");
    const { answer, solution, algorithm } = await tab.after(() => tab.click([220, 40]));
    const [start, goal] = [solution.path[0], solution.path.at(-1)];
    expect([algorithm, start, goal]).toEqual(["jps+", [60, 150], [220, 40]]);
    expect(answer).toBe(
      gridlight.solve(dataText("movingai/den520d.map"), { start, goal, algorithm: "dijkstra" }).answer,
    );

    await tab.seek(0);
    const before = await tab.picture();
    await tab.press("Play");
    await expect.poll(() => tab.get("step"), { timeout: 20_000 }).toBeGreaterThan(5);
    expect(await tab.picture()).not.toBe(before);

    const costAt = async () => gridlight.solve(await tab.page.evaluate(() => location.href)).answer;
    await expect.poll(costAt, { timeout: 20_000 }).toBe(answer);
    const other = await browser.visit(await tab.page.evaluate(() => location.href));
    expect((await other.result()).answer).toBe(answer);
  });

  test("a map dropped with its scenarios runs them all, and a point opens its query", async () => {
    const tab = await open(ROOM);
    await tab.drop(dataPath("movingai/arena.map.scen"), dataPath("movingai/arena.map"));
    await tab.page.getByText("160 queries. Click a point").waitFor();
    const section = await tab.section("Scenarios");
    expect(await section.locator("tbody td:last-child").allInnerTexts()).toEqual(["0", "0", "0"]);
    const { solution } = await tab.after(() => section.getByRole("img", { name: "Nodes expanded" }).click());
    expect(dataText("movingai/arena.map.scen")).toContain([...solution.path[0], ...solution.path.at(-1)].join("\t"));
  });
});
