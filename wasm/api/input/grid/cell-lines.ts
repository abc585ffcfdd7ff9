/** A table with a line for each cell: its two coordinates and then its value, or its four sides and perhaps a mark. */
import { InputError } from "../../input-error.ts";
import { BLANK, type Cells, collectCells, numberOf, symbolAt } from "./cells.ts";
import { asWallBits } from "./wall-bits.ts";

const LEAST_SIDE = 3;
/** Fewer lines could agree by chance. */
const LEAST_UNPLACED_SIDE = 5;
const MOST_FIELDS = 8;

/** How many lines make a row, if the first two columns count through a whole rectangle from 0 or from 1. */
function rowLengthOf(table: Cells): number | undefined {
  const at = (column: number, line: number) => numberOf(symbolAt(table, column, line));
  const base = at(0, 0);
  if (base !== 0 && base !== 1) return undefined;
  const [fast, slow] = at(0, 1) === base ? [1, 0] : [0, 1];
  let length = 1;
  while (length < table.height && at(slow, length) === base) length++;
  if (table.height % length !== 0 || Math.min(length, table.height / length) < LEAST_SIDE) return undefined;
  for (let line = 0; line < table.height; line++) {
    if (at(fast, line) !== base + (line % length) || at(slow, line) !== base + Math.floor(line / length))
      return undefined;
  }
  return length;
}

/** With no coordinates, the lines must make a square, in which neighbours agree on four flags that stand together. */
export function asSideLines(table: Cells): Cells | undefined {
  const side = Math.sqrt(table.height);
  if (!Number.isInteger(side) || side < LEAST_UNPLACED_SIDE || table.width > MOST_FIELDS) return undefined;
  for (let first = 0; first + 4 <= table.width; first++) {
    const flagsOf = (line: number) => [0, 1, 2, 3].map((flag) => symbolAt(table, first + flag, line)).join("");
    const bitsOf = (flags: string) => (/^[01]{4}$/.test(flags) ? String(Number.parseInt(flags, 2)) : "");
    const shape = { ...table, height: side, placeOf: (x: number, y: number) => table.placeOf(first, y * side + x) };
    const bits = collectCells(shape, (y) => Array.from({ length: side }, (_, x) => bitsOf(flagsOf(y * side + x))));
    const lattice = asWallBits(bits, 10, "agreed");
    if (lattice) return lattice;
  }
  return undefined;
}

/** The grid that the lines describe, in reading order; nothing if they are rows like any others. */
export function asCellLines(table: Cells): Cells | undefined {
  const mayBe = !table.isDrawn && table.width >= 3 && table.height >= LEAST_SIDE ** 2;
  const width = mayBe ? rowLengthOf(table) : undefined;
  if (!width) return undefined;
  const fieldsOf = (line: number) =>
    Array.from({ length: table.width - 2 }, (_, field) => symbolAt(table, field + 2, line));
  const gridOf = (symbolFor: (fields: string[]) => string) =>
    collectCells(
      {
        form: "a line for each cell",
        isDrawn: false,
        height: table.height / width,
        placeOf: (x, y) => table.placeOf(2, y * width + x),
      },
      (y) => Array.from({ length: width }, (_, x) => symbolFor(fieldsOf(y * width + x))),
    );
  if (table.width === 3) return gridOf(([value]) => value);
  // Any two words will do for the sides, since the outer wall shows which is which.
  const [word] = fieldsOf(0);
  const bitsOf = (sides: string[]) => sides.slice(0, 4).reduce((bits, side) => 2 * bits + Number(side === word), 0);
  const bits = (table.width === 6 || table.width === 7) && gridOf((sides) => String(bitsOf(sides)));
  const lattice = bits && (asWallBits(bits, 10) ?? asWallBits(bits, 10, "known"));
  if (lattice && table.width === 6) return lattice;
  if (lattice) {
    const marks = gridOf((fields) =>
      fields.slice(0, 4).includes(fields[4]) || /^(no|0)$/.test(fields[4]) ? BLANK : fields[4],
    );
    return { ...marks, edges: lattice.edges, doors: lattice.doors };
  }
  const found = `a line for each cell, with ${table.width - 2} values after its place`;
  throw InputError.mismatch(found, "one value, or four sides on which neighbours agree", table.placeOf(2, 0));
}
