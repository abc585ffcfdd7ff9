/** The fields by which JSON gives a place or a size, under their usual names. */
import type { Ends } from "../cells.ts";
import { isRecord } from "./parse.ts";

interface Point {
  x: number;
  y: number;
}

export const keyIn = (record: Record<string, unknown>, names: RegExp): string | undefined =>
  Object.keys(record).find((key) => names.test(key));

export function fieldOf(record: Record<string, unknown>, names: RegExp): unknown {
  const key = keyIn(record, names);
  return key === undefined ? undefined : record[key];
}

export const isFlag = (value: unknown): boolean => typeof value === "boolean" || value === 0 || value === 1;

export const isIndex = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

export const AXIS_NAMES = [/^((pos_?)?x|col|column)$/i, /^((pos_?)?y|row)$/i];

/** Of an object that names its column and its row, by itself or in its position. */
export function pointOf(value: unknown): Point | undefined {
  if (!isRecord(value)) return undefined;
  const [x, y] = AXIS_NAMES.map((names) => fieldOf(value, names)).map((each) =>
    /^\d+$/.test(String(each)) ? Number(each) : each,
  );
  return isIndex(x) && isIndex(y) ? { x, y } : pointOf(fieldOf(value, /^(pos|position|coords?)$/i));
}

export const isPair = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length === 2 && value.every(isIndex);

/** Of a pair too, in the given order. */
export const pointIn = (value: unknown, rowFirst: boolean): Point | undefined =>
  isPair(value) ? { x: value[rowFirst ? 1 : 0], y: value[rowFirst ? 0 : 1] } : pointOf(value);

export const SIDE_NAMES = [
  /^((grid|maze|map|num|n)_?)?(width|w|cols|columns|ancho|largura|largeur|larghezza|breite)$/i,
  /^((grid|maze|map|num|n)_?)?(height|h|rows|alto|altura|hauteur|altezza|höhe)$/i,
];

export const ENDPOINT_NAMES = [
  /^((player|agent|robot)_?)?(start|source|entrance|entry|in[ií]cio|entrada)/i,
  /^(goal|end|exit|fin|target|dest|meta$|salida|sa[ií]da)/i,
];

/** The start and the goal that an object gives beside its grid. */
export function endsIn(holder: Record<string, unknown>): Ends | undefined {
  const ends = ENDPOINT_NAMES.map((names) => fieldOf(holder, names));
  const [start, goal] = ends.map((end) => pointIn(end, false)).map((point) => point && [point.x, point.y]);
  return (start ?? goal) && { start, goal, isColumnFirst: !ends.some(isPair) };
}
