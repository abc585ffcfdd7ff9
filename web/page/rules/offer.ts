/** Offers to open a pasted grid with rules of its own, starting from those of the example that it looks most like. */
import { html, nothing, type TemplateResult } from "lit";
import { decodeText } from "../../../wasm/api/bytes/decode.ts";
import { pastedGrid, writePuzzle } from "../../../wasm/api/kinds/puzzle-text.ts";
import type { Input } from "../../../wasm/api/types.ts";
import { isPicture } from "../../../wasm/import/formats/picture.ts";
import { unexpressedBy } from "../../../wasm/import/suggestions.ts";
import { Board } from "../../kinds/puzzle/board.ts";
import { HEIGHTS, KEYS, MAZE, TILES } from "../../kinds/puzzle/example-rules.ts";
import { openText } from "../../player/opening.ts";
import type { Workspace } from "../workspace.ts";

const LONGEST_GRID = 2 ** 21;

interface Suggestion {
  text: string;
  /** What the grid seems to be, if that is something that no other kind can express. */
  looksLike?: string;
}

/** False for a link, JSON, XML or a line of words. */
export const isPlainGrid = (text: string): boolean =>
  text.length <= LONGEST_GRID &&
  !/#g\d+\.|^\s*([{<]\s*["?a-z]|\[\s*[["{]|; puzzle:)|\0/.test(text) &&
  pastedGrid(text).rows.length > 1;

/** The numbers from 1 up, once each, and a gap: with a symbol for each, and "." for the gap. */
function asTiles(rows: readonly string[]): string[] | undefined {
  const tokens = rows.map((row) => row.match(/[,\t ]\S+[,\t ]/.test(row.trim()) ? /\d+|[._]/g : /./g) ?? []);
  const tiles = tokens.map((row) =>
    row.map((token) => (Number(token) ? Number(token).toString(36).toUpperCase() : ".")),
  );
  const sorted = tiles.flat().sort().join("");
  const isWhole =
    tiles.every(({ length }) => length === tiles[0].length) && ".123456789ABCDEFGHIJKLMNO".startsWith(sorted);
  return isWhole && sorted.length >= 6 ? tiles.map((row) => row.join("")) : undefined;
}

export function suggestionFor(input: Input): Suggestion | undefined {
  if (input.length > LONGEST_GRID || (typeof input !== "string" && isPicture(input))) return undefined;
  const pasted = typeof input === "string" ? input : decodeText(input);
  if (!isPlainGrid(pasted)) return undefined;
  const grid = pastedGrid(pasted);
  const textOf = (source: string, rows = grid.rows) => writePuzzle({ ...grid, rows, language: "javascript", source });
  const tiles = grid.rows.length <= 5 ? asTiles(grid.rows) : undefined;
  if (tiles) return { text: textOf(TILES, tiles), looksLike: "a tile puzzle" };
  const looksLike = unexpressedBy([...new Board(textOf("")).counts].map(([symbol, count]) => ({ symbol, count })));
  return { text: textOf(looksLike === "heights" ? HEIGHTS : looksLike ? KEYS : MAZE), looksLike };
}

export function rulesOffer(workspace: Workspace, input: Input, onTaken = () => {}): TemplateResult | typeof nothing {
  const suggestion = suggestionFor(input);
  if (!suggestion) return nothing;
  const { text, looksLike } = suggestion;
  const take = () => {
    onTaken();
    workspace.show(openText(text, { kind: "puzzle" }));
  };
  return html`<div class="row">
    <button class=${looksLike ? "primary" : ""} @click=${take}>Open it with rules of its own</button>
    <span class="note">${looksLike ? `It looks like ${looksLike}. You get rules for that, which you can change.` : "Keep its symbols, and write code for what they mean."}</span>
  </div>`;
}
