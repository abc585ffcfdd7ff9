/** Does with a finger what the articles' captions ask for, and checks the text against the library afterwards. */
import { expect, test } from "vitest";
import { openArticle, proseOf, settle } from "../support/articles.ts";
import { gridlight } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";
import { Tab } from "../support/playground.ts";

const browser = useBrowser();

/** A tab whose gestures go to this figure. */
async function figureOf(page, id) {
  const figure = Object.assign(new Tab(page), { element: page.locator(`#${id}`) });
  await figure.element.scrollIntoViewIfNeeded();
  await figure.element.evaluate((element) => element.solve());
  await figure.frame();
  return figure;
}

/** Shows the figure's tools, and picks the one that its caption names. */
async function withTool(page, id) {
  const figure = await figureOf(page, id);
  const caption = page.locator(`#${id} + figcaption`);
  await caption.getByRole("button", { name: "show the tools" }).tap();
  await figure.element.getByRole("button", { name: await caption.locator("b").innerText(), exact: true }).tap();
  return figure;
}

async function prose(page) {
  await settle(page);
  expect(await page.locator("[data-value]:visible").allInnerTexts()).not.toContain("?");
  return proseOf(page);
}

/** Tapping some node of a tree, which is drawn under its board, changes the picture. */
async function expectTappableNodes(page, id) {
  const figure = await figureOf(page, id);
  const canvas = figure.element.locator("canvas").first();
  const [before, { width, height }] = [await figure.picture(), await canvas.boundingBox()];
  for (let y = height - 10; y > height / 2 && (await figure.picture()) === before; y -= 12)
    await canvas.tap({ position: { x: width / 2, y } });
  expect((await figure.picture()) !== before).toBe(true);
}

test("path: the text follows a drag and new walls, survives a map with no path, and is reset", async () => {
  const page = await openArticle(browser, "path");
  const original = await prose(page);
  const map = await figureOf(page, "map");
  const solve = async (algorithm) => gridlight.solve(await map.get("text"), { algorithm, diagonal: "none" });
  await map.swipe([
    [11, 1],
    [12, 3],
    [12, 7],
    [0, 7],
  ]);
  const { answer, stats } = await solve("astar");
  expect(answer).toBe(4);
  expect(await prose(page)).toContain(`A* expands ${stats.expanded} cells and finds a shortest path, which costs 4.`);
  expect(await prose(page)).toContain("the greedy path is a shortest path too");
  expect(await prose(page)).not.toContain("But the greedy path costs");
  const opened = await browser.open(new URL(await page.locator("[data-opens]").evaluate(({ href }) => href)).hash);
  expect(await opened.get("text")).toBe(await map.get("text"));

  await withTool(page, "map");
  await map.tap([0, 6]);
  await map.tap([1, 7]);
  expect((await solve("bfs")).status).toBe("unsolvable");
  expect(await prose(page)).toContain("There is no path on this map now.");
  expect(await prose(page)).toContain("after expanding 83 cells");
  expect(await prose(page)).not.toMatch(/finds a shortest path, which costs|Greedy search expands/);
  await map.element.getByRole("button", { name: "Reset" }).tap();
  await expect.poll(() => prose(page)).toBe(original);
});

test("path: every weight gives another search, and taps and drags work in the later figures", async () => {
  const page = await openArticle(browser, "path");
  const [weighted, counts] = [await figureOf(page, "weighted"), new Set()];
  for (const weight of [0, 1, 3, 10]) {
    await page.locator(`[data-set="weight=${weight}"]`).tap();
    const { answer, stats } = gridlight.solve(await weighted.get("text"), {
      algorithm: "astar",
      diagonal: "none",
      weight,
    });
    const ending = answer > 20 ? `, which is ${answer - 20} more than the shortest.` : ".";
    await expect.poll(() => prose(page)).toContain(`${stats.expanded} cells, and its path costs ${answer}${ending}`);
    counts.add(stats.expanded);
  }
  expect(counts.size).toBe(4);
  for (const id of ["parents", "table"]) {
    const figure = await figureOf(page, id);
    const before = await figure.picture();
    await figure.tap([5, 2]);
    expect((await figure.picture()) !== before, id).toBe(true);
  }
  await (await figureOf(page, "flow")).swipe([
    [13, 3],
    [14, 7],
    [1, 5],
  ]);
  expect(await prose(page)).toContain("Its path has 2 steps and costs 2, which happens to be the lowest cost too.");
  await (await figureOf(page, "rooms")).swipe([
    [18, 1],
    [12, 4],
    [4, 8],
  ]);
  expect(await prose(page)).toContain("All three searches below find a path that costs 3.");
});

test("a figure stays under the finger while a sentence above it changes its length", async () => {
  const page = await openArticle(browser, "path");
  await page.addStyleTag({ content: "* { overflow-anchor: none }" });
  const land = await figureOf(page, "dijkstra");
  const place = () => land.element.evaluate((each) => [each.getBoundingClientRect().top, scrollY]);
  await land.pointOf([0, 0]);
  await page.addStyleTag({ content: "[data-else] { display: block; height: 90px } [hidden] { display: none }" });
  const [top, scrolled] = await place();
  await land.swipe([
    [13, 3],
    [14, 7],
    [1, 5],
  ]);
  await settle(page);
  const [topAfter, scrolledAfter] = await place();
  expect(scrolledAfter - scrolled).toBeGreaterThan(50);
  expect(Math.abs(topAfter - top)).toBeLessThan(2);
});

test("blizzard: a tap walks, adds snow or picks a node, and the minutes and their buttons follow", async () => {
  const page = await openArticle(browser, "blizzard");
  const valley = await withTool(page, "valley");
  for (const cell of [
    [1, 1],
    [6, 1],
    [10, 5],
  ])
    await valley.tap(cell);
  const { arrivals } = gridlight.solve(await valley.get("text"), { legs: 3 }).solution;
  expect(arrivals).not.toEqual([22, 41, 72]);
  expect(await prose(page)).toContain(`end at minutes ${arrivals[0]}, ${arrivals[1]} and ${arrivals[2]}.`);
  await page.locator('button[data-figure="legs"]').nth(1).tap();
  await expect.poll(() => page.locator("#legs").evaluate(({ step }) => step)).toBe(arrivals[1]);

  await valley.element.getByRole("button", { name: "Wall", exact: true }).tap();
  await valley.swipe([
    [10, 4],
    [10, 5],
  ]);
  expect(await prose(page)).toContain("Neither can reach the exit.");
  expect(await prose(page)).not.toContain("The crossings end");

  const [walk, cube] = [await figureOf(page, "try"), await figureOf(page, "cube")];
  const [link, picture] = [await walk.get("link"), await cube.picture()];
  await cube.swipe([
    [3, 3],
    [5, 3],
    [8, 3],
  ]);
  expect((await cube.picture()) !== picture).toBe(true);
  await walk.tap([1, 0]);
  await expect.poll(() => walk.get("link")).not.toBe(link);
  await expectTappableNodes(page, "tree");
});

test("slide: a finger plays, adds a wall, and drags the fox to a start that works", async () => {
  const page = await openArticle(browser, "slide");
  await expectTappableNodes(page, "tree");
  const game = await figureOf(page, "try");
  const link = await game.get("link");
  await game.swipe([
    [2, 3],
    [1.4, 3],
    [1, 3],
  ]);
  await expect.poll(() => game.get("link")).not.toBe(link);
  const swiped = await game.get("link");
  await game.tap([1, 4]);
  await expect.poll(() => game.get("link")).not.toBe(swiped);

  const lone = await withTool(page, "lone");
  await lone.tap([4, 1.5]);
  await lone.tap([3.5, 1]);
  const { answer } = gridlight.solve(await lone.get("text"));
  expect(answer).not.toBe(6);
  expect(await prose(page)).toContain(answer ? `The shortest path has ${answer} move` : "has no solution now");

  const pair = await figureOf(page, "pair");
  await pair.swipe([
    [0, 5],
    [3, 3],
    [5, 2],
  ]);
  expect(await prose(page)).toContain(
    `BFS finds a solution of ${gridlight.solve(await pair.get("text")).answer} moves`,
  );
  expect(await prose(page)).not.toContain("of 4 moves, and DFS finds one of 205");
  await (await figureOf(page, "stuck")).swipe([
    [0, 0],
    [0, 1],
    [0, 2],
  ]);
  expect(await prose(page)).toContain("From here, the fox reaches the goal in 1 move.");
});

test("regions: taps connect the cave, and the text says so", async () => {
  const page = await openArticle(browser, "regions");
  await expectTappableNodes(page, "tree");
  const cave = await withTool(page, "cave");
  const { changed } = gridlight.run("repair", await cave.get("text"));
  for (const index of changed) await cave.tap([index % 18, Math.floor(index / 18)]);
  expect(await prose(page)).toContain("This cave has 1 region, so it is connected.");
  expect(await prose(page)).toContain(`The same ${78 + changed.length} cells in the same 1 set.`);
  expect(await prose(page)).toContain("there is nothing to dig");
});

test("cephalopod: taps play moves and change a die, and the sum and the count follow", async () => {
  const page = await openArticle(browser, "cephalopod");
  for (const [id, cell] of [
    ["try", [1, 0]],
    ["captures", [1, 1]],
    ["shares", [1, 0]],
  ]) {
    const figure = await figureOf(page, id);
    const before = await figure.picture();
    await figure.tap(cell);
    expect((await figure.picture()) !== before, id).toBe(true);
  }
  // The button + is drawn on the board's canvas.
  await (await figureOf(page, "game")).tap([7.5, 0.1]);
  expect(await page.locator("#game").evaluate(({ text }) => text)).toMatch(/^5\n/);
  const game = await withTool(page, "game");
  await game.tap([0, 0]);
  const { answer, solution } = gridlight.solve(await game.get("text"), { countGames: true });
  expect(solution.games).not.toBe("12");
  expect(await prose(page)).toContain(`add up to the answer, ${answer.toLocaleString("en-US")}.`);
  expect(await prose(page)).toContain(`has ${solution.games} games and ${solution.finalBoards} different final boards`);
});
