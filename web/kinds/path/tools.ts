/** What the hand can do to a map. */
import type { Point } from "../../../wasm/api/types.ts";
import { cellAt, numberOf, samePoint } from "../../canvas/cells.ts";
import type { Tool } from "../../contract/kind.ts";
import type { Mover } from "../../contract/scene.ts";
import type { Board } from "./board.ts";
import { FIXTURES } from "./fixtures.ts";
import { Edge, edgeAt, type Ground, groundAt, HEADINGS, type Layout, setEdge, textOf, withGround } from "./layout.ts";
import { along } from "./marks.ts";
import { TERRAINS, terrainSwatch } from "./terrain.ts";

const FLOOR: Ground = { wall: false, cost: 1, arrow: -1 };

const isOpen = (board: Board, cell: Point) => !groundAt(board, cell).wall;
const onSquares = ({ hex }: Board) => !hex;

function among(board: Board, cells: Point[]): (cell: Point) => boolean {
  const numbers = new Set(cells.map((cell) => numberOf(board, cell)));
  return (cell) => numbers.has(numberOf(board, cell));
}

/** Such a brush goes round walls. */
const onOpenCells =
  (change: (old: Ground) => Partial<Ground>) =>
  (board: Board, cells: Point[]): string =>
    textOf(withGround(board, cells, (old) => (old.wall ? old : { ...old, ...change(old) })));

/** It buries no endpoint, and no end of a portal. */
function build(board: Board, cells: Point[]): string {
  const { start, goals, portals } = board;
  const isKept = among(board, [...(start ? [start] : []), ...goals, ...portals.flatMap(({ from, to }) => [from, to])]);
  const free = cells.filter((cell) => !isKept(cell));
  return textOf(withGround(board, free, (old) => (old.wall ? old : { ...FLOOR, wall: true })));
}

function erase(board: Board, cells: Point[]): string {
  const isErased = among(board, board.portals.length > 0 ? cells : []);
  const portals = board.portals.filter(({ from, to }) => !isErased(from) && !isErased(to));
  const layout = { ...withGround(board, cells, () => FLOOR), portals, barred: new Map(board.barred) };
  for (const cell of board.barred.size > 0 ? cells : [])
    for (const side of HEADINGS.keys()) setEdge(layout, cell, side, Edge.open);
  return textOf(layout);
}

/** Puts this on the nearest side of the cell pressed, or takes it away if it is there. */
const edging =
  (edge: number) =>
  (board: Board, at: Point): string => {
    const [cell, layout] = [cellAt(at), { ...board, barred: new Map(board.barred) }];
    const [across, down] = along(at, cell, -1).map((part) => part - 0.5);
    const side = Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down < 0 ? 0 : 2;
    setEdge(layout, cell, side, edgeAt(board, cell, side) === edge ? Edge.open : edge);
    return textOf(layout);
  };

/** Arrows follow the stroke. */
function layArrows(board: Board, cells: Point[]): string | undefined {
  if (cells.length < 2) return undefined;
  const wayOn = (from: number) => HEADINGS.findIndex((way) => samePoint(cells[from + 1], along(cells[from], way, 1)));
  const arrowAt = (index: number) => (wayOn(index) < 0 && index > 0 ? wayOn(index - 1) : wayOn(index));
  return textOf(withGround(board, cells, (old, index) => (old.wall ? old : { ...old, arrow: arrowAt(index) })));
}

function openPortal(board: Board, cells: Point[]): string | undefined {
  const [from, to] = [cells[0], cells[cells.length - 1]];
  if (samePoint(from, to) || !isOpen(board, from) || !isOpen(board, to)) return undefined;
  const others = board.portals.filter((each) => !samePoint(each.from, from) || !samePoint(each.to, to));
  return textOf({ ...board, portals: [...others, { from, to, cost: 1 }] });
}

/** For something that is put on an open cell. */
const placing =
  (board: Board, change: (cell: Point) => Partial<Layout>): Mover =>
  (cell) =>
    isOpen(board, cell) ? textOf({ ...board, ...change(cell) }) : undefined;

export const withGoal = (goals: Point[], cell: Point) => [...goals.filter((goal) => !samePoint(goal, cell)), cell];

const terrainBrushes = TERRAINS.map(
  (terrain): Tool<Board> => ({
    name: terrain.name.toLowerCase(),
    label: `${terrain.name} ${terrain.cost}`,
    swatch: terrainSwatch(terrain),
    paint: onOpenCells(() => ({ cost: terrain.cost })),
  }),
);

export const TOOLS: Tool<Board>[] = [
  {
    name: "wall",
    label: "Wall",
    swatch: "wall",
    paint: build,
    click: (board, cell) => textOf(withGround(board, [cell], (old) => ({ ...old, wall: false }))),
  },
  { name: "floor", label: "Floor", swatch: "floor", paint: erase },
  ...terrainBrushes.toReversed(),
  {
    name: "dearer",
    label: "Cost + 1",
    swatch: (painter) => painter.text("+1", [0, 0], { size: 0.7, bold: true }),
    paint: onOpenCells(({ cost }) => ({ cost: Math.min(Math.floor(cost) + 1, 10_000) })),
  },
  {
    name: "start",
    label: "Start",
    swatch: (painter) => painter.start([0, 0]),
    paint: (board, [cell]) => placing(board, (start) => ({ start }))(cell),
  },
  {
    name: "goal",
    label: "Goal",
    swatch: (painter) => painter.goal([0, 0]),
    paint: (board, [cell]) => placing(board, (goal) => ({ goals: [goal] }))(cell),
  },
  {
    name: "extra-goal",
    label: "Another goal",
    swatch(painter) {
      painter.goal([0, 0]);
      painter.text("+", [0.28, -0.25], { size: 0.8, bold: true, halo: true });
    },
    paint: (board, [cell]) => placing(board, (goal) => ({ goals: withGoal(board.goals, goal) }))(cell),
  },
  { name: "thin-wall", ...FIXTURES.thinWall, applies: onSquares, press: edging(Edge.wall) },
  { name: "ledge", ...FIXTURES.ledge, applies: onSquares, press: edging(Edge.out) },
  {
    name: "one-way",
    ...FIXTURES.oneWay,
    applies: onSquares,
    paint: layArrows,
    click: (board, cell) => onOpenCells(({ arrow }) => ({ arrow: ((arrow + 2) % 5) - 1 }))(board, [cell]),
  },
  {
    name: "portal",
    ...FIXTURES.portal,
    paint: openPortal,
    // A click on an entrance adds the way back.
    click: (board, cell) => {
      const { to } = board.portals.find(({ from }) => samePoint(from, cell)) ?? {};
      return to && openPortal(board, [to, cell]);
    },
  },
];

/** An endpoint that is shown, or the portal ends in a cell. A goal that is dropped on another merges with it. */
export function grab(board: Board, cell: Point, { start = true, goals = true } = {}): Mover | undefined {
  if (start && samePoint(board.start, cell)) return placing(board, (to) => ({ start: to }));
  const others = board.goals.filter((goal) => !samePoint(goal, cell));
  if (goals && others.length < board.goals.length) return placing(board, (to) => ({ goals: withGoal(others, to) }));
  if (!board.portals.some(({ from, to }) => samePoint(from, cell) || samePoint(to, cell))) return undefined;
  return placing(board, (place) => {
    const moved = (end: Point) => (samePoint(end, cell) ? place : end);
    return { portals: board.portals.map(({ from, to, cost }) => ({ from: moved(from), to: moved(to), cost })) };
  });
}
