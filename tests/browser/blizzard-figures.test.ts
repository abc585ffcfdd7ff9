import { expect, test } from "vitest";
import { gridlight } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const VALLEY = gridlight.generate("blizzard", { width: 7, height: 5, seed: 3 }).text;
const COMMON = ["blizzards", "route", "endpoints", "walker", "clock"];

async function figure(attributes, device, text = VALLEY) {
  const page = `<!doctype html><meta name="viewport" content="width=device-width"><body style="height: 300vh">
    <script src="${browser.server.dist}gridlight-blizzard.js"></script>
    <grid-light fit kind="blizzard" ${attributes}><script type="text/plain">${text}</script></grid-light>`;
  const tab = await browser.visit(browser.server.add(page), device);
  await tab.result();
  return tab;
}

async function set(tab, name, value) {
  await tab.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await tab.frame();
}

test.each([
  ['view="search" step="6"', ["visited", "frontier", "current", "numbers"]],
  ['view="search" algorithm="bfs" step="40"', ["visited", "frontier", "current", "numbers"]],
  ['view="route" step="6"', []],
  ['view="cube" step="6"', ["visited", "maze"]],
])("with %s each layer adds something of its own to the bare board", async (attributes, further) => {
  const tab = await figure(`${attributes} controls="none" show=""`);
  const names = [...COMMON, ...further];
  expect(await tab.get("layers")).toEqual(expect.arrayContaining(names));
  const pictures = new Set();
  for (const name of ["", ...names]) {
    await set(tab, "show", name);
    pictures.add(await tab.element.evaluate((element) => element.toSvg()));
  }
  expect(pictures.size).toBe(names.length + 1);
});

test("blizzards alone are one tag, with no word of the answer, and the same whatever it is", async () => {
  const tabs = [await figure('show="blizzards" step="3"'), await figure('show="blizzards" step="3" legs="3"')];
  expect(await tabs[0].element.locator(".body").innerText()).not.toMatch(/Minutes|Part \d|Walker/);
  const [one, three] = await Promise.all(tabs.map((tab) => tab.element.evaluate((element) => element.toSvg())));
  expect(one).toBe(three);
});

test("the tree runs a search that has one", async () => {
  const tab = await figure('view="tree" algorithm="bitset"');
  expect(await tab.result()).toMatchObject({ algorithm: "astar", answer: gridlight.solve(VALLEY).answer });
});

test.each(["search", "route"])('allow="none" takes Part 2 from the view %s', async (view) => {
  const tab = await figure(`view="${view}" controls="full"`);
  const part = tab.page.getByRole("button", { name: /^Part 2/ });
  await expect.poll(() => part.count()).toBe(1);
  await set(tab, "allow", "none");
  await expect.poll(() => part.count()).toBe(0);
});

test.each(['view="cube"', 'view="play" challenge'])(
  "a finger scrolls the page from %s, and changes nothing",
  async (attributes) => {
    const tab = await figure(attributes, PHONE);
    const link = await tab.get("link");
    await tab.swipe([2.4, 2, 1.5, 1, 0.5, 0].map((y) => [1, y]));
    await expect.poll(() => tab.page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await tab.get("link")).toBe(link);
  },
);

test("a finger turns the cube sideways, and its link opens at that angle", async () => {
  const tab = await figure('view="cube" controls="full"', PHONE);
  const usual = await tab.page.getByLabel("Turn").inputValue();
  await tab.swipe([3, 4, 5, 6].map((x) => [x, 5]));
  const turn = await tab.page.getByLabel("Turn").inputValue();
  expect(turn).not.toBe(usual);
  const opened = await browser.open(new URL(await tab.get("link"), browser.server.site).hash);
  expect(await opened.page.getByLabel("Turn").inputValue()).toBe(turn);
});
