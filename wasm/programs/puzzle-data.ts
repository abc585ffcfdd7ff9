/** A puzzle as plain data, for a program that does not take its moves from a problem. */
import type { Point } from "../api/types.ts";
import type { GridQuery } from "./own-grid.ts";
import { ProgramError, type ProgramInput } from "./program.ts";

const rowsOf = (text: string) => text.split("\n").filter((line) => line && !line.startsWith(";"));

/** The steps to the neighbours of a cell, which on hexagons depend on whether its row or its column is odd. */
function offsetsAt(x: number, y: number, neighbours: number, hex: string | undefined): number[][] {
  const steps = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ];
  if (!hex) return steps.slice(0, neighbours);
  const [line, axis] = hex.endsWith("r") ? [y, 0] : [x, 1];
  const shift = (line === 1) === hex.startsWith("odd") ? 1 : -1;
  return steps.filter((step, index) => index < 4 || step[axis] === shift);
}

/** Undefined for a kind that is searched. */
export function dataOf({ text, options: { kind, ...options } }: ProgramInput, source: string): object | undefined {
  if (kind === "cephalopod") {
    const [[depth], ...board] = rowsOf(text)
      .filter((line) => !line.startsWith("#"))
      .map((line) => line.split(" ").map(Number));
    return { depth, board };
  }
  if (kind !== "regions") return undefined;
  const hex = /^(odd|even)-[rq]$/i.exec(String(options.hex ?? /^; hex: (.*)/m.exec(text)?.[1]))?.[0].toLowerCase();
  if (hex && !source.includes("offsets"))
    throw new ProgramError(
      "This map is of hexagons, so the program must take a cell's neighbours from problem.offsets.",
    );
  const grid = rowsOf(text).map((row) => [...row].map((cell) => Number(cell === "#")));
  const neighbours = hex ? 6 : Number(options.neighbours ?? 4);
  const offsets = [0, 1].map((y) => [0, 1].map((x) => offsetsAt(x, y, neighbours, hex)));
  return { width: grid[0].length, height: grid.length, grid, neighbours, offsets };
}

/** Undefined unless the puzzle is a map with a goal, whose states are its cells. */
export function mapOf({
  problem,
  options,
}: ProgramInput): { width: number; height: number; goals: Point[] } | undefined {
  const check = options.kind === "path" && problem?.start.length === 2 ? problem.checkEstimates() : undefined;
  return check?.goals?.length ? { width: check.width, height: check.height, goals: check.goals } : undefined;
}

/** For a function that takes a grid, a start and a goal. */
export function fieldOf(given: ProgramInput, name: string): GridQuery {
  const [{ text, options, problem }, map] = [given, mapOf(given)];
  const rows = rowsOf(text);
  const isPlain =
    !/^; (wall|one-way|arrow|hex|portals)\b/m.test(text) &&
    ["wrap", "hex", "portals"].every((rule) => (options[rule] || "none") === "none") &&
    Number(options.unitSize ?? 1) === 1 &&
    rows.length === map?.height;
  if (!problem || !isPlain || map?.goals.length !== 1) {
    throw new ProgramError(
      `${name} takes a grid, so it needs a map of squares with one goal, and no thin walls, portals or other movement rules. ` +
        "search(problem) works on any puzzle.",
    );
  }
  const [x, y] = problem.start.flat();
  return { rows, start: [x, y], goal: map.goals[0] };
}
