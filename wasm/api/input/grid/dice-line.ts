/** Cephalopod with its nine dice on one line. */
import { filled, type Line } from "./lines.ts";

const DICE = /^\[?((?:[0-6][ ,\t]{0,2}){9})\]?$/;

/** The text with the dice in three rows, if that is what it holds. Where the kind is known, the depth may share their line. */
export function diceInRows(lines: Line[], isKnown: boolean): string | undefined {
  const texts = filled(lines).map(({ text }) => text.trim());
  const body = texts.filter((text) => text[0] !== "#");
  if (body.length > 2 || body.some((text) => text.length > 60)) return undefined;
  const [depth = "", dice = ""] = body.length === 1 && isKnown ? body[0].split(/[ ,\t]+(.*)/) : body;
  const digits = DICE.exec(dice)?.[1].match(/\d/g);
  // Nine digits over nine more are two rows of a map.
  if (!digits || !/^\d+$/.test(depth) || (depth.length === 9 && !isKnown)) return undefined;
  const rows = [0, 3, 6].map((first) => digits.slice(first, first + 3).join(" "));
  return `${[...texts.filter((text) => text[0] === "#"), depth, ...rows].join("\n")}\n`;
}
