import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const open = (slashed, options, view) => browser.open(gridlight.link(rows(slashed), options, view));
const answerAfter = async (tab, action) => (await tab.after(action)).answer;

const story = (tab) =>
  tab.element.evaluate(({ stage: { pane }, stepCount }) =>
    Array.from({ length: stepCount }, (_, step) => pane.scene.explain(step + 1).sentence).join("\n"),
  );

test("each rule of the map can be drawn, and Floor takes it away", async () => {
  const tab = await open("S....G/......", { diagonal: "none" });
  await tab.press("Thin wall");
  expect(await answerAfter(tab, () => tab.click([2.4, 0]))).toBe(7);
  await tab.press("Ledge");
  expect((await tab.after(() => tab.click([2.6, 1]))).status).toBe("unsolvable");
  await tab.press("Portal");
  expect(await answerAfter(tab, () => tab.drag([1, 1], [4, 1]))).toBe(5);
  await tab.press("One way");
  await tab.after(() => tab.drag([3, 0], [4, 0]));
  await tab.press("Road (cost 0.5)");
  expect(await answerAfter(tab, () => tab.click([1, 0]))).toBe(4.5);
  expect(await tab.get("text")).toBe(
    rows("; portals: 1,1>4,1/; cost 0.5: 1,0/; wall east: 2,0/; one-way west: 3,1/S..>>G/......"),
  );
  await tab.press("Floor");
  await tab.press("Rectangle");
  await tab.after(() => tab.drag([1, 0], [4, 1]));
  expect(await tab.get("text")).toBe(rows("S....G/......"));
});

test.each([
  ["; cost 0.25: 1,0/S.G", {}, "A step on a road costs 0.25 times its length."],
  ["S9G", {}, "A step in water costs nine times its length."],
  ["S./.G", { diagonalCost: 1.5 }, "A diagonal step's length is 1.5."],
  ["; wall east: 0,0/SG/..", {}, "A thin wall blocks the move east."],
  ["; one-way east: 0,0/S.G", {}, "It drops down a ledge, which cannot be climbed again."],
  ["S>G", {}, "It can be left only eastwards."],
  [
    "S.G",
    { turnCost: 4, facing: "north" },
    "(1, 0) facing east from (0, 0) at cost 5; it joins the frontier. Turning costs 4.",
  ],
  ["SG./...", { unitSize: 2 }, "all of its 2 by 2 cells fit."],
  ["S#.G", { wrap: "x" }, "The step goes over the map's edge."],
  ["; portals: 0,0>3,0=2/S#.G", {}, "through a portal, which costs 2."],
  ["; portals: 0,0>1,0=0.5/SG", {}, "through a portal, which costs 0.5."],
  ["; portals: 0,0>1,0=3/; wall east: 0,0/SG", {}, "through a portal, which costs 3."],
  ["S.G", { algorithm: "dstar-lite" }, "Put the goal, (2, 0), on the frontier."],
  ["S.G/...", { hex: "odd-r" }, "A hexagon has six neighbours"],
  ["S.../...G", { algorithm: "theta" }, "is clear, so the path can go straight."],
])("the steps on %s under %o are explained", async (map, options, words) => {
  expect(await story(await open(map, { algorithm: "astar", ...options }))).toContain(words);
});

test.each(["odd-r", "even-r", "odd-q", "even-q"])("%s hexagons are edited where they are drawn", async (hex) => {
  const tab = await open(`; hex: ${hex}/S.../..../..../...G`);
  await tab.after(() => tab.click([1, 1]));
  await tab.after(() => tab.click([2, 2]));
  await tab.after(() => tab.drag([3, 3], [0, 3]));
  expect(await tab.get("text")).toBe(rows(`; hex: ${hex}/S.../.#../..#./G...`));
});

test("hexagons are generated, and an option shows only where it has a meaning", async () => {
  const tab = await open("S.G");
  expect(await (await tab.option("Facing")).count()).toBe(0);
  await tab.after(async () => {
    await (await tab.option("Turn cost")).fill("2");
    await tab.page.keyboard.press("Enter");
  });
  await (await tab.option("Facing")).waitFor();
  await (await tab.section("Generate")).getByLabel("Cells").selectOption("odd-q");
  expect((await tab.after(() => tab.press("Generate"))).status).toBe("solved");
  expect(await tab.get("text")).toContain("; hex: odd-q\n");
  expect(await (await tab.option("Diagonal steps")).count()).toBe(0);
});

test("a crowd walks on through an edit, keeps to a range, and can be stopped", async () => {
  const tab = await open("S......./......../.......G", { diagonal: "none" }, { view: "flow" });
  expect(await tab.caption()).toContain("all 24 cells");
  await tab.after(() => tab.click([3, 1]));
  const before = await tab.picture();
  await expect.poll(() => tab.picture()).not.toBe(before);
  await tab.page.getByLabel("Range", { exact: true }).fill("2");
  await tab.page.keyboard.press("Enter");
  await expect.poll(() => tab.caption()).toContain("all 6 cells within 2");
  await tab.press("Stop the crowd");
  await tab.button("Start the crowd").waitFor();
  expect(await tab.picture()).toBe(await tab.picture());
});

test("a flood keeps the map's goal for later", async () => {
  const tab = await open("S.#/..G", { goal: "none" });
  expect(await tab.element.locator(".figures").innerText()).toMatch(/Cells reached\s+5/);
  expect(await answerAfter(tab, () => tab.press("Search for the goal"))).toBeCloseTo(1 + Math.SQRT2);
});

test("the search has the same layers under every algorithm, and with none the board is bare", async () => {
  const bare = new Set();
  const tab = await open("S../.#./..G");
  const layers = await tab.get("layers");
  expect(layers).toEqual(
    expect.arrayContaining("endpoints path visited frontier current parents numbers contours".split(" ")),
  );
  for (const algorithm of ["bfs", "bidirectional", "idastar", "jps", "jps+bb", "theta"]) {
    const link = gridlight.link(rows("S../.#./..G"), { algorithm }, { show: [], step: 5 });
    await tab.element.evaluate((element, fragment) => element.open(fragment).then(() => element.solve()), link);
    expect(await tab.get("layers")).toEqual(layers);
    bare.add(await tab.picture());
  }
  expect(bare.size).toBe(1);
});

test("the tools for square cells go when hexagons are chosen as an option", async () => {
  const tab = await open("S.../...G");
  const offered = () =>
    tab.page.getByRole("button", { name: /^(Thin wall|Ledge|One way)$/, includeHidden: true }).count();
  expect(await offered()).toBe(3);
  await tab.after(async () => (await tab.option("Cells")).selectOption("odd-r"));
  expect(await offered()).toBe(0);
});

test("Portal and One way follow the stroke when the shape is a fill", async () => {
  const tab = await open("S....G/......");
  await tab.press("Fill");
  await tab.press("Portal");
  await tab.after(() => tab.drag([1, 1], [4, 1]));
  await tab.press("One way");
  await tab.after(() => tab.drag([2, 0], [3, 0]));
  expect(await tab.get("text")).toBe(rows("; portals: 1,1>4,1/S.>>.G/......"));
});

test("a flow field stays under a turn cost, and says that it ignores it", async () => {
  const tab = await open("S../..G", { turnCost: 2 }, { view: "flow" });
  await expect.poll(() => tab.caption()).toContain("the field ignores the turn cost");
});

test("terrain costs have a field, and change the path, the legend and the sentences", async () => {
  const tab = await open("S9G/...", { algorithm: "astar", diagonal: "none" });
  const field = await tab.option("Terrain costs");
  const enter = (text) => field.fill(text).then(() => field.press("Enter"));
  expect(await answerAfter(tab, () => enter("9=0.5"))).toBe(1.5);
  expect(await story(tab)).toContain("A step in water costs 0.5 times its length.");
  expect(await answerAfter(tab, () => enter("9=wall"))).toBe(4);
  await tab.element.getByText("Water (impassable)").waitFor();
});

test("a skipped scenario is counted", async () => {
  const tab = await open("S#G/...");
  const buffer = Buffer.from("version 1\n0\tm\t3\t2\t0\t0\t0\t1\t1\n0\tm\t3\t2\t1\t0\t0\t1\t1\n");
  const section = await tab.section("Benchmark scenarios");
  await section.getByLabel("Scenario file").setInputFiles({ name: "two.scen", mimeType: "text/plain", buffer });
  await section.getByText("1 query. Skipped 1 more, with an endpoint on a wall.").waitFor();
});
