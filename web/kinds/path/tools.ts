import type { Point } from "../../../wasm/api/types.ts";
import { cellAt, samePoint } from "../../canvas/cells.ts";
import { cssOf } from "../../canvas/palette.ts";
import type { KindView, Tool } from "../../contract/kind.ts";
import { type Board, textOf } from "./board.ts";
import { groundPixel } from "./ground.ts";

type Change = (old: string, first: string | undefined) => string;

/** No brush buries an endpoint. */
const brush =
  (change: Change): Tool<Board>["paint"] =>
  (board, cells) => {
    const { terrain, start, goals } = board;
    const free = cells.filter((cell) => ![start, ...goals].some((end) => samePoint(end, cell)));
    return textOf({ ...board, terrain: terrain.with(free, (old) => change(old, terrain.at(cells[0]))) });
  };

export const costBrush = (name: string, label: string, sign: string, change: Change): Tool<Board> => ({
  name,
  label,
  paint: brush(change),
  swatch(painter) {
    painter.square([0, 0], cssOf(groundPixel(painter.palette.pixel.floor, Number(sign) || 2, painter)));
    painter.text(sign, [0, 0], { size: 0.8, bold: true });
  },
});

/** For a tool that puts an endpoint on an open cell. */
export const placing =
  (change: (board: Board, cell: Point) => Partial<Board>) =>
  (board: Board, at: Point): string | undefined => {
    const cell = cellAt(at);
    return (board.terrain.at(cell) ?? "#") === "#" ? undefined : textOf({ ...board, ...change(board, cell) });
  };

export const withGoal = (goals: Point[], cell: Point) => [...goals.filter((goal) => !samePoint(goal, cell)), cell];

const placeStart = placing((_, start) => ({ start }));

export const TOOLS: Tool<Board>[] = [
  {
    name: "wall",
    label: "Wall",
    swatch: "wall",
    paint: brush(() => "#"),
    click: (board, cell) => brush((old) => old.replace("#", "."))?.(board, [cell]),
  },
  { name: "floor", label: "Floor", swatch: "floor", paint: brush(() => ".") },
  costBrush("mud", "Cost 3", "3", () => "3"),
  costBrush("bog", "Cost 9", "9", () => "9"),
  { name: "start", label: "Start", swatch: (painter) => painter.start([0, 0]), press: placeStart },
  {
    name: "goal",
    label: "Goal",
    swatch: (painter) => painter.goal([0, 0]),
    press: placing((_, goal) => ({ goals: [goal] })),
  },
];

/** A goal that is dropped on another merges with it. */
export const grab: KindView<Board>["grab"] = (board, cell) => {
  if (samePoint(board.start, cell)) return (to) => placeStart(board, to);
  const others = board.goals.filter((goal) => !samePoint(goal, cell));
  if (others.length === board.goals.length) return undefined;
  return (to) => placing(() => ({ goals: withGoal(others, to) }))(board, to);
};
