/** Changes to a problem. Each gives the new text, or undefined for none, and keeps the problem one that the core accepts. */
import { MAX_AGENTS } from "../../../wasm/api/generated/constants.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { isInside, type Size, samePoint } from "../../canvas/cells.ts";
import { type Agent, ARROWS, type Board, HEADINGS } from "./board.ts";

const headingBetween = (from: Point, to: Point) =>
  HEADINGS.findIndex((step) => samePoint(step, [to[0] - from[0], to[1] - from[1]]));

const isFreeFor = (board: Board, end: keyof Agent, cell: Point, agent = -1) =>
  board.isFloor(cell) && board.agents.every((other, index) => index === agent || !samePoint(other[end], cell));

/** A stroke as steps to the four neighbours. It goes around a wall's corner, and ends where it meets a wall. */
function stepsAlong(board: Board, cells: Point[]): Point[] {
  const walled = new Set(
    board.thinWalls.flatMap(({ cell, heading, isSolid }) => {
      const other = [cell[0] + heading[0], cell[1] + heading[1]];
      return isSolid ? [`${cell} ${other}`, `${other} ${cell}`] : [];
    }),
  );
  const isStep = (from: Point, to: Point) =>
    board.isFloor(to) && headingBetween(from, to) >= 0 && !walled.has(`${from} ${to}`);
  const steps = board.isFloor(cells[0]) ? [cells[0]] : [];
  for (const to of steps.length > 0 ? cells : []) {
    const from = steps[steps.length - 1];
    const corners: Point[] = [
      [to[0], from[1]],
      [from[0], to[1]],
    ];
    const corner = corners.find((each) => isStep(from, each) && isStep(each, to));
    if (isStep(from, to)) steps.push(to);
    else if (corner) steps.push(corner, to);
  }
  return steps;
}

export function build(board: Board, cells: Point[]): string {
  const used = new Set(
    [...board.agents.flatMap(({ start, goal }) => [start, goal]), ...board.guards.flat()].map(String),
  );
  const free = cells.filter((cell) => !used.has(String(cell)));
  return board.textWith({ sheet: board.sheet.with(free, "#") });
}

/** Walls, arrows, and any agent or guard that the stroke touches. */
export function erase(board: Board, cells: Point[]): string {
  const stroke = new Set(cells.map(String));
  const isSpared = (own: Point[]) => !own.some((cell) => stroke.has(String(cell)));
  return board.textWith({
    sheet: board.sheet.with(cells, "."),
    agents: board.agents.filter(({ start, goal }) => isSpared([start, goal])),
    guards: board.guards.filter(isSpared),
  });
}

/** From the stroke's first cell to its last that is nobody's goal. */
export function addAgent(board: Board, cells: Point[]): string | undefined {
  const [start, goal] = [cells[0], cells.findLast((cell) => isFreeFor(board, "goal", cell))];
  if (!goal || !isFreeFor(board, "start", start) || board.agents.length >= MAX_AGENTS) return undefined;
  return board.textWith({ agents: [...board.agents, { start, goal }] });
}

export function moveEnd(board: Board, agent: number, end: keyof Agent, to: Point): string | undefined {
  if (!isFreeFor(board, end, to, agent)) return undefined;
  return board.textWith({ agents: board.agents.with(agent, { ...board.agents[agent], [end]: to }) });
}

/** A stroke that ends where it began is walked as a loop, and any other there and back. */
export function addGuard(board: Board, cells: Point[]): string | undefined {
  const steps = stepsAlong(board, cells);
  if (steps.length === 0) return undefined;
  const isLoop = steps.length > 1 && samePoint(steps[0], steps[steps.length - 1]);
  const route = isLoop ? steps.slice(0, -1) : [...steps, ...steps.slice(1, -1).reverse()];
  return board.textWith({ guards: [...board.guards, route] });
}

/** Each cell of the stroke but its last can then be left only towards the next. */
export function addArrows(board: Board, cells: Point[]): string {
  const steps = stepsAlong(board, cells);
  const pointed = (sheet: Board["sheet"], to: Point, index: number) =>
    sheet.with([steps[index]], ARROWS[headingBetween(steps[index], to)]);
  return board.textWith({ sheet: steps.slice(1).reduce(pointed, board.sheet) });
}

/** Whoever would be cut off is left out, and so are the thin walls if any cells are. */
export function resized(board: Board, size: Size): string {
  const fits = (cells: Point[]) => cells.every((cell) => isInside(cell, size));
  const isCropped = size.width < board.width || size.height < board.height;
  const header = board.sheet.header.filter((line) => !isCropped || !/^; (wall|one-way|arrow) \w+: \d/.test(line));
  return board.textWith({
    sheet: board.sheet.resized(size, ".").withHeader(header),
    agents: board.agents.filter(({ start, goal }) => fits([start, goal])),
    guards: board.guards.filter(fits),
  });
}
