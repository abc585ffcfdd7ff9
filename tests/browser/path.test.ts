import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodeLink } from "../../wasm/api/link/decode.ts";
import { dataPath, dataText, hasData } from "../support/data.ts";
import { gridlight, rows } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";
import { PHONE } from "../support/playground.ts";

const browser = useBrowser();
const open = (slashed, options, view) => browser.open(gridlight.link(rows(slashed), options, view));
const ROOM = "S..../...../..#../...../....G";

test("walls, costs and dragged endpoints change the answer", async () => {
  const tab = await open("S...G/.....");
  expect((await tab.after(() => tab.click([2, 0]))).answer).toBeCloseTo(2 + 2 * Math.SQRT2);
  await tab.press("Water (cost 9)");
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
    await tab.page.getByLabel("Your output").fill(`7${right}`);
    await tab.press("Check my output");
    await tab.page.getByText("Line 1 is wrong.").waitFor();
  }
});

test("a cost brush goes round walls", async () => {
  const tab = await open("S...G/..#..");
  await tab.press("Sand (cost 3)");
  await tab.after(() => tab.drag([1, 1], [3, 1]));
  expect(await tab.get("text")).toBe(rows("S...G/.3#3."));
});

describe("a pasted runtime input", () => {
  const input = readFileSync("tests/samples/path/runtime.txt", "utf8");
  const right = gridlight.run("jpsRun", input).text;
  const output = (tab) => tab.page.getByLabel("puzzle's output").inputValue();

  test("is answered by its own search, whatever was set before", async () => {
    const tab = await open(ROOM, { algorithm: "astar", diagonal: "none" }, { compare: [{ algorithm: "bfs" }] });
    const { algorithm, stats } = await tab.after(() => tab.paste(input));
    expect([algorithm, stats.expanded]).toEqual(["jps+", right.trim().split("\n").length]);
    await expect.poll(() => output(tab)).toBe(right);
  });

  test("keeps its box, and my output with its verdict, through a reload", async () => {
    const tab = await open(ROOM);
    await tab.after(() => tab.paste(input));
    await tab.page.getByLabel("Your output").fill(right);
    await expect.poll(() => decodeLink(tab.page.url()).progress?.output).toBe(right);
    await tab.page.reload();
    await tab.page.getByText("Your output is right.").waitFor();
    expect(await output(tab)).toBe(right);
  });
});

test("a scenario file follows the rules, names the query watched, and outlasts a reload", async () => {
  const tab = await browser.open(gridlight.link(rows("S../.../..G")), PHONE);
  const section = await tab.section("Benchmark scenarios");
  const buffer = Buffer.from("version 1\n0\tm\t3\t3\t2\t0\t0\t2\t2.82842712\n");
  await section.getByLabel("Scenario file").setInputFiles({ name: "one.scen", mimeType: "text/plain", buffer });
  const lastColumn = async () => {
    await tab.page.getByText("1 query. Click a point").waitFor();
    return section.locator("tr > :last-child").allInnerTexts();
  };
  expect(await lastColumn()).toEqual(["Wrong", "0", "0", "0"]);
  await tab.after(async () => (await tab.option("Diagonal steps")).selectOption("none"));
  await tab.press("Run the scenarios");
  expect(await lastColumn()).toEqual(["Differ", "1", "1", "1"]);

  expect((await tab.after(() => section.getByRole("img", { name: "Nodes expanded" }).click())).answer).toBe(4);
  await section.getByText("Query 1: (2, 0) to (0, 2), listed as 2.83.").waitFor();
  const chart = await section.getByRole("img", { name: "Nodes expanded" }).boundingBox();
  expect(chart.y + chart.height / 2).toBeLessThan(PHONE.viewport.height);
  await tab.press("Go to the board");
  await expect.poll(async () => (await tab.element.locator(".board").boundingBox()).y).toBeGreaterThan(-1);
  while ((await tab.get("text")).startsWith("..S")) await tab.after(() => tab.press("Undo"));
  await section.getByText("Query 1: (2, 0)").waitFor({ state: "detached" });

  await tab.page.reload();
  await tab.result();
  await (await tab.section("Benchmark scenarios")).getByText("one.scen is ready to run.").waitFor();
});

test("a Posthoc trace has the walls and a destination", async () => {
  const tab = await open("S.##./....G", { algorithm: "astar" });
  await tab.share();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Posthoc trace")]);
  const { events } = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(events.slice(0, 2)).toMatchObject([
    { type: "source", x: 0, y: 0, walls: [[2, 0, 2]] },
    { type: "destination", x: 4, y: 1 },
  ]);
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
    const section = await tab.section("Benchmark scenarios");
    expect(await section.locator("tbody td:last-child").allInnerTexts()).toEqual(["0", "0", "0"]);
    const { solution } = await tab.after(() => section.getByRole("img", { name: "Nodes expanded" }).click());
    expect(dataText("movingai/arena.map.scen")).toContain([...solution.path[0], ...solution.path.at(-1)].join("\t"));
    await tab.page.reload();
    await tab.result();
    await (await tab.section("Benchmark scenarios")).getByText("arena.map.scen is ready to run.").waitFor();
  });
});
