/** A grid as JSON: a list of rows, or an object that holds one, `{ width, height, cells }`, or a size and a list of walls. */
import { InputError } from "../../input-error.ts";
import type { AnyOptions } from "../../types.ts";
import type { Container, Unpacked } from "../container.ts";
import { interpret } from "../grid/interpret.ts";
import { readStrings } from "../grid/read-text.ts";
import { cellsOfRows } from "../grid/rows.ts";
import { givesMeanings, SYMBOLS } from "../grid/symbols-option.ts";
import { asWallBits } from "../grid/wall-bits.ts";
import { latticeOfMatrices } from "../grid/wall-matrices.ts";
import { holdsCellObjects, rowsOfCellObjects } from "../json-grids/cell-objects.ts";
import { areEndpointsWalled, withNamedEndpoints } from "../json-grids/endpoint-fields.ts";
import { fieldOf, keyIn, SIDE_NAMES } from "../json-grids/fields.ts";
import { type Found, findGrid, findGridInList, findTwoMatrices } from "../json-grids/find-grid.ts";
import { keyedRows } from "../json-grids/keyed-rows.ts";
import { findWallList, readWallList } from "../json-grids/wall-list.ts";
import { placeOfPath } from "../json-place.ts";
import { checkSides, shown } from "../maps/cells.ts";

function rowsOfFlatGrid({ path, list, holder }: Found, text: string): unknown[][] {
  const place = (name: string) => placeOfPath(text, [...path.slice(0, -1), name]);
  const [width, height] = SIDE_NAMES.map((names, axis) => {
    const name = keyIn(holder, names) ?? ["width", "height"][axis];
    const side = holder[name];
    if (typeof side !== "number") throw InputError.mismatch(`${shown(side)} as the ${name}`, "a number", place(name));
    return side;
  });
  checkSides(width, height, "a grid", () => place("width"));
  if (list.length !== width * height) {
    const expected = `${width * height}: the width times the height`;
    throw InputError.mismatch(`${list.length} cells`, expected, placeOfPath(text, path));
  }
  return Array.from({ length: height }, (_, y) => list.slice(y * width, (y + 1) * width));
}

const isStrings = (list: unknown[]): list is string[] =>
  list.every((row) => typeof row === "string") && list.some((row) => row.length > 1);

function hasCellObjects({ list, holder }: Found): boolean {
  const [width, height] = SIDE_NAMES.map((names) => Number(fieldOf(holder, names)));
  return holdsCellObjects(list) || (width > 1 && width * height === list.length && holdsCellObjects(list, true));
}

function readCellObjects(found: Found, text: string, options: AnyOptions): Unpacked {
  const place = () => placeOfPath(text, found.path);
  const { symbols, sides } = rowsOfCellObjects(found.list, () => rowsOfFlatGrid(found, text), place);
  const cells = { ...cellsOfRows(symbols, place), form: "an object for each cell" };
  if (!sides) return interpret(cells, options);
  const lattice = asWallBits(cellsOfRows(sides, place), 10, "known");
  if (lattice) return interpret({ ...cells, edges: lattice.edges, doors: lattice.doors }, options);
  throw InputError.mismatch("cells with four sides each", "neighbours to agree on the side between them", place());
}

function readValues(found: Found, text: string, options: AnyOptions): Unpacked {
  const { path, list } = found;
  const isFlat = path.length > 0 && !Array.isArray(list[0]) && !isStrings(list);
  const rows = isFlat ? rowsOfFlatGrid(found, text) : list;
  const width = Array.isArray(rows[0]) ? rows[0].length : 1;
  checkSides(width, rows.length, "a matrix", () => placeOfPath(text, path));
  const placeOf = ([y, x]: number[]) => {
    if (isFlat) return placeOfPath(text, [...path, y * width + x]);
    return placeOfPath(text, x === undefined ? [...path, y] : [...path, y, x]);
  };
  if (!isStrings(rows)) return interpret(cellsOfRows(rows, placeOf), options);
  const firstLine = placeOf([0]).line ?? 1;
  return readStrings(
    rows.map((row, y) => ({ text: row, number: firstLine + y, offset: 0 })),
    options,
  );
}

function latticeIn(json: unknown) {
  const matrices = findTwoMatrices(json);
  const isPlain = matrices?.every((rows) => rows.flat().every((cell) => typeof cell !== "object"));
  return matrices && isPlain ? latticeOfMatrices(matrices.map((rows) => cellsOfRows(rows))) : undefined;
}

export default {
  options: [SYMBOLS],
  // A flat list is left to the reader of literals, which takes its lines for rows.
  claims: ({ json }) =>
    Array.isArray(json)
      ? json.length === 0 || typeof json[0] === "object"
      : (findGrid(json) ?? findWallList(json) ?? latticeIn(json) ?? keyedRows(json)) !== undefined,
  unpack({ json, text }, options) {
    const lattice = latticeIn(json);
    if (lattice) return interpret(lattice, options);
    const grid = findGrid(json);
    const walls = grid ? undefined : findWallList(json);
    if (walls) return readWallList(walls, options, () => placeOfPath(text, []));
    const keyed = grid ? undefined : keyedRows(json);
    const found = grid ?? findGridInList(keyed?.rows ?? (Array.isArray(json) ? json : []));
    const areObjects = hasCellObjects(found);
    const unpacked = (areObjects ? readCellObjects : readValues)(found, text, options);
    if (keyed?.isColumnFirst) unpacked.notes.unshift("Took the outer keys for columns, as pandas writes them.");
    if (found.path.includes(0)) unpacked.notes.unshift("Read the first of its levels.");
    if (givesMeanings(options) || areObjects || !areEndpointsWalled(unpacked, found.holder))
      return withNamedEndpoints(unpacked, found.holder);
    const swapped = readValues(found, text, { ...options, wallValue: 0 });
    swapped.notes.push("Its start and its goal stand on 1, so that is the floor.");
    return withNamedEndpoints(swapped, found.holder);
  },
} satisfies Container;
