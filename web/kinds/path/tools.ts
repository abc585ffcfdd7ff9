/** The tools for editing a map. */
import type { AnyOptions, Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import type { Tool } from "../../contract/kind.ts";
import { onDemand } from "../../contract/on-demand.ts";
import type { Mover } from "../../contract/scene.ts";
import type { Board } from "./board.ts";
import { FIXTURES } from "./fixtures.ts";
import { Edge, type Layout } from "./layout.ts";
import { TERRAINS, terrainSwatch } from "./terrain.ts";
import { World } from "./world.ts";

export const edits = onDemand(() => import("./edits.ts"));

const onSquares = (board: Board, options: AnyOptions) => !new World({ board, options }).geometry.corners;

const placing =
  (board: Board, change: (cell: Point) => Partial<Layout>): Mover =>
  (cell) =>
    edits.now?.placing(board, change)(cell);

export const withGoal = (goals: Point[], cell: Point) => [...goals.filter((goal) => !samePoint(goal, cell)), cell];

const terrainBrushes = TERRAINS.map(
  (terrain): Tool<Board> => ({
    name: terrain.name.toLowerCase(),
    label: `${terrain.name} (cost ${terrain.cost})`,
    swatch: terrainSwatch(terrain),
    paint: (board, cells) => edits.now?.onOpenCells(() => ({ cost: terrain.cost }))(board, cells),
  }),
);

export const TOOLS: Tool<Board>[] = [
  {
    name: "wall",
    label: "Wall",
    swatch: "wall",
    paint: (board, cells) => edits.now?.build(board, cells),
    click: (board, cell) => edits.now?.unwall(board, cell),
  },
  { name: "floor", label: "Floor", swatch: "floor", paint: (board, cells) => edits.now?.erase(board, cells) },
  ...terrainBrushes.toReversed(),
  {
    name: "dearer",
    label: "Cost + 1",
    swatch: (painter) => painter.text("+1", [0, 0], { size: 0.7, bold: true }),
    paint: (board, cells) =>
      edits.now?.onOpenCells(({ cost }) => ({ cost: Math.min(Math.floor(cost) + 1, 10_000) }))(board, cells),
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
  {
    name: "thin-wall",
    ...FIXTURES.thinWall,
    applies: onSquares,
    press: (board, at) => edits.now?.edging(Edge.wall)(board, at),
  },
  {
    name: "ledge",
    ...FIXTURES.ledge,
    applies: onSquares,
    press: (board, at) => edits.now?.edging(Edge.out)(board, at),
  },
  {
    name: "one-way",
    ...FIXTURES.oneWay,
    applies: onSquares,
    isDirected: true,
    paint: (board, cells) => edits.now?.layArrows(board, cells),
    click: (board, cell) => edits.now?.onOpenCells(({ arrow }) => ({ arrow: ((arrow + 2) % 5) - 1 }))(board, [cell]),
  },
  {
    name: "portal",
    ...FIXTURES.portal,
    isDirected: true,
    paint: (board, cells) => edits.now?.openPortal(board, cells),
    // A click on an entrance adds a portal back.
    click: (board, cell) => {
      const { to } = board.portals.find(({ from }) => samePoint(from, cell)) ?? {};
      return to && edits.now?.openPortal(board, [to, cell]);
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
