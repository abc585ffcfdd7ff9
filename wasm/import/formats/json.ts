/** A grid as JSON: an object that holds its rows, `{ width, height, cells }`, an object for each cell, or a list of walls. */
import { InputError } from "../../api/input-error.ts";
import type { AnyOptions } from "../../api/types.ts";
import { type Cells, checkSides } from "../cells.ts";
import { cellsOfDrawing } from "../drawing.ts";
import { type Format, type Text, withNotes } from "../format.ts";
import { cellsOfObjects, holdsCellObjects } from "../json/cell-objects.ts";
import { endsIn, fieldOf, keyIn, SIDE_NAMES } from "../json/fields.ts";
import { findGrid, findGridInList, findTwoMatrices, type Located } from "../json/find-grid.ts";
import { keyedRows } from "../json/keyed-rows.ts";
import { placeOfPath } from "../json/place.ts";
import { cellsOfRows } from "../json/rows.ts";
import { findWallList, readWallList } from "../json/wall-list.ts";
import { integerOption, LEVEL } from "../options.ts";
import type { Steps } from "../steps.ts";
import { listed, placeAt, shown } from "../wording.ts";
import { latticeOfMatrices } from "./wall-matrices.ts";

function rowsOfFlatGrid({ path, list, holder }: Located, text: string): unknown[][] {
  const place = (name: string) => placeOfPath(text, [...path.slice(0, -1), name]);
  const [width, height] = SIDE_NAMES.map((names, axis) => {
    const name = keyIn(holder, names) ?? ["width", "height"][axis];
    const side = holder[name];
    if (typeof side !== "number") throw InputError.mismatch(`${shown(side)} as the ${name}`, "a number", place(name));
    return side;
  });
  checkSides(width, height, "a grid", () => place("width"));
  if (list.length !== width * height) {
    throw InputError.mismatch(
      `${list.length} cells`,
      `${width * height}: the width times the height`,
      placeOfPath(text, path),
    );
  }
  return Array.from({ length: height }, (_, y) => list.slice(y * width, (y + 1) * width));
}

const isStrings = (list: unknown[]): list is string[] =>
  list.every((row) => typeof row === "string") && list.some((row) => row.length > 1);

function* cellsOfList(found: Located, text: string, options: AnyOptions): Steps<Cells[]> {
  const { path, list, holder } = found;
  const [width, height] = SIDE_NAMES.map((names) => Number(fieldOf(holder, names)));
  if (holdsCellObjects(list) || (width > 1 && width * height === list.length && holdsCellObjects(list, true))) {
    return [
      yield* cellsOfObjects(
        list,
        () => rowsOfFlatGrid(found, text),
        () => placeOfPath(text, path),
      ),
    ];
  }
  if (isStrings(list)) {
    const first = placeOfPath(text, [...path, 0]).line ?? 1;
    return yield* cellsOfDrawing(
      { lines: list.map((row, y) => ({ text: row, number: first + y, offset: 0 })), isExact: true },
      options,
    );
  }
  const isFlat = path.length > 0 && !Array.isArray(list[0]);
  const placeOf = (place: number[]) =>
    placeOfPath(text, isFlat ? [...path, place[0] * width + place[1]] : [...path, ...place]);
  return [yield* cellsOfRows(isFlat ? rowsOfFlatGrid(found, text) : list, placeOf)];
}

function* read({ json: value, text }: Text, options: AnyOptions): Steps<Cells[] | undefined> {
  if (value === undefined) return undefined;
  const matrices = findTwoMatrices(value);
  if (matrices?.every((rows) => rows.flat().every((cell) => typeof cell !== "object"))) {
    const maze = yield* latticeOfMatrices([yield* cellsOfRows(matrices[0]), yield* cellsOfRows(matrices[1])]);
    if (maze) return [maze];
  }
  const level = Math.max(0, (integerOption(options, LEVEL) ?? 1) - 1);
  const named = findGrid(value, level);
  const walls = named ? undefined : findWallList(value);
  if (walls) return yield* readWallList(walls, options, () => placeOfPath(text, []));
  const keyed = named ? undefined : keyedRows(value);
  const list = keyed?.rows ?? value;
  const found = named ?? (Array.isArray(list) ? findGridInList(list, level) : undefined);
  if (level > 0 && !found?.path.includes(level))
    throw InputError.mismatch(`${level + 1} for the option level`, "one of the file's grids");
  if (!found)
    throw InputError.mismatch("JSON of an unknown shape", "a puzzle or a map", placeAt(text, text.search(/\S/)));

  const notes = [
    ...(found.path.includes(level) ? [`Read level ${level + 1} of the file.`] : []),
    ...(found.others?.length
      ? [`Read ${shown(found.path.at(-1))}, and skipped ${listed(found.others.map(shown))}.`]
      : []),
    ...(keyed?.isColumnFirst ? ["Took the outer keys for columns, as pandas writes them."] : []),
  ];
  let ends = endsIn(found.holder);
  // That shape is a map and no more, whatever else it holds.
  if (ends && ["width", "height", "cells"].every((name) => name in found.holder)) {
    notes.push("Skipped the start and goal that the file gives: give them as the options start and goal.");
    ends = undefined;
  }
  return (yield* cellsOfList(found, text, options)).map((cells) => withNotes({ ...cells, ends }, notes));
}

export const json: Format<Text> = { name: "json", label: "JSON", holdsRows: true, read };
