/** Cephalopod with its nine dice on one line. Where the kind is known, the depth may share that line. */
import type { AnyOptions } from "../../api/types.ts";
import type { Format, Puzzle, Text } from "../format.ts";
import { givesMeanings } from "../symbols-option.ts";
import { headOf } from "../text/lines.ts";

const DICE = /^\[?((?:[0-6][ ,\t]{0,2}){9})\]?$/;

function read({ lines }: Text, options: AnyOptions): Puzzle | undefined {
  const isKnown = String(options.kind).toLowerCase() === "cephalopod";
  if (!isKnown && (options.kind !== undefined || givesMeanings(options))) return undefined;
  const texts = headOf(lines).map(({ text }) => text.trim());
  const body = texts.filter((text, index) => text[0] !== "#" && (index > 0 || !/\p{L}{3}/u.test(text)));
  if (body.length > 2 || body.some((text) => text.length > 60)) return undefined;
  const [depth = "", row = ""] = body.length === 1 && isKnown ? body[0].split(/[ ,\t]+(.*)/) : body;
  const digits = DICE.exec(row)?.[1].match(/\d/g);
  // Nine digits over nine more are two rows of a map.
  if (!digits || !/^\d+$/.test(depth) || (depth.length === 9 && !isKnown)) return undefined;
  const rows = [0, 3, 6].map((first) => digits.slice(first, first + 3).join(" "));
  const text = `${[...texts.filter((line) => line[0] === "#"), depth, ...rows].join("\n")}\n`;
  return { text, notes: ["Read the line of nine dice as three rows."], kind: "cephalopod" };
}

export const dice: Format<Text> = { name: "dice", label: "A line of nine dice", read };
