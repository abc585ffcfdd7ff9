/** The page moves blizzards and writes valleys and routes itself, so that it need not wait. The core must agree. */
import { expect, test } from "vitest";
import { pointOf } from "../../web/canvas/cells.ts";
import { Clouds } from "../../web/kinds/blizzard/clouds.ts";
import studio from "../../web/kinds/blizzard/studio.ts";
import { HEADINGS, movesOf, Valley } from "../../web/kinds/blizzard/valley.ts";
import view from "../../web/kinds/blizzard/view.ts";
import { digestOf } from "../../web/scene/digest.ts";
import { gridlight } from "../support/gridlight.ts";

const KIND = { kind: "blizzard" };
const VALLEYS = Array.from({ length: 24 }, (_, seed) => {
  const recipe = { seed, width: 2 + ((seed * 7) % 37), height: 1 + (seed % 7), density: 0.2 + (seed % 4) / 5 };
  const { text } = gridlight.generate("blizzard", recipe);
  return { seed, text, valley: new Valley(text) };
});
const cellsOf = (valley) => Array.from({ length: valley.width * valley.height }, (_, cell) => pointOf(valley, cell));

test.each(VALLEYS)("valley $seed has the core's weather", ({ text, valley }) => {
  for (const minute of [0, 1, 2, 7, 38, 1001]) {
    const written = gridlight.run("weather", text, { minute }).text.split("\n");
    for (const [x, y] of cellsOf(valley).filter((cell) => valley.isInside(cell))) {
      const here = HEADINGS.filter((_, bit) => (valley.sky(minute)(x, y) >> bit) & 1);
      expect(here.length > 1 ? String(here.length) : (here[0]?.symbol ?? ".")).toBe(written[y][x]);
    }
  }
});

test.each(VALLEYS)(
  "in valley $seed the core follows the page's moves, and its ways through a cloud",
  ({ text, valley }) => {
    const { path } = gridlight.solve(text, { legs: 3 }).solution;
    expect([path[0], path.at(-1)]).toEqual([valley.entrance, valley.exit]);
    expect(gridlight.run("walk", text, { route: movesOf(path), legs: 3 })).toMatchObject({ ending: "arrived", path });

    const clouds = digestOf(Clouds, gridlight.trace(text).trace, valley);
    const minutes = Array.from({ length: clouds.last + 1 }, (_, minute) => minute);
    const cells = cellsOf(valley);
    expect([...clouds.stamps]).toEqual(cells.map((cell) => minutes.findIndex((at) => clouds.holds(at, cell)) + 1));
    for (const cell of cells.filter((each) => clouds.holds(clouds.last, each))) {
      const route = clouds.chain(clouds.last, cell);
      expect(gridlight.run("walk", text, { route })).toMatchObject({ fault: null, minute: clouds.last });
    }
  },
);

test.each(VALLEYS)("every edit of valley $seed gives a text that the core keeps as it is", ({ seed, valley }) => {
  const cells = cellsOf(valley);
  const stroke = [0, 1, 2, 3].map((index) => cells[(seed * 31 + index * 17) % cells.length]);
  const texts = view.tools.flatMap((tool) => [
    tool.paint?.(valley, stroke),
    ...stroke.flatMap((cell) => [tool.click?.(valley, cell), tool.press?.(valley, cell)]),
  ]);
  texts.push(studio.clear(valley), studio.resize.apply(valley, { width: 3 + (seed % 9), height: 3 + (seed % 5) }));
  for (const text of texts.filter(Boolean)) expect(gridlight.run("read", text, KIND).text).toBe(text);
});

test("an edit drops the recorded answers however they are written, and no other comment", () => {
  const { text } = VALLEYS[5];
  const read = gridlight.run("read", `;Part 1 : 18\n; a note\n;  PART 2:none\n; part 10: x\n${text}`, KIND);
  expect(read.text.replace(view.staleLines, "")).toBe(`; a note\n; part 10: x\n${text}`);
});
