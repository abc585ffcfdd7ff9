/** What the tools do to a map. player.js loads it when a user first edits. */
import type { Point } from "../../../wasm/api/types.ts";
import { cellAt, numberOf, samePoint } from "../../canvas/cells.ts";
import type { Mover } from "../../contract/scene.ts";
import type { Board } from "./board.ts";
import { Edge, edgeAt, type Ground, groundAt, HEADINGS, type Layout, setEdge } from "./layout.ts";
import { textOf, withGround } from "./layout-text.ts";
import { along } from "./marks.ts";

export { textOfMap } from "./loaded-map.ts";

const FLOOR: Ground = { wall: false, cost: 1, arrow: -1 };

const isOpen = (board: Board, cell: Point) => !groundAt(board, cell).wall;

function among(board: Board, cells: Point[]): (cell: Point) => boolean {
  const numbers = new Set(cells.map((cell) => numberOf(board, cell)));
  return (cell) => numbers.has(numberOf(board, cell));
}

/** Such a brush goes around walls. */
export const onOpenCells =
  (change: (old: Ground) => Partial<Ground>) =>
  (board: Board, cells: Point[]): string =>
    textOf(withGround(board, cells, (old) => (old.wall ? old : { ...old, ...change(old) })));

/** It buries no endpoint, and no end of a portal. */
export function build(board: Board, cells: Point[]): string {
  const { start, goals, portals } = board;
  const isKept = among(board, [...(start ? [start] : []), ...goals, ...portals.flatMap(({ from, to }) => [from, to])]);
  const free = cells.filter((cell) => !isKept(cell));
  return textOf(withGround(board, free, (old) => (old.wall ? old : { ...FLOOR, wall: true })));
}

export function erase(board: Board, cells: Point[]): string {
  const isErased = among(board, board.portals.length > 0 ? cells : []);
  const portals = board.portals.filter(({ from, to }) => !isErased(from) && !isErased(to));
  const layout = { ...withGround(board, cells, () => FLOOR), portals, barred: new Map(board.barred) };
  for (const cell of board.barred.size > 0 ? cells : [])
    for (const side of HEADINGS.keys()) setEdge(layout, cell, side, Edge.open);
  return textOf(layout);
}

/** Puts this on the nearest side of the cell pressed, or takes it away if it is there. */
export const edging =
  (edge: number) =>
  (board: Board, at: Point): string => {
    const [cell, layout] = [cellAt(at), { ...board, barred: new Map(board.barred) }];
    const [across, down] = along(at, cell, -1).map((part) => part - 0.5);
    const side = Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down < 0 ? 0 : 2;
    setEdge(layout, cell, side, edgeAt(board, cell, side) === edge ? Edge.open : edge);
    return textOf(layout);
  };

/** Arrows follow the stroke. */
export function layArrows(board: Board, cells: Point[]): string | undefined {
  if (cells.length < 2) return undefined;
  const wayOn = (from: number) => HEADINGS.findIndex((way) => samePoint(cells[from + 1], along(cells[from], way, 1)));
  const arrowAt = (index: number) => (wayOn(index) < 0 && index > 0 ? wayOn(index - 1) : wayOn(index));
  return textOf(withGround(board, cells, (old, index) => (old.wall ? old : { ...old, arrow: arrowAt(index) })));
}

export function openPortal(board: Board, cells: Point[]): string | undefined {
  const [from, to] = [cells[0], cells[cells.length - 1]];
  if (samePoint(from, to) || !isOpen(board, from) || !isOpen(board, to)) return undefined;
  const others = board.portals.filter((each) => !samePoint(each.from, from) || !samePoint(each.to, to));
  return textOf({ ...board, portals: [...others, { from, to, cost: 1 }] });
}

/** For something that is put on a floor cell. */
export const placing =
  (board: Board, change: (cell: Point) => Partial<Layout>): Mover =>
  (cell) =>
    isOpen(board, cell) ? textOf({ ...board, ...change(cell) }) : undefined;

export const unwall = (board: Board, cell: Point): string =>
  textOf(withGround(board, [cell], (old) => ({ ...old, wall: false })));
