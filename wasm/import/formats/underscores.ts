/** Mazes with a line for each row: an underscore is the wall under a cell, and a bar the wall beside it. */
import { cellsOf } from "../cell-writer.ts";
import { type Cells, checkSides } from "../cells.ts";
import type { Drawing, Format } from "../format.ts";
import { EAST, latticeOf, NORTH, SOUTH, WEST } from "../sides.ts";
import type { Steps } from "../steps.ts";
import { commonStep, drawingOf, headOf } from "../text/lines.ts";
import { withoutCommas } from "./lattice.ts";

function* read({ lines }: Drawing): Steps<Cells | undefined> {
  if (headOf(lines).length < 2 || !/^[ .,]*_[ _.,]*$/.test(headOf(lines)[0].text)) return undefined;
  const { rows, placeAt } = drawingOf(withoutCommas(lines));
  const body = rows.slice(1);
  if (!body.every((row) => /^[ _|.A-Za-z]*$/.test(row)) || !body[body.length - 1].includes("_")) return undefined;
  const across = body.flatMap((row) => Array.from(row.matchAll(/\|/g), ({ index }) => index)).reduce(commonStep, 0);
  if (across < 2 || 2 * body.filter((row) => row[0] === "|").length < body.length) return undefined;
  const pitch = across > 4 ? 2 : across;
  const [width, height] = [
    Math.round((body.reduce((most, row) => Math.max(most, row.length), 0) - 1) / pitch),
    body.length,
  ];
  checkSides(width, height, "a maze", () => placeAt(0, 0));
  const inside = (x: number, line: number) => rows[line].slice(x * pitch + 1, (x + 1) * pitch);
  const isClosed = (x: number, y: number, side: number) =>
    side === NORTH || side === SOUTH
      ? inside(x, side === SOUTH ? y + 1 : y).includes("_")
      : body[y][(x + { [EAST]: 1, [WEST]: 0 }[side]) * pitch] === "|";
  const shape = { form: "a lattice", placeOf: (x: number, y: number) => placeAt(x * pitch + 1, y + 1) };
  const cells = yield* cellsOf(shape, width, height, (x, y) => inside(x, y + 1).replace(/[_.]/g, ""));
  const { exits, doors } = yield* latticeOf(cells, shape.form, isClosed);
  return { ...cells, exits, doors };
}

export const underscores: Format<Drawing> = { name: "underscores", label: "A maze of underscores and bars", read };
