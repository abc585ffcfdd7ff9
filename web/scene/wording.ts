/** Numbers and places as the page writes them. */
import { kebabCase } from "../../wasm/api/engine/request.ts";
import type { Point, Progress } from "../../wasm/api/types.ts";

/** "1,200". By hand, since `Intl` takes a frame's time to start. */
export const count = (value: number): string =>
  String(Number(value.toFixed(3))).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ",");
/** "1 move", "1,200 moves". */
export const plural = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;
/** A whole number as it is, any other to two decimals. */
export const amount = (value: number): string => (Number.isInteger(value) ? String(value) : value.toFixed(2));
export const place = ([x, y]: Readonly<Point>): string => `(${x}, ${y})`;

/** Browsers round their clocks to a tenth of a millisecond or more. */
export function duration(ms: number): string {
  if (ms < 0.1) return "< 0.1 ms";
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function bytes(size: number): string {
  return size < 2 ** 20 ? `${Math.ceil(size / 1024)} KB` : `${(size / 2 ** 20).toFixed(1)} MB`;
}

/** `maxMoves` as "max moves". */
export const spacedName = (name: string): string => kebabCase(name).replaceAll("-", " ");

/** Every number that a long run has reported. */
export function progressText({ memoryBytes = 0, timeMs = 0, ...rest }: Progress): string {
  const counts = Object.entries(rest).filter((entry): entry is [string, number] => typeof entry[1] === "number");
  const named = counts.map(([name, value]) => `${spacedName(name)} ${count(value)}`);
  return [...named, bytes(memoryBytes), duration(timeMs)].join(" · ");
}
