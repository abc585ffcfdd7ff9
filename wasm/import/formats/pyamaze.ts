/** A maze saved as pyamaze does: a line for each cell, with its row, its column, and a 1 for each side that is open. */
import { InputError } from "../../api/input-error.ts";
import { type Cells, checkSides } from "../cells.ts";
import type { Format, Text } from "../format.ts";
import { latticeOf } from "../sides.ts";
import type { Steps } from "../steps.ts";
import { headOf, nonBlank } from "../text/lines.ts";
import { shown } from "../wording.ts";

const HEADER = /^\s*cell\s*,E,W,N,S\s*(,|$)/;
const CELL = /^\s*"\(([1-9]\d{0,8}), ?([1-9]\d{0,8})\)",([01]),([01]),([01]),([01])\s*(,|$)/;

function* read({ lines: all }: Text): Steps<Cells | undefined> {
  if (!HEADER.test(headOf(all)[0]?.text) || headOf(all).length < 2) return undefined;
  const [header, ...lines] = nonBlank(all);
  const listed = lines.map(({ text, number }) => {
    const [row, column, east, west, north, south] = CELL.exec(text)?.slice(1, 7).map(Number) ?? [];
    if (row) return { x: column - 1, y: row - 1, isOpen: [north, east, south, west] };
    throw InputError.mismatch(shown(text), 'a cell and its sides, such as "(1, 2)",1,0,0,1', {
      line: number,
      column: 1,
    });
  });
  const [width, height] = (["x", "y"] as const).map((axis) =>
    listed.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0),
  );
  const placeOf = () => ({ line: header.number, column: 1 });
  const cells = new Map(listed.map(({ x, y, isOpen }) => [y * width + x, isOpen]));
  if (cells.size !== width * height) {
    throw InputError.mismatch(
      `${cells.size} cells`,
      `all ${width * height} of ${height} rows and ${width} columns`,
      placeOf(),
    );
  }
  checkSides(width, height, "a maze", placeOf);
  return yield* latticeOf(
    { width, height, placeOf },
    "a list of each cell's open sides",
    (x, y, side) => !cells.get(y * width + x)?.[side],
  );
}

export const pyamaze: Format<Text> = { name: "pyamaze", label: "A maze saved by pyamaze", read };
