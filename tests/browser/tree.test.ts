import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const SMALL = rows("#...../..#...");
const open = (text, algorithm, view = {}, device = {}) =>
  browser.open(gridlight.link(text, { kind: "regions", algorithm }, { view: "tree", ...view }), device);

/** The words of the picture, with their places. */
const wordsOf = (tab) =>
  tab.element.evaluate(async (element) => {
    const svg = document.body.appendChild(document.createElement("div"));
    svg.innerHTML = await element.toSvg();
    const words = [...svg.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect().y]);
    svg.remove();
    return Object.fromEntries(words);
  });
const sizeOf = (tab) => tab.element.evaluate((element) => element.stage.pane.scene.size);

/** A point of the plane at which the scene finds this node. */
const placeOf = (tab, node) =>
  tab.element.evaluate((element, wanted) => {
    const { scene } = element.stage.pane;
    const hits = [];
    for (let x = 0; x < scene.size.width; x += scene.size.width / 150) {
      for (let y = 0; y < scene.size.height; y += scene.size.height / 100) {
        if (scene.pick([x, y], element.step)?.part === wanted) hits.push([x, y]);
      }
    }
    const middle = [0, 1].map((axis) => hits.reduce((sum, hit) => sum + hit[axis], 0) / hits.length);
    const { viewport } = element.inputs;
    const [{ x, y, scale }, [left, top]] = [viewport.frame, viewport.pixelOf([0, 0])];
    return [(middle[0] - x) * scale - left, (middle[1] - y) * scale - top];
  }, node);

test("path compression lifts a node to the row under the root", async () => {
  const tab = await open(SMALL, "union-find", { show: ["tree"] });
  await tab.seek(18);
  const before = await wordsOf(tab);
  expect(before["3,0"]).toBeCloseTo(before["4,0"]);
  expect(before["3,0"]).toBeGreaterThan(before["2,0"]);
  await tab.seek(19);
  const after = await wordsOf(tab);
  expect(after["3,0"]).toBeCloseTo(after["2,0"]);
  expect(after["4,0"]).toBeGreaterThan(after["2,0"]);
});

test.each([
  ["union-find-naive", "5 pointers from its root, (5, 1)", 6],
  ["flood-fill", "From (3, 0), at depth 3", 10],
])("pointing at a node of %s names its cell, and a click goes to its step", async (algorithm, words, step) => {
  const tab = await open(SMALL, algorithm);
  await tab.seek(999);
  const at = await placeOf(tab, 4);
  await tab.page.mouse.move(...at);
  const tip = tab.element.locator(".tip");
  await tip.getByText(words).waitFor();
  expect(await tip.innerText()).toMatch(/^\(4, 0\)/);
  await tab.page.mouse.click(...at);
  expect(await tab.get("step")).toBe(step);
  expect(await tab.get("text")).toBe(SMALL);
});

test("pointing at a cell marks its node, and the board can be drawn on", async () => {
  const tab = await open(SMALL, "union-find");
  await tab.seek(999);
  const treeSide = async () => {
    await tab.frame();
    return tab.element.locator(".board canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0.55 * canvas.width, 0, 0.4 * canvas.width, canvas.height);
      return data.reduce((sum, value) => sum + value);
    });
  };
  const plain = await treeSide();
  await tab.hover([1, 0]);
  expect(await treeSide()).not.toBe(plain);
  await tab.hover([0, 0]);
  expect(await treeSide()).toBe(plain);
  expect((await tab.after(() => tab.click([2, 0]))).answer).toBe(2);
});

test("the trees are beside the board, under it on a phone, and alone when it is hidden", async () => {
  const square = rows("..../..../..../....");
  expect((await sizeOf(await open(square, "union-find"))).width).toBeGreaterThan(8);
  expect(await sizeOf(await open(square, "union-find", {}, PHONE))).toEqual({ width: 4, height: expect.closeTo(6.9) });
  expect(await sizeOf(await open(square, "union-find", { show: [] }))).toEqual({ width: 4, height: 4 });
  const alone = await open(square, "union-find", { hide: ["board"] });
  const { x, y, width, height } = await alone.element.locator(".board").boundingBox();
  for (const share of [0.02, 0.05, 0.08]) await alone.page.mouse.click(x + share * width, y + (0.1 + share) * height);
  expect(await alone.get("text")).toBe(square);
});

test.each(["union-find-naive", "flood-fill"])("a large run of %s is sampled, and says so", async (algorithm) => {
  const tab = await open(`${".".repeat(100)}\n`.repeat(100), algorithm);
  await tab.seek(1e7);
  expect(Object.keys(await wordsOf(tab)).join("|")).toMatch(/A sample: [\d,]+ of 10,000 cells, \d+ levels to a row/);
});
