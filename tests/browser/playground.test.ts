import { describe, expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { dataPath, hasData } from "../support/data.ts";
import { gridlight, rows } from "../support/gridlight.ts";
import { LONG_SEARCHES } from "../support/long-searches.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const room = rows("S...../..#.../..#..G");

test("the site opens on a search that is already moving, and its address holds the puzzle", async () => {
  const tab = await browser.open();
  expect(await tab.get("playing")).toBe(true);
  const [step, picture] = [await tab.get("step"), await tab.picture()];
  await expect.poll(() => tab.get("step")).toBeGreaterThan(step + 5);
  expect(await tab.picture()).not.toBe(picture);
  expect(decodeLink(tab.page.url()).text).toBe(await tab.get("text"));
  expect(await tab.page.locator(".hint").innerText()).toMatch(/drag|draw/i);
  expect(tab.page.workers()).toHaveLength(1);
});

describe.skipIf(!hasData)("a real game map", () => {
  test("is dropped, given a start and a goal, animates, and has the same cost from its link", async () => {
    const tab = await browser.open();
    await tab.after(() => tab.drop(dataPath("movingai/den520d.map")));
    const cellOf = async (symbol) => {
      const lines = (await tab.get("text")).split("\n").filter((line) => !line.startsWith(";"));
      const y = lines.findIndex((line) => line.includes(symbol));
      return [lines[y].indexOf(symbol), y];
    };
    const [start, goal] = [
      [100, 163],
      [10, 139],
    ];
    await tab.after(async () => tab.drag(await cellOf("S"), start));
    const result = await tab.after(async () => tab.drag(await cellOf("G"), goal));
    expect([result.solution.path[0], result.solution.path.at(-1)]).toEqual([start, goal]);
    expect(result.answer).toBeCloseTo(gridlight.solve(await tab.get("text"), { algorithm: "dijkstra" }).answer, 6);

    await tab.after(() => tab.page.getByLabel("Algorithm", { exact: true }).selectOption("jps+"));
    const [step, picture] = [await tab.get("step"), await tab.picture()];
    await expect.poll(() => tab.get("step")).toBeGreaterThan(step + 5);
    expect(await tab.picture()).not.toBe(picture);

    const again = await (await browser.visit(tab.page.url())).result();
    expect(again).toMatchObject({ algorithm: "jps+", answer: expect.closeTo(result.answer, 6) });
  });
});

test("the controls play, pause, step either way, scrub and skip", async () => {
  const tab = await browser.open(gridlight.link(room, { algorithm: "dijkstra" }, { step: 4 }));
  const stepAfter = async (name) => {
    await tab.press(name);
    return tab.get("step");
  };
  const stepCount = await tab.get("stepCount");
  expect([await tab.get("step"), await tab.get("playing")]).toEqual([4, false]);
  expect([await stepAfter("Step forward"), await stepAfter("Step back")]).toEqual([5, 4]);
  expect([await stepAfter("Skip to the end"), await stepAfter("Back to the start")]).toEqual([stepCount, 0]);
  await tab.page.getByLabel("Timeline").fill("12");
  expect(await tab.get("step")).toBe(12);
  await expect.poll(() => decodeLink(tab.page.url()).step).toBe(12);

  const speed = tab.page.getByLabel("Speed", { exact: true });
  await tab.press("Speed, zoom and layers");
  await speed.fill("0");
  expect(await speed.getAttribute("aria-valuetext")).toBe("1 step a second");
  await speed.fill("100");
  expect(await speed.getAttribute("aria-valuetext")).toBe(`${Math.round(stepCount / 2)} steps a second`);
  await tab.press("Play");
  await expect.poll(() => tab.get("playing")).toBe(false);
  expect(await tab.get("step")).toBe(stepCount);
});

test("a range loops, and is kept in the address", async () => {
  const tab = await browser.open(gridlight.link(room, { algorithm: "dijkstra" }, { step: 4 }));
  await tab.press("Loop from here");
  await tab.seek(7);
  await tab.press("Loop up to here");
  await expect.poll(() => decodeLink(tab.page.url()).range).toEqual([4, 7]);
  const steps = await tab.element.evaluate((element) => {
    const seen = [];
    element.play();
    return new Promise((done) =>
      element.addEventListener(
        "step",
        ({ detail }) => seen.push(detail.step) > 1 && seen.at(-1) < seen.at(-2) && done(seen),
      ),
    );
  });
  expect(steps.slice(-2)).toEqual([7, 4]);
});

test("the wheel zooms about the pointer, a drag with Inspect pans, and Fit goes back", async () => {
  const tab = await browser.open(gridlight.link(room));
  const [anchor, far] = [await tab.pointOf([1, 1]), await tab.pointOf([4, 1])];
  await tab.hover([1, 1]);
  await tab.page.mouse.wheel(0, -200);
  await expect.poll(async () => (await tab.pointOf([4, 1]))[0]).toBeGreaterThan(far[0] + 20);
  expect((await tab.pointOf([1, 1]))[0]).toBeCloseTo(anchor[0], -0.5);
  await tab.press("Inspect");
  await tab.drag([2, 1], [1, 1]);
  expect((await tab.pointOf([1, 1]))[0]).toBeLessThan(anchor[0] - 20);
  await tab.press("Fit the board");
  expect(await tab.pointOf([4, 1])).toEqual(far);
});

test("bad input shows its place and cause, and the puzzle stays; what was skipped is shown", async () => {
  const tab = await browser.open(gridlight.link(room));
  await tab.paste(rows("S../.S./..G"));
  await expect.poll(() => tab.caption()).toMatch(/Line 2, column 2: found a second start/);
  expect(await tab.get("text")).toBe(room);
  await tab.after(() => tab.paste("```\nS.G\n```"));
  expect(await tab.page.locator(".notes").innerText()).toMatch(/fence/);
});

test("a cut link says so over the first example, and a picked file opens", async () => {
  const tab = await browser.open(gridlight.link(room).slice(0, -3));
  expect(await tab.caption()).toMatch(/cut short/);
  const result = await tab.after(() => tab.page.locator("#file").setInputFiles("tests/samples/path/rooms.txt"));
  expect(result.answer).toBe(25);
});

test("a long search shows its progress, and can be cancelled", async () => {
  const tab = await browser.open(gridlight.link(room));
  await tab.element.evaluate((element, [text, options]) => element.open(text, options), LONG_SEARCHES.slide);
  await expect.poll(() => tab.caption()).toMatch(/Working: .*expanded [\d,]+/);
  await tab.press("Cancel");
  expect(await tab.element.locator(".figures").innerText()).toMatch(/Cancelled/);
  expect((await tab.after(() => tab.paste(room))).status).toBe("solved");
});

test.each([
  ["throws", () => setTimeout(() => null.dies, 50)],
  ["vanishes", () => setTimeout(() => self.close(), 50)],
])("a worker that %s is replaced, and the puzzle is kept", async (_, kill) => {
  const tab = await browser.open(gridlight.link(room));
  const [first] = tab.page.workers();
  const closed = new Promise((done) => first.once("close", done));
  await first.evaluate(kill);
  await closed;
  tab.faults.length = 0; // The planted error.
  expect((await tab.after(() => tab.click([2, 0]))).status).toBe("unsolvable");
  expect(tab.page.workers()).toHaveLength(1);
});

test("a large map is kept across a reload at once, and its link follows", async () => {
  const { text } = gridlight.generate("path", { generator: "caves", width: 600, height: 600 });
  const tab = await browser.open(gridlight.link(room));
  await tab.after(() => tab.paste(text));
  await tab.page.reload();
  await tab.result();
  expect((await tab.get("text")) === text).toBe(true);
  await expect.poll(() => tab.page.url().includes("#") && decodeLink(tab.page.url()).text === text).toBe(true);
});
