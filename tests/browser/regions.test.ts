import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeLink, SetEvent } from "../../dist/index.js";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const open = (text, options = {}, view = {}, device = {}) => browser.open(gridlight.link(text, options, view), device);
const TWO_ROOMS = rows("...#../...#../...#..");

test("painting a cell changes the verdict, and one click takes the map to path", async () => {
  const tab = await open(TWO_ROOMS);
  await tab.page.getByText("Not connected: 2 regions, with 6 cells separated").waitFor();
  expect((await tab.after(() => tab.click([3, 1]))).solution).toMatchObject({ connected: true, sizes: [16] });
  await tab.page.getByText("Connected: one region of 16 cells.").waitFor();
  expect(await tab.after(() => tab.press("Find a path on this map"))).toMatchObject({
    kind: "path",
    status: "solved",
  });
});

test("the scan tells of unions, finds and compression, and looks the same however a step is reached", async () => {
  const text = rows("..#../..#../...../.....");
  const tab = await open(text, { algorithm: "union-find" });
  const { trace } = gridlight.trace(text, { algorithm: "union-find" });
  const firstOf = (type) => 1 + Array.from({ length: trace.length }, (_, i) => trace.type(i)).indexOf(type);
  const captionAt = async (step) => {
    await tab.seek(step);
    return tab.caption();
  };
  expect(await captionAt(firstOf(SetEvent.unite))).toBe(
    "The root (0, 0) now points at (1, 0), making one set of 2 cells.",
  );
  expect(await captionAt(firstOf(SetEvent.findRoot))).toBe("From (0, 0), followed 1 pointer to the root (1, 0).");
  expect(await captionAt(firstOf(SetEvent.shorten))).toMatch(/now points straight at/);
  const picture = await tab.picture();
  await tab.seek(trace.length);
  expect(await tab.picture()).not.toBe(picture);
  await tab.seek(firstOf(SetEvent.shorten));
  expect(await tab.picture()).toBe(picture);
});

test("a repair is shown before it is applied", async () => {
  const tab = await open(TWO_ROOMS, {}, { view: "repair" }, PHONE);
  await tab.page.getByText("1 tunnel through 1 wall would connect every region.").waitFor();
  const tunnels = await tab.picture();
  await tab.after(() => tab.button("Keep the largest").tap());
  await tab.page.getByText("Filling 6 cells would remove 1 region.").waitFor();
  expect(await tab.picture()).not.toBe(tunnels);
  expect(await tab.get("text")).toBe(TWO_ROOMS);
  await tab.after(() => tab.button("Apply the repair").tap());
  expect(await tab.get("text")).toBe(rows("...###/...###/...###"));
});

test("a link keeps the repair's method", async () => {
  const tab = await open(TWO_ROOMS, {}, { view: "repair" });
  await tab.after(() => tab.press("Keep the largest"));
  const other = await browser.open((await tab.get("link")).replace(/^[^#]*/, ""));
  await other.seek(99);
  expect(await other.caption()).toBe("Filling 6 cells would remove 1 region.");
});

test("a tunnel is dug wall by wall, from one region to the other", async () => {
  const tab = await open(rows("..###./..###."), {}, { view: "repair" });
  const said = [];
  for (const step of [0, 1, 2, 3]) {
    await tab.seek(step);
    said.push(await tab.caption());
  }
  expect(said).toEqual([
    "Not connected: 2 regions, with 2 cells separated from the largest.",
    "Dug through (4, 1), on the way from region 1 to region 0.",
    "Dug through (3, 1), on the way from region 1 to region 0.",
    "1 tunnel through 3 walls would connect every region.",
  ]);
});

test("a path on a map with 8 neighbours may pass between corners, whatever labelled it", async () => {
  const tab = await open(rows("S#/#G"), { kind: "regions", algorithm: "runs", neighbours: 8 });
  const result = await tab.after(() => tab.press("Find a path on this map"));
  expect(result).toMatchObject({ kind: "path", status: "solved", answer: expect.closeTo(Math.SQRT2) });
});

test("hops are counted in one place, up to the step shown", async () => {
  const tab = await open(rows("#...../..#..."), { algorithm: "union-find-naive" });
  const svgAt = async (step) => {
    await tab.seek(step);
    return tab.element.evaluate((element) => element.toSvg());
  };
  expect(await svgAt(14)).toContain("So far: 1 set · depth 5 · 4 hops");
  expect(await svgAt(99)).toContain(">1 set · depth 8 · 15 hops");
  expect(await tab.page.getByText(/hops/i).count()).toBe(0);
});

test("every algorithm has the same layers, and none leaves the bare map", async () => {
  const seen = [];
  for (const algorithm of ["union-find", "flood-fill", "runs"]) {
    const tab = await open(TWO_ROOMS, { algorithm }, { show: [] });
    await tab.seek(5);
    seen.push([await tab.get("layers"), await tab.element.evaluate((element) => element.toSvg())]);
  }
  const drawn = (svg) => svg.replace(/<(title|desc)>.*?<\/\1>|aria-label="[^"]*"/g, "");
  for (const [layers, svg] of seen) expect([layers, drawn(svg)]).toEqual([seen[0][0], drawn(seen[0][1])]);
});

test("hexagons are generated, drawn on and kept for a path", async () => {
  const tab = await open(rows("; hex: odd-r/#.#/.##/#.#"));
  expect((await tab.result()).answer).toBe(1);
  expect((await tab.after(() => tab.click([0, 1]))).answer).toBe(2);
  expect(await tab.get("text")).toBe(rows("; hex: odd-r/#.#/###/#.#"));
  const section = await tab.section("Generate");
  await section.locator("select", { has: tab.page.locator('option[value="even-q"]') }).selectOption("even-q");
  await tab.after(() => tab.press("Next seed"));
  expect(await tab.get("text")).toBe(gridlight.generate("regions", { hex: "even-q", seed: 2 }).text);
  await tab.after(() => tab.press("Find a path on this map"));
  expect(await tab.get("text")).toContain("; hex: even-q");
});

test("two picked cells are compared, and the answer follows edits", async () => {
  const tab = await open(TWO_ROOMS, {}, { view: "regions" });
  await tab.after(() => tab.press("Are two cells connected?"));
  await tab.after(() => tab.click([0, 0]));
  await tab.after(() => tab.click([5, 2]));
  expect(decodeLink(await tab.get("link")).choices).toEqual({ joined: "0,0 5,2" });
  await tab.page.getByText("(0, 0) and (5, 2) are not connected.").first().waitFor();
  expect((await tab.after(() => tab.click([3, 0]))).answer).toBe(1);
  await tab.page.getByText("(0, 0) and (5, 2) are connected.").waitFor();
});

test("a generated maze is built step by step", async () => {
  const tab = await open(
    gridlight.generate("regions", { generator: "maze", width: 9, height: 7 }).text,
    {},
    { view: "maze" },
  );
  await tab.seek(await tab.get("stepCount"));
  expect(await tab.caption()).toMatch(/^Opened the wall at/);
  await tab.seek(12);
  expect(await tab.caption()).toBe("The junction (7, 5) is a set of its own.");
});

test("an edited maze is no longer that of its seed, until the edit is undone", async () => {
  const { text } = gridlight.generate("regions", { generator: "maze", width: 9, height: 7 });
  const tab = await open(text, {}, { view: "search" });
  const offered = () => tab.element.evaluate((element) => element.stage.views.some(({ name }) => name === "maze"));
  await tab.after(() => tab.click([1, 1]));
  expect(await tab.get("text")).not.toContain("maze seed");
  expect(await offered()).toBe(false);
  await tab.after(() => tab.press("Undo"));
  expect(await offered()).toBe(true);
});

test("a survey's error and its count end with the settings that gave them", async () => {
  const tab = await open(TWO_ROOMS);
  const section = await tab.section("Try many seeds");
  const report = section.locator("form > p");
  await section.getByLabel("Seeds").fill("-1");
  await tab.press("Count connected maps");
  await section.locator(".warning", { hasText: "seeds" }).waitFor();
  await section.getByLabel("Seeds").fill("5");
  await tab.frame();
  expect(await report.innerText()).toBe("");
  await tab.press("Count connected maps");
  await report.getByText("of 5 seeds gave a connected map").waitFor();
  await tab.after(() => tab.element.evaluate((element) => element.stage.host.setOptions({ neighbours: 8 })));
  await tab.frame();
  expect(await report.innerText()).toBe("");
});

test("seeds are surveyed, and a map is exported as CSV", async () => {
  const tab = await open(TWO_ROOMS);
  const section = await tab.section("Try many seeds");
  await section.getByLabel("Seeds").fill("50");
  await tab.press("Count connected maps");
  await section
    .getByText(`${gridlight.run("survey", "", { seeds: 50 }).connected} of 50 seeds gave a connected map`)
    .waitFor();

  await tab.share(["Download"]);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Matrix as CSV")]);
  expect(readFileSync(await download.path(), "utf8")).toBe("0,0,0,1,0,0\n".repeat(3));
});

test("from Repair, the map that goes to path is the repaired one", async () => {
  const tab = await open(rows("S.#../..#.G"), { kind: "regions" }, { view: "repair" });
  const result = await tab.after(() => tab.press("Find a path on the repaired map"));
  expect(result).toMatchObject({ kind: "path", status: "solved" });
});
