/** The grid is edited with its own symbols. */
import type { Point } from "../../../wasm/api/types.ts";
import { isInside } from "../../canvas/cells.ts";
import type { Tool } from "../../contract/kind.ts";
import type { Mover } from "../../contract/scene.ts";
import type { Board } from "./board.ts";

const PRINTABLE = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
const SYMBOLS = new Set([..."#█⬛. ⬜", ...PRINTABLE]);
const LABELS: Record<string, string> = { " ": "Blank" };

/** A symbol that the rules name is still offered when the grid has none of it. */
const isOffered = (board: Board, symbol: string) =>
  board.count(symbol) > 0 ||
  (symbol !== " " && [`"${symbol}"`, `'${symbol}'`].some((each) => board.puzzle.source.includes(each)));

export const TOOLS = [...SYMBOLS].map(
  (symbol): Tool<Board> => ({
    name: `symbol-${symbol.charCodeAt(0)}`,
    label: LABELS[symbol] ?? `Paint ${symbol}`,
    swatch: /[#█⬛]/.test(symbol) ? "wall" : (painter) => painter.text(symbol, [0, 0], { size: 0.9, bold: true }),
    applies: (board) => isOffered(board, symbol),
    paint: (board, cells) =>
      cells.some((cell) => board.at(cell) !== symbol) ? board.with(cells.map((cell) => [cell, symbol])) : undefined,
    click: (board, cell) => (symbol === board.floor ? undefined : board.with([[cell, board.floor]])),
  }),
);

/** A symbol that the grid has only once changes places with whatever it is dragged to. */
export function grabSymbol(board: Board, from: Point): Mover | undefined {
  const symbol = board.at(from);
  if (symbol === undefined || board.count(symbol) > 1) return undefined;
  return (to) =>
    isInside(to, board)
      ? board.with([
          [from, board.at(to) ?? board.floor],
          [to, symbol],
        ])
      : undefined;
}
