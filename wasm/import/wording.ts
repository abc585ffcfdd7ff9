/** Values and places, as a message shows them. */
import type { Place } from "../api/input-error.ts";

/** Any value, short enough for a message. */
export function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 40 ? `${text.slice(0, 40)}...` : text;
}

/** "a, b and c", with at most `most` named. */
export function listed(words: string[], most = 6): string {
  const some = words.length > most + 1 ? [...words.slice(0, most), `${words.length - most} more`] : words;
  return some.length > 1 ? `${some.slice(0, -1).join(", ")} and ${some.at(-1)}` : some.join("");
}

/** The line and column of an index into a text. */
export function placeAt(text: string, index: number): Required<Place> {
  const lines = text.slice(0, index).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
