/** Maps that were typed by hand have the odd row that is a little too short or too long. */
import { MAX_SIDE } from "../maps/cells.ts";
import { type Cells, collectCells, MISSING, type Shape, symbolOf, UnevenRow } from "./cells.ts";
import { isFloorSymbol } from "./vocabulary.ts";

const LEAST_SIDE = 5;

/**
 * As `collectCells`, but where most rows of a sizeable grid agree and the others nearly do, the shorter are filled out:
 * with the wall in which they all end, or else with a symbol that is asked about.
 */
export function collectUneven(shape: Shape, rowAt: (y: number) => ArrayLike<string>, notes: string[]): Cells {
  try {
    return collectCells(shape, rowAt);
  } catch (error) {
    if (!(error instanceof UnevenRow) || shape.height < LEAST_SIDE) throw error;
    const ends = Array.from({ length: shape.height }, (_, y) => {
      const row = rowAt(y);
      return { y, length: row.length, last: symbolOf(row[row.length - 1] ?? "") };
    });
    const lengths = ends.map(({ length }) => length).sort((a, b) => a - b);
    const [least, usual, width] = [lengths[0], lengths[lengths.length >> 1], lengths[lengths.length - 1]];
    const odd = ends.filter(({ length }) => length !== usual);
    const isSlight = 2 * odd.length < ends.length && 4 * least >= 3 * width && width <= MAX_SIDE;
    if (!isSlight || least < LEAST_SIDE) throw error;

    const [{ last }] = odd;
    const isWalled =
      !isFloorSymbol(last) &&
      odd.every((end) => end.last === last) &&
      5 * ends.filter((end) => end.last === last).length >= 4 * ends.length;
    const { line } = shape.placeOf(0, odd[0].y);
    const which = odd.length > 1 ? `${odd.length} rows, from line ${line}, have` : `Line ${line} has`;
    notes.push(`${which} another length than the rest. Filled out the shorter rows at their ends.`);
    return collectCells(shape, (y) => {
      const row = rowAt(y);
      return Array.from({ length: width }, (_, x) => row[x] ?? (isWalled ? last : MISSING));
    });
  }
}
