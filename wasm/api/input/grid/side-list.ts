/** A maze saved as pyamaze does: a line for each cell, with its row, its column, and a 1 for each side that is open. */
import Papa from "papaparse";
import { InputError } from "../../input-error.ts";
import { shown } from "../maps/cells.ts";
import { BLANK, type Cells, collectCells, Ways } from "./cells.ts";
import { filled, type Line } from "./lines.ts";

const HEADER = /^\s*cell\s*,E,W,N,S\s*(,|$)/;
const PLACE = /^\(([1-9]\d{0,8}), ?([1-9]\d{0,8})\)$/;

export function readSideList(all: Line[]): Cells | undefined {
  const [header, ...lines] = filled(all);
  if (!HEADER.test(header.text) || lines.length === 0) return undefined;
  const listed = lines.map(({ text, number }) => {
    const [[place, ...sides]] = Papa.parse<string[]>(text.trim(), { delimiter: "," }).data;
    const [y, x] = PLACE.exec(place)?.slice(1).map(Number) ?? [];
    if (!x || !/^[01](,[01]){3}$/.test(sides.slice(0, 4).join()))
      throw InputError.mismatch(shown(text), 'a cell and its sides, such as "(1, 2)",1,0,0,1', {
        line: number,
        column: 1,
      });
    const [east, west, north, south] = sides.map(Number);
    return { x: x - 1, y: y - 1, east, west, north, south };
  });
  const width = listed.reduce((most, { x }) => Math.max(most, x + 1), 0);
  const height = listed.reduce((most, { y }) => Math.max(most, y + 1), 0);
  const place = { line: header.number, column: 1 };
  const { size } = new Set(listed.map(({ x, y }) => y * width + x));
  if (size !== width * height)
    throw InputError.mismatch(`${size} cells`, `all ${width * height} of ${height} rows and ${width} columns`, place);

  const edges = { east: new Uint8Array(size), south: new Uint8Array(size) };
  for (const { x, y, east, west, north, south } of listed) {
    const cell = y * width + x;
    if (east) edges.east[cell] |= Ways.forwards;
    if (south) edges.south[cell] |= Ways.forwards;
    if (west && x > 0) edges.east[cell - 1] |= Ways.backwards;
    if (north && y > 0) edges.south[cell - width] |= Ways.backwards;
  }
  const shape = { form: "a list of each cell's open sides", isDrawn: false, height, placeOf: () => place };
  return { ...collectCells(shape, () => BLANK.repeat(width)), edges };
}
