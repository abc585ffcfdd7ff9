/** The start and the goal that a JSON object gives beside its grid. */
import type { Unpacked } from "../container.ts";
import { shown } from "../maps/cells.ts";
import { onlyPlacing, type Point } from "../maps/placing.ts";
import { ENDPOINT_NAMES, fieldOf, isPair, pointIn, pointOf } from "./fields.ts";

const rowsOf = ({ text }: Unpacked) => text.split("\n").filter((line) => line[0] !== ";");

/** `{ width, height, cells }` has always been a map and no more, whatever else it holds. */
const isBareMap = (holder: Record<string, unknown>) => ["width", "height", "cells"].every((name) => name in holder);

/** Whether a grid of 0 and 1 has both on walls, in whichever order a pair is read. Then 1 must be its floor. */
export function areEndpointsWalled(unpacked: Unpacked, holder: Record<string, unknown>): boolean {
  const ends = ENDPOINT_NAMES.map((each) => fieldOf(holder, each));
  if (isBareMap(holder) || ends.includes(undefined) || !unpacked.legend?.every(({ symbol }) => /^[01]$/.test(symbol)))
    return false;
  const rows = rowsOf(unpacked);
  const orders = [false, true]
    .map((rowFirst) => ends.map((end) => pointIn(end, rowFirst)).map((point) => point && rows[point.y]?.[point.x]))
    .filter((cells) => !cells.includes(undefined));
  return orders.length > 0 && orders.flat().every((cell) => cell === "#");
}

/** They are taken if the grid marks none, and they name their column and row or are open cells in one order only. */
export function withNamedEndpoints(unpacked: Unpacked, holder: Record<string, unknown>): Unpacked {
  const names = Object.keys(holder).filter((name) => ENDPOINT_NAMES.some((each) => each.test(name)));
  if (names.length === 0) return unpacked;
  const { text, notes } = unpacked;
  const rows = rowsOf(unpacked);
  const isOpen = ({ x, y }: Point) => /^[.\d]$/.test(rows[y]?.[x] ?? "");
  const ends = ENDPOINT_NAMES.map((each) => fieldOf(holder, each));
  const points = ends.every(isPair) ? (onlyPlacing(ends, isOpen) ?? []) : ends.map(pointOf);
  const [start, goal] = points.map((point) => point && isOpen(point) && `${point.x},${point.y}`);
  if (/S/.test(text) && /G/.test(text)) return unpacked;
  if (!start || !goal || isBareMap(holder) || /[SG]|^; (start|goal)/m.test(text)) {
    const note = `Ignored ${names.slice(0, 4).map(shown).join(" and ")}: give the endpoints as the options start and goal.`;
    return { ...unpacked, notes: [...notes, note] };
  }
  return {
    ...unpacked,
    text: `; start: ${start}\n; goal: ${goal}\n${text}`,
    kind: "path",
    notes: [
      ...notes.filter((note) => !note.startsWith("Found no start")),
      `Its fields give the start, ${start}, and the goal, ${goal}.`,
    ],
  };
}
