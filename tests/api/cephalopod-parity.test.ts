/** The page reads, writes and turns a board by itself. It must do so as the core does. */
import { expect, test } from "vitest";
import { capturedBy, cellAt, nameOf, parse, pointOf, write } from "../../web/kinds/cephalopod/board.ts";
import { between } from "../../web/kinds/cephalopod/symmetry.ts";
import { gridlight } from "../support/gridlight.ts";

const GAMES = Array.from(
  { length: 30 },
  (_, seed) => gridlight.generate("cephalopod", { seed, depth: 1 + (seed % 4) }).text,
);

test("a game is read and written as the core does it", () => {
  for (const generated of GAMES) {
    const { text, depth, cells } = gridlight.read(`# 3 notes\n${generated}`);
    expect(parse(text)).toMatchObject({ depth, cells });
    expect(write(parse(text))).toBe(text);
  }
});

test("a board reads as its hash, and a move's captures are the core's", () => {
  for (const text of GAMES) {
    const [{ plays, hash }, { cells }] = [gridlight.run("plays", text, { shares: false }), parse(text)];
    expect(Number(nameOf(cells).replace(/\s/g, ""))).toBe(hash);
    for (const play of plays) expect(capturedBy(cells, play.cells)).toEqual(play.captured.map(cellAt).sort());
  }
});

test("the matrix between two twins takes each die to its place in the other", () => {
  const { twins } = gridlight.run("twins", "1\n1 2 3\n4 5 6\n0 0 0\n");
  for (const [from, cells] of twins.entries()) {
    for (const [to, other] of twins.entries()) {
      const { a, b, c, d } = between(from, to);
      const turned = cells.map((_, cell) => {
        const [x, y] = pointOf(cell).map((at) => at - 1);
        return other[cellAt([a * x + c * y + 1, b * x + d * y + 1])];
      });
      expect(turned).toEqual(cells);
    }
  }
});
