/** The ways in which JSON says which sides of a cell are shut, or which are open. The outer wall later tells the two apart. */

import { fieldOf, isFlag, pointOf } from "./fields.ts";
import { isRecord } from "./parse.ts";

/** Clockwise from the north, which is the lowest bit. */
const NAMES = ["north|n|top|up|u", "east|e|right|r", "south|s|bottom|down|d", "west|w|left|l"];
const STEPS = ["0,-1", "1,0", "0,1", "-1,0"];
const WORDS = NAMES.map((names) => new RegExp(`^(${names})$`, "i"));
const FIELDS = NAMES.map((names) => new RegExp(`^(has|is|can)?_?(wall|open|go)?_?(${names})_?(wall|open)?$`, "i"));
const FLAG_HOLDER = /wall|side|border|edge|passage|door/i;
const LIST_HOLDER = /wall|side|border|edge|passage|door|move|direction|exits|opening|neighbou?r|link|connect|adjacent/i;

function bitsOf(sides: number[]): number | undefined {
  return sides.includes(-1) ? undefined : sides.reduce((bits, side) => bits | (1 << side), 0);
}

/** Four in a list, or a field for each. */
function bitsOfFlags(value: unknown): number | undefined {
  const flags = isRecord(value) ? FIELDS.map((names) => fieldOf(value, names)) : value;
  const areFour = Array.isArray(flags) && flags.length === 4 && flags.every(isFlag);
  return areFour ? bitsOf(flags.flatMap((flag, side) => (flag ? side : []))) : undefined;
}

/** `"NE"`, `"up, left"`, a list of such names, or a list of the neighbours' places. */
function bitsOfList(value: unknown, cell: unknown): number | undefined {
  const items =
    typeof value === "string" ? (value.match(/north|east|south|west|top|bottom|up|down|left|right|\w/gi) ?? []) : value;
  if (!Array.isArray(items) || items.length > 4) return undefined;
  const [here, sideOfName] = [pointOf(cell), (name: string) => WORDS.findIndex((word) => word.test(name))];
  return bitsOf(
    items.map((item) => {
      const there = pointOf(item);
      if (here && there) return STEPS.indexOf(`${there.x - here.x},${there.y - here.y}`);
      return typeof item === "string" ? sideOfName(item) : -1;
    }),
  );
}

/** A cell's sides as the bits of a number, if it has a flag for each. */
export const flaggedSidesOf = (cell: unknown): number | undefined =>
  bitsOfFlags(cell) ?? bitsOfFlags(isRecord(cell) && fieldOf(cell, FLAG_HOLDER));

/** The same, if it lists some of them. */
export const listedSidesOf = (cell: unknown): number | undefined =>
  bitsOfList(isRecord(cell) && fieldOf(cell, LIST_HOLDER), cell);
