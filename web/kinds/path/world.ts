/** A map under the options that are set: where its cells lie, and how a unit gets from one to another. */

import { optionText } from "../../../wasm/api/engine/request.ts";
import type { AnyOptions, Point } from "../../../wasm/api/types.ts";
import { type Size, samePoint } from "../../canvas/cells.ts";
import { type Geometry, hexagons, SQUARES } from "../../canvas/geometry.ts";
import type { Stored } from "../../contract/host.ts";
import type { Board } from "./board.ts";
import { type Portal, pointsIn, portalsIn, SIDES } from "./layout.ts";

const RULES = "start goal goals diagonal diagonalCost turnCost facing unitSize wrap hex portals memoryLimitMb";

/** The options that hold whatever the algorithm. */
export const rulesIn = (options: AnyOptions): AnyOptions =>
  Object.fromEntries(Object.entries(options).filter(([name]) => RULES.split(" ").includes(name)));

/** How far from a goal the flow field goes; undefined for all the way. */
export const rangeIn = ({ range }: Stored): number | undefined =>
  Number(range) > 0 && Number(range) <= 1e9 ? Number(range) : undefined;

export class World {
  readonly board: Board;
  readonly geometry: Geometry;
  /** The part of the plane that the map covers. */
  readonly size: Size;
  readonly start: Point | undefined;
  readonly goals: Point[];
  /** The search has no goal. */
  readonly floods: boolean;
  readonly portals: Portal[];
  /** Left and right; top and bottom. */
  readonly wraps: [boolean, boolean];
  readonly diagonal: string;
  readonly diagonalCost: number | undefined;
  readonly turnCost: number;
  /** A side, or -1. */
  readonly facing: number;
  readonly unitSize: number;

  constructor({ board, options }: { board: Board; options: AnyOptions }) {
    const word = (name: string) => optionText(options[name] ?? "").toLowerCase();
    const hex = (["odd-r", "even-r", "odd-q", "even-q"] as const).find((each) => each === (word("hex") || board.hex));
    const goals = pointsIn(`${word("goals")} ${word("goal")}`);
    this.board = board;
    this.geometry = hex ? hexagons(hex) : SQUARES;
    this.size = this.geometry.plane(board);
    this.start = pointsIn(word("start"))[0] ?? board.start;
    this.goals = goals.length > 0 ? goals : board.goals;
    this.floods = word("goal") === "none";
    this.portals = options.portals === undefined ? board.portals : portalsIn(word("portals"));
    this.wraps = [/x|both/.test(word("wrap")), /y|both/.test(word("wrap"))];
    this.diagonal = word("diagonal") || (board.fourWay ? "none" : "strict");
    this.diagonalCost = Number(word("diagonalCost")) || undefined;
    this.turnCost = Number(word("turnCost")) || 0;
    this.facing = this.turnCost ? SIDES.indexOf(word("facing")) : -1;
    this.unitSize = Number(word("unitSize")) || 1;
  }

  /** Square cells of one cost, and no rule but the usual one: what a jump table is made for. */
  get isPlain(): boolean {
    const { costs, hasArrows, barred } = this.board;
    const counts = [costs.length, barred.size, this.portals.length, this.turnCost, this.unitSize - 1];
    const rules = [...counts, ...this.wraps, hasArrows, this.diagonalCost, this.geometry.corners];
    return this.diagonal === "strict" && !rules.some(Boolean);
  }

  /** Where `to` lies as seen from a neighbour: off the board, if the step is over its edge. */
  imageOf(from: Readonly<Point>, to: Readonly<Point>): Point {
    const sides = [this.board.width, this.board.height];
    const along = (axis: number) => {
      const gap = to[axis] - from[axis];
      const isOver = this.wraps[axis] && sides[axis] > 2 && Math.abs(gap) === sides[axis] - 1;
      return to[axis] - (isOver ? Math.sign(gap) * sides[axis] : 0);
    };
    return [along(0), along(1)];
  }

  /** On the plane, the way from a cell to a neighbour. */
  stepOf(from: Readonly<Point>, to: Readonly<Point>): Point {
    const [[x, y], end] = [this.geometry.place(from), this.geometry.place(this.imageOf(from, to))];
    return [end[0] - x, end[1] - y];
  }

  /** The portal that a move takes, if it is no step to a neighbour. */
  portalOf(from: Readonly<Point>, to: Readonly<Point>): Portal | undefined {
    if (this.portals.length === 0 || Math.hypot(...this.stepOf(from, to)) < 1.5) return undefined;
    return this.portals.find((portal) => samePoint(portal.from, from) && samePoint(portal.to, to));
  }

  /** A way through these cells as lines of places. It breaks at a portal, and runs out to the edge where it wraps. */
  strokesOf(cells: Point[]): Point[][] {
    const strokes: Point[][] = [];
    for (const [index, to] of cells.entries()) {
      const [from, at] = [cells[index - 1], this.geometry.place(to)];
      if (!from || this.portalOf(from, to)) strokes.push([]);
      else if (!samePoint(this.imageOf(from, to), to)) {
        const [[x, y], [across, down]] = [this.geometry.place(from), this.stepOf(from, to)];
        strokes[strokes.length - 1].push([x + across / 2, y + down / 2]);
        strokes.push([[at[0] - across / 2, at[1] - down / 2]]);
      }
      strokes[strokes.length - 1].push(at);
    }
    return strokes;
  }
}
