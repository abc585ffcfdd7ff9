/** A map under the options that are set: where its cells lie, and how a unit gets from one to another. */

import { optionText } from "../../../wasm/api/engine/request.ts";
import type { AnyOptions, Point } from "../../../wasm/api/types.ts";
import { numberOf, type Size, samePoint } from "../../canvas/cells.ts";
import { type Geometry, hexagons, SQUARES } from "../../canvas/geometry.ts";
import type { Stored } from "../../contract/host.ts";
import type { Board } from "./board.ts";
import { edgeAt, groundAt, HEADINGS, type Portal, pointsIn, portalsIn, SIDES } from "./layout.ts";

const RULES =
  "start goal goals diagonal diagonalCost turnCost facing unitSize wrap hex portals terrainCosts within memoryLimitMb";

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
  /** By type of terrain; 0 where it is impassable. */
  readonly terrainCosts: (number | undefined)[] = [];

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
    let type = 0;
    for (const [, named = type, cost] of word("terrainCosts").matchAll(/(?:(\d+)=)?([^, ]+)/g)) {
      this.terrainCosts[Number(named)] = Number(cost) < Infinity ? Math.max(Number(cost), 0) : 0;
      type = Number(named) + 1;
    }
  }

  /** What this unit pays to enter a floor cell; 0 if it cannot. */
  costAt(at: Readonly<Point>): number {
    const [{ board }, { cost }] = [this, groundAt(this.board, at)];
    return board.types.size > 0
      ? (this.terrainCosts[board.types.get(numberOf(board, at)) ?? 0] ?? cost)
      : this.costFor(cost);
  }

  /** The same by a cell's own cost, where the text lists no types. */
  costFor(cost: number): number {
    return this.terrainCosts[cost > 9 || cost % 1 ? 0 : cost] ?? cost;
  }

  /** Square cells of one cost, and no rule but the usual one: what a jump table is made for. */
  get isPlain(): boolean {
    const { costs, hasArrows, barred } = this.board;
    const counts = [
      costs.length,
      barred.size,
      this.portals.length,
      this.turnCost,
      this.unitSize - 1,
      this.terrainCosts.length,
    ];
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

  /** The portal that a move uses. Between neighbours, that is one which is cheaper than the step, or has no step beside it. */
  portalOf(from: Readonly<Point>, to: Readonly<Point>): Portal | undefined {
    const portal = this.portals.find((each) => samePoint(each.from, from) && samePoint(each.to, to));
    return portal && portal.cost < this.#stepCost(from, to) ? portal : undefined;
  }

  /** Infinity where there is no step. */
  #stepCost(from: Readonly<Point>, to: Readonly<Point>): number {
    const [{ board }, step] = [this, this.stepOf(from, to)];
    const [side, { arrow }] = [HEADINGS.findIndex((heading) => samePoint(heading, step)), groundAt(board, from)];
    if (Math.hypot(...step) > 1.5 || (arrow >= 0 && arrow !== side)) return Infinity;
    if (this.geometry.corners || side >= 0)
      return side >= 0 && edgeAt(board, from, side) & 1 ? Infinity : this.costAt(to);
    const walls = +groundAt(board, [from[0], to[1]]).wall + +groundAt(board, [to[0], from[1]]).wall;
    const isAllowed = walls <= ["strict", "loose", "any"].indexOf(this.diagonal);
    return isAllowed ? this.costAt(to) * (this.diagonalCost ?? Math.SQRT2) : Infinity;
  }

  /** A path through these cells as lines of places. It breaks at a portal, and runs out to the edge where it wraps. */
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
