/** Several algorithms side by side: on a desktop, a phone and a projector. */
import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const MAP = rows("S.........../....#......./....#......./....#......./....#......./............/...........G");
const ALGORITHMS = ["astar", "bidirectional", "dijkstra", "greedy"];

function compare(count, device = {}) {
  const [first, ...compare] = ALGORITHMS.slice(0, count).map((algorithm) => ({ algorithm }));
  return browser.open(gridlight.link(MAP, first, { compare }), { reducedMotion: "reduce", ...device });
}

const chosenPane = (tab) => tab.element.evaluate(({ stage }) => stage.focus);

async function middleOf(tab, pane) {
  const { x, y, width, height } = await tab.element.locator(".board").nth(pane).boundingBox();
  return [x + width * 0.54, y + height * 0.5];
}

/** The names and table cells that are cut off by their own box, the table's, or the window. */
const cutOff = (tab) =>
  tab.element
    .locator(".label > b, .comparison, .comparison :is(th, td)")
    .evaluateAll((all) =>
      all
        .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth)
        .map((each) => each.textContent),
    );

test("a click on another board only chooses it, and a second click or a drag draws", async () => {
  const tab = await compare(2);
  const { mouse } = tab.page;
  await mouse.click(...(await middleOf(tab, 1)));
  expect([await chosenPane(tab), await tab.get("text")]).toEqual([1, MAP]);
  await tab.after(async () => mouse.click(...(await middleOf(tab, 1))));
  const [once, [x, y]] = [await tab.get("text"), await middleOf(tab, 0)];
  await tab.after(async () => {
    await mouse.move(x + 60, y);
    await mouse.down();
    await mouse.move(x + 120, y, { steps: 3 });
    await mouse.up();
  });
  expect(new Set([MAP, once, await tab.get("text")]).size).toBe(3);
  expect(await chosenPane(tab)).toBe(0);
});

test("on a phone the tools stay in view, and a swipe on another board scrolls", async () => {
  const tab = await compare(3, PHONE);
  for (const name of ["Wall", "Play"])
    expect((await tab.button(name).boundingBox()).y, name).toBeLessThan(PHONE.viewport.height - 30);
  const [x, y] = await middleOf(tab, 1);
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const [index, type] of ["touchStart", "touchMove", "touchMove", "touchMove"].entries()) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: y - 40 * index }] });
    await tab.frame();
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => tab.page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await tab.get("text")).toBe(MAP);
});

test("with four panes on a phone, no name or column is cut off", async () => {
  expect(await cutOff(await compare(4, PHONE))).toEqual([]);
});

test.each([
  [2, 1024, 768],
  [3, 1280, 720],
  [4, 1920, 1080],
])("a projector gives %i boards most of a %i×%i screen, and shows the whole table", async (count, width, height) => {
  const tab = await compare(count, { viewport: { width, height } });
  await tab.page.keyboard.press("f");
  await tab.button("Leave full screen").waitFor();
  await tab.frame();
  expect(await cutOff(tab)).toEqual([]);
  const table = await tab.element.locator(".comparison").boundingBox();
  expect(table.y + table.height).toBeLessThanOrEqual(height);
  const [left, right] = [await tab.pointOf([0, 0]), await tab.pointOf([1, 0])];
  expect((count * 12 * 7 * (right[0] - left[0]) ** 2) / (width * height)).toBeGreaterThan(0.25);
});

test("closing your own search after comparing it leaves one pane", async () => {
  const tab = await compare(1);
  await tab.section("Bring your own search");
  for (const name of ["JavaScript", "Compare with ours", "Close"]) await tab.after(() => tab.press(name));
  expect(await tab.element.locator(".board").count()).toBe(1);
});
