/** The board does what the hand does. */
import { describe, expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const field = (side) =>
  `S${".".repeat(side - 1)}\n${`${".".repeat(side)}\n`.repeat(side - 2)}${".".repeat(side - 1)}G\n`;
const wallsOf = (text) =>
  text
    .split("\n")
    .filter((line) => !line.startsWith(";"))
    .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [[x, y]] : [])));

describe.each([
  ["375×667", PHONE, 20],
  ["1366×768", { viewport: { width: 1366, height: 768 } }, 32],
])("the first screen at %s", (_, device, most) => {
  test(`has at most ${most} controls in each kind, and the board in its top quarter`, async () => {
    const tab = await browser.open("", device);
    const { width, height } = device.viewport;
    for (const label of ["Agents", "Blizzards", "Slide", "Regions", "Cephalopod", "Your puzzle", "Path"]) {
      await tab.kind(label);
      await tab.frame();
      const controls = tab.page
        .locator("button, select, input, textarea, summary, a[href], .board")
        .filter({ visible: true });
      const tops = await controls.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
      expect(tops.filter((top) => top < height).length, label).toBeLessThanOrEqual(most);
      const board = await tab.element.locator(".board").boundingBox();
      expect(board.y, label).toBeLessThanOrEqual(height / 4);
      expect(board.width * board.height, label).toBeGreaterThan(width * height * 0.35);
    }
    const [left, right] = [await tab.pointOf([0, 0]), await tab.pointOf([1, 0])];
    expect(right[0] - left[0]).toBeGreaterThan(device === PHONE ? 24 : 16);
  });
});

test("on a phone, a stroke stays straight while the solver is slow and the words change", async () => {
  const slowly = () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      setTimeout(() => postMessage.apply(this, message), 150);
    };
  };
  const tab = await browser.open(gridlight.link(field(4)), { ...PHONE, before: (page) => page.addInitScript(slowly) });
  await tab.after(() => tab.paste(`A title\n\`\`\`\n${field(12)}\`\`\``));
  expect(await tab.page.locator(".notes").innerText()).toMatch(/code block/);
  await tab.press("Wall");
  const [board, line] = [tab.element.locator(".board"), Array.from({ length: 12 }, (_, x) => [x, 5])];
  const box = await board.boundingBox();
  await tab.swipe(line, async () => {
    await tab.page.waitForTimeout(90);
    expect(await board.boundingBox()).toEqual(box);
  });
  expect(wallsOf(await tab.get("text"))).toEqual(line);
});

test("on a phone, a swipe scrolls and a tap reads a cell, until a tool is picked and after it is put down", async () => {
  const tab = await browser.open(gridlight.link(field(10), { algorithm: "astar" }, { step: 9 }), PHONE);
  expect(await tab.button("Wall").getAttribute("aria-pressed")).toBe("false");
  await tab.tap([5, 2]);
  await tab.element.locator(".tip").waitFor();
  expect(await tab.get("step")).toBe(9);
  for (const _ of ["picks it up", "puts it down"]) await tab.button("Wall").tap();
  await tab.swipe([8, 7, 6, 5, 4, 3].map((y) => [4, y]));
  await expect.poll(() => tab.page.evaluate(() => scrollY)).toBeGreaterThan(20);
  expect(await tab.get("text")).toBe(field(10));
});

test("a press just off a small marker picks it up", async () => {
  const tab = await browser.open(gridlight.link(field(120)));
  await tab.after(() => tab.drag([1, 1], [21, 11]));
  expect([(await tab.get("result")).solution.path[0], wallsOf(await tab.get("text"))]).toEqual([[20, 10], []]);
});

test("a drag with Wall builds even from a wall, and a click takes one away", async () => {
  const tab = await browser.open(gridlight.link(field(5)));
  await tab.after(() => tab.drag([1, 1], [1, 3]));
  await tab.after(() => tab.drag([1, 3], [3, 3]));
  await tab.after(() => tab.drag([3, 3], [3, 1]));
  expect(await tab.get("text")).toBe(rows("S..../.#.#./.#.#./.###./....G"));
  await tab.after(() => tab.click([2, 3]));
  expect(await tab.get("text")).toBe(rows("S..../.#.#./.#.#./.#.#./....G"));
});

test("keys work from a list or a button, with no click on the board", async () => {
  const tab = await browser.open(gridlight.link(field(5)), { reducedMotion: "reduce" });
  const list = tab.page.getByLabel("Algorithm", { exact: true });
  await list.focus();
  await tab.after(() => list.selectOption("bfs"));
  await tab.seek(3);
  await tab.page.keyboard.press(".");
  expect(await tab.get("step")).toBe(4);
  await tab.after(() => tab.paste(KINDS[1].text));
  await tab.view("Play");
  const before = await tab.picture();
  await tab.button("Examples").focus();
  await tab.page.keyboard.press("ArrowDown");
  await expect.poll(async () => (await tab.picture()) === before).toBe(false);
});

test("a pane is chosen by a click, and not by passing over it", async () => {
  const compare = [{ algorithm: "bfs" }, { algorithm: "dfs" }];
  const tab = await browser.open(gridlight.link(field(5), { algorithm: "astar" }, { compare }));
  const chosen = () => tab.element.locator(".focused > b").innerText();
  await tab.element.locator(".board").last().hover();
  expect(await chosen()).toBe("A*");
  await tab.element.locator(".label").last().click();
  expect(await chosen()).toMatch(/^Depth/);
});

test.each([2, 3, 4])("%i compared boards fill a phone's width", async (count) => {
  const compare = Array.from({ length: count - 1 }, () => ({ algorithm: "bfs" }));
  const tab = await browser.open(gridlight.link(KINDS[0].text, {}, { compare }), PHONE);
  await tab.frame();
  const boxes = await tab.element
    .locator(".board")
    .evaluateAll((all) => all.map((each) => [each.clientWidth, each.clientHeight]));
  expect(boxes.map(([width, height]) => width > 340 && height > 190)).toEqual(boxes.map(() => true));
  expect(boxes).toHaveLength(count);
});
