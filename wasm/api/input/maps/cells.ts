/** What the containers of maps share: the size limit, their options, and the text that they end in. */
import { InputError, type Place } from "../../input-error.ts";
import type { AnyOptions, OptionSpec } from "../../types.ts";
import { optionSpec } from "../container.ts";

/** kMaxMapSide, in core/map/map.hpp. */
export const MAX_SIDE = 8192;

export const INVERT = optionSpec({
  name: "invert",
  type: "flag",
  label: "Swap walls and floor",
  help: "Swap walls and open cells of an image or tile map",
});

/** Any value, short enough for a message. */
export function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 40 ? `${text.slice(0, 40)}...` : text;
}

export function checkSides(width: number, height: number, what: string, place?: () => Place): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw InputError.mismatch(`${what} of ${width} by ${height}`, `sides from 1 to ${MAX_SIDE}, the limit`, place?.());
  }
}

/** Flags and attributes give text, so both that and the value itself are taken. */
export function integerOption(options: AnyOptions, { name, fallback, least, most }: OptionSpec): number {
  const given = options[name] ?? fallback;
  const value = /^\d+$/.test(String(given)) ? Number(given) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw InputError.mismatch(
    `${shown(String(given))} for the option ${name}`,
    `a whole number from ${least} to ${most}`,
  );
}

export function isInverted(options: AnyOptions): boolean {
  const given = String(options.invert ?? false);
  if (given === "true" || given === "false") return given === "true";
  throw InputError.mismatch(`${shown(given)} for the option invert`, "true or false");
}

/** A picture or a tile map has no symbols. */
export function refuseSymbolOptions(options: AnyOptions, instead: string): void {
  const name = ["walls", "symbols"].find((each) => options[each]);
  if (name) throw InputError.mismatch(`the option ${name}, which is for text`, instead);
}

/** `marked` holds a byte a cell: not 0 for a wall, or for an open cell if inverted. */
export function mapText(marked: Uint8Array, width: number, inverted: boolean): string {
  const [unmarkedCode, markedCode] = [...(inverted ? "#." : ".#")].map((symbol) => symbol.charCodeAt(0));
  const text = new Uint8Array(marked.length + marked.length / width).fill(10);
  for (let cell = 0, at = 0; cell < marked.length; at++) {
    for (const end = cell + width; cell < end; cell++) text[at++] = marked[cell] ? markedCode : unmarkedCode;
  }
  return new TextDecoder().decode(text);
}
