/** The page reads and edits a board's text by itself. It must do so as the core does. */
import { expect, test } from "vitest";
import { LESSONS } from "../../web/kinds/slide/examples.ts";
import { Lattice } from "../../web/kinds/slide/lattice.ts";
import { LEVELS } from "../../web/kinds/slide/levels.ts";
import { canonicalText, grabPawn, TOOLS } from "../../web/kinds/slide/tools.ts";
import { gridlight } from "../support/gridlight.ts";

const SLIDE = { kind: "slide" };

test.each([1, 2, 3, 4])("every edit gives canonical text, whose pawns and goals are the core's (seed %i)", (seed) => {
  let state = seed;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  let board = new Lattice(gridlight.read("F.o.\nM...\n....\n", SLIDE).text);
  for (let edit = 0; edit < 300; edit++) {
    const cell = () => [below(board.width), below(board.height)];
    const tool = TOOLS[below(TOOLS.length)];
    const edits = [
      () =>
        tool.paint?.(board, [cell(), cell()]) ??
        tool.press?.(
          board,
          cell().map((at) => at + below(10) / 10),
        ),
      () => tool.click?.(board, cell()),
      () => grabPawn(board, cell())?.(cell()),
      () => canonicalText(board.sheet, { width: 3 + below(3), height: 3 + below(3) }),
    ];
    const text = edits[Math.max(0, below(8) - 4)]() ?? board.sheet.text;
    expect(gridlight.read(text, SLIDE).text).toBe(text);
    board = new Lattice(text);
    const { pawns, tiles, width, height } = gridlight.run("position", text, SLIDE);
    expect(board).toMatchObject({ width, height, pawns: pawns.map(({ at, fox }) => ({ at, fox })) });
    expect(board.goals.map(([x, y]) => y * width + x)).toEqual([...tiles.keys()].filter((at) => tiles[at] === 1));
  }
});

test.each([LESSONS[0], ...LEVELS.slice(0, 8)])(
  "$title takes the moves that it records, and ends where the core says",
  ({ source }) => {
    const { answer, solution } = gridlight.solve(source);
    expect(source).toContain(`; optimal: ${answer}\n`);
    const { pawns } = gridlight.run("position", source, {
      played: solution.moves.flatMap(({ from, to }) => [from, to]),
    });
    expect(new Lattice(source).placesAfter(solution.moves)).toEqual(pawns.map(({ at }) => at));
  },
);
