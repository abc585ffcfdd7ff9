/** Drawing a board: each tool gives the new text. */

import { MAX_PAWNS } from "../../../wasm/api/generated/constants.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import { samePoint } from "../../canvas/cells.ts";
import type { Tool } from "../../contract/kind.ts";
import type { LegendEntry, Mover } from "../../contract/scene.ts";
import { Sheet } from "../../scene/sheet.ts";
import { drawEdge, FOX_SIGN, GOAL_SIGN, MONSTER_SIGN, ONE_WAY_SIGN } from "./drawing.ts";
import { isGoal, type Lattice, spotOf } from "./lattice.ts";

/** A press farther than this from every edge is not meant for one. */
const REACH = 0.35;

/** The pawn in a cell, as "F" or "M"; "." for none. */
const pawnIn = (symbol: string) => (/[fm]/i.test(symbol) ? symbol.toUpperCase() : ".");
const symbolOf = (pawn: string, goal: boolean) => (!goal ? pawn : pawn === "." ? "o" : pawn.toLowerCase());

/**
 * The canonical text of a board of this size whose inside is what `sheet` has: framed, and with no edge beside a solid
 * cell.
 */
export function canonicalText(sheet: Sheet, { width, height }: Size): string {
  const symbolAt = ([x, y]: Point) => {
    const [column, row] = [x % 2, y % 2];
    const old = x < sheet.width - 1 && y < sheet.height - 1 ? sheet.rows[y][x] : undefined;
    if (column === row) return column ? (old ?? ".") : "+";
    if (x === 0 || y === 0 || x === 2 * width || y === 2 * height) return row ? "|" : "-";
    return [-1, 1].some((way) => sheet.at([x + way * row, y + way * column]) === "#") ? " " : (old ?? " ");
  };
  return Sheet.filled({ width: 2 * width + 1, height: 2 * height + 1 }, symbolAt, sheet.header).text;
}

function edited(board: Lattice, sheet: Sheet): string | undefined {
  return sheet.text === board.sheet.text || sheet.find("FMfm").length > MAX_PAWNS
    ? undefined
    : canonicalText(sheet, board);
}

/** A stroke always builds, and a click on what it paints takes that away. */
function brush(
  sign: LegendEntry,
  has: (old: string) => boolean,
  put: (old: string, on: boolean) => string,
): Tool<Lattice> {
  const set = (board: Lattice, cells: Point[], on: boolean) =>
    edited(
      board,
      board.sheet.with(cells.map(spotOf), (old) => (has(old) === on ? old : put(old, on))),
    );
  return {
    ...sign,
    name: sign.label.toLowerCase(),
    paint: (board, cells) => set(board, cells, true),
    click: (board, cell) => set(board, [cell], false),
  };
}

const pawnBrush = (sign: LegendEntry, pawn: string) =>
  brush(
    sign,
    (old) => pawnIn(old) === pawn,
    (old, on) => symbolOf(on ? pawn : ".", isGoal(old)),
  );

/** Each press on an edge gives it the next symbol of its cycle. */
function edgeTool(sign: LegendEntry, upright: string, level: string): Tool<Lattice> {
  return {
    ...sign,
    name: sign.label.toLowerCase(),
    press(board, [x, y]) {
      const [across, down] = [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
      if (Math.min(across, down) > REACH) return undefined;
      const cycle = across < down ? upright : level;
      const spot: Point =
        across < down ? [2 * Math.round(x), 2 * Math.floor(y) + 1] : [2 * Math.floor(x) + 1, 2 * Math.round(y)];
      const text = canonicalText(
        board.sheet.with([spot], (old) => cycle[(cycle.indexOf(old) + 1) % cycle.length]),
        board,
      );
      return text === canonicalText(board.sheet, board) ? undefined : text;
    },
  };
}

export const TOOLS: Tool<Lattice>[] = [
  edgeTool({ label: "Wall", swatch: (painter) => drawEdge(painter, [0, 0], "|") }, "| ", "- "),
  brush(GOAL_SIGN, isGoal, (old, on) => symbolOf(pawnIn(old), on)),
  edgeTool(ONE_WAY_SIGN, ">< ", "v^ "),
  brush(
    { label: "Solid", swatch: "wall" },
    (old) => old === "#",
    (old, on) => (pawnIn(old) !== "." ? old : on ? "#" : "."),
  ),
  pawnBrush(FOX_SIGN, "F"),
  pawnBrush(MONSTER_SIGN, "M"),
  {
    name: "erase",
    label: "Erase",
    swatch: "floor",
    paint: (board, cells) => edited(board, board.sheet.with(cells.map(spotOf), ".")),
  },
];

export function grabPawn(board: Lattice, from: Point): Mover | undefined {
  const pawn = pawnIn(board.cell(from));
  if (pawn === ".") return undefined;
  return (to: Point) => {
    if (samePoint(to, from)) return board.sheet.text;
    if (!".o".includes(board.cell(to))) return undefined;
    const lifted = board.sheet.with([spotOf(from)], (old) => symbolOf(".", isGoal(old)));
    return edited(
      board,
      lifted.with([spotOf(to)], (old) => symbolOf(pawn, isGoal(old))),
    );
  };
}

/** A pawn is picked up where it stands in the picture, or where it began. Where it is put down is its new start. */
export function grabShown(board: Lattice, places: Point[], cell: Point): Mover | undefined {
  return grabPawn(board, board.pawns[places.findIndex((at) => samePoint(at, cell))]?.at ?? cell);
}
