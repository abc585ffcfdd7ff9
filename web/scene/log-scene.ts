/** Any program's log over a map: the cells that it visits, and what it draws. Nothing here judges it. */
import { MAX_MAP_SIDE } from "../../wasm/api/generated/constants.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import type { Point, Result } from "../../wasm/api/types.ts";
import { isInside, numberOf, type Size } from "../canvas/cells.ts";
import type { Painter } from "../canvas/painter.ts";
import { pixelOf, visitedShades } from "../canvas/palette.ts";
import { platform } from "../canvas/platform.ts";
import type { Scene } from "../contract/scene.ts";
import { type LogStep, readLog } from "./log-text.ts";
import { countBelow } from "./steps.ts";
import { count, place } from "./wording.ts";

/** Older lines than these are left out, so that a frame costs the same however long the log. */
const MOST_LINES = 5000;

let lastRead: { log: string; steps: LogStep[] } | undefined;

function stepsOf(log: string): LogStep[] {
  if (lastRead?.log !== log) lastRead = { log, steps: readLog(log) };
  return lastRead.steps;
}

/** An empty map that holds every cell of the log. */
export function blankMapFor(log: string): string {
  const cells = stepsOf(log).flatMap((step) => step.cells);
  const side = (axis: number) => Math.min(MAX_MAP_SIDE, 1 + cells.reduce((most, at) => Math.max(most, at[axis]), 1));
  return `${".".repeat(side(0))}\n`.repeat(side(1));
}

/** What the log itself says: its last path, and how many visits it has. It refuses a log that cannot be drawn. */
export function resultOfLog(log: string, board: Size, kind: string): Result {
  const steps = stepsOf(log);
  for (const { verb, cells, words, line } of steps) {
    const [outside, where] = [cells.find((cell) => !isInside(cell, board)), `on line ${line} of the log`];
    const onMap = `a column and then a row, from 0,0 to ${board.width - 1},${board.height - 1}`;
    if (outside) throw InputError.mismatch(`the cell ${outside} ${where}`, onMap);
    if (verb === "paint" && !platform.isColour(words))
      throw InputError.mismatch(`the colour "${words}" ${where}`, "a CSS colour, such as gold or #39f");
  }
  const path = steps.findLast(({ verb }) => verb === "path")?.cells ?? [];
  const stats = { expanded: steps.filter(({ verb }) => verb === "visit").length, memoryBytes: 0, timeMs: 0 };
  const claim = { status: "solved", answer: Math.max(0, path.length - 1), solution: { path }, optimal: false };
  return { kind, algorithm: "log", ...claim, stats, notes: [] } as Result;
}

function sentenceOf({ verb, cells, words }: LogStep): string {
  const where = cells.length > 1 ? `${count(cells.length)} cells` : cells.map(place).join();
  const sentences = {
    visit: `Visited ${where}`,
    paint: `Painted ${where}`,
    wall: `A wall at ${where}`,
    floor: `Floor at ${where}`,
    label: `Labelled ${where}`,
    line: `A line through ${where}`,
    path: where ? `A path through ${where}` : "No path",
    clear: "Cleared the drawing",
  };
  return verb === "say" ? words : `${sentences[verb]}${words ? `: ${words}` : "."}`;
}

/** `map` is the kind's picture of the bare board. */
export function logScene(map: Scene, board: Size, log: string, { stats, answer }: Result): Scene {
  const steps = stepsOf(log);
  const indicesOf = (pattern: RegExp) => [...steps.keys()].filter((index) => pattern.test(steps[index].verb));
  const byCell = (pattern: RegExp) => {
    const all = new Map<number, number[]>();
    for (const index of indicesOf(pattern))
      for (const cell of steps[index].cells)
        if (!all.get(numberOf(board, cell))?.push(index)) all.set(numberOf(board, cell), [index]);
    return all;
  };
  const [visits, paints, walls, labels] = [/visit/, /paint/, /wall|floor/, /label/].map(byCell);
  const [clears, lines, paths, said] = [/clear/, /line/, /path/, /say/].map(indicesOf);
  /** The last of these that has happened by a step, or -1. */
  const latest = (indices: number[] | undefined, step: number) =>
    indices?.[countBelow(indices, Math.floor(step)) - 1] ?? -1;
  /** The same, unless `clear` has erased it. */
  const standing = (indices: number[] | undefined, step: number) => {
    const index = latest(indices, step);
    return index >= 0 && index > latest(clears, step) ? steps[index] : undefined;
  };

  function drawCells(painter: Painter, step: number): void {
    const [shades, cleared] = [visitedShades(painter.palette), latest(clears, step)];
    const [showsVisits, showsPaint] = ["visited", "paint"].map(painter.shows);
    painter.cells(board, (cell) => {
      const [built, painted, visited] = [walls, paints, visits].map((each) => latest(each.get(cell), step));
      const ground = steps[built]?.verb as "wall" | "floor" | undefined;
      if (showsPaint && painted > Math.max(cleared, built)) return pixelOf(steps[painted].words);
      if (showsVisits && visited > Math.max(cleared, built))
        return shades[Math.floor((visited / steps.length) * shades.length)];
      return ground ? painter.palette.pixel[ground] : 0;
    });
    painter.gridLines(board);
  }

  function drawLines(painter: Painter, step: number): void {
    const end = countBelow(lines, Math.floor(step));
    for (const index of lines.slice(Math.max(countBelow(lines, latest(clears, step)), end - MOST_LINES), end)) {
      const [points, { words }] = [steps[index].cells.map((cell) => painter.place(cell)), steps[index]];
      const [from, to] = points.slice((points.length >> 1) - 1);
      const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - painter.atLeast(0.3, 9)];
      painter.line(points, "accent", painter.atLeast(0.1, 2));
      if (words) painter.text(words, middle, { size: painter.atLeast(0.3, 11), halo: true, bold: true });
    }
  }

  function drawLabels(painter: Painter, step: number): void {
    for (const indices of labels.values()) {
      const { cells = [], words = "" } = standing(indices, step) ?? {};
      const size = painter.atLeast(Math.min(0.5, 1.6 / words.length), 10);
      if (words) painter.text(words, painter.place(cells[0]), { size, halo: true, bold: true });
    }
  }

  const figures = [
    ...(visits.size > 0 ? [{ label: "Visits", value: count(stats.expanded) }] : []),
    ...(answer ? [{ label: "Path length", value: count(answer) }] : []),
    { label: "Steps", value: count(steps.length) },
  ];
  return {
    ...map,
    stepCount: steps.length,
    figures,
    draw(painter, step) {
      map.draw(painter, 0);
      drawCells(painter, step);
    },
    layers: [
      { name: "visited", label: "Visited cells", legend: visits.size ? [{ label: "Visited", swatch: "visited" }] : [] },
      { name: "paint", label: "Painted cells" },
      {
        name: "path",
        label: "Path",
        draw: (painter, step) => painter.route(standing(paths, step)?.cells.map((cell) => painter.place(cell)) ?? []),
      },
      ...(map.layers ?? []),
      { name: "lines", label: "Lines", draw: drawLines },
      { name: "labels", label: "Labels", draw: drawLabels },
      {
        name: "current",
        label: "Current cell",
        draw(painter, step) {
          const cells = step < steps.length ? steps[Math.floor(step) - 1]?.cells : undefined;
          if (cells?.length === 1) painter.outline(cells[0], "current");
        },
      },
    ],
    marks: said.slice(0, 40).map((index) => ({ step: index + 1, label: steps[index].words })),
    explain: (step) => ({ sentence: step > 0 ? sentenceOf(steps[step - 1]) : "The log has not started." }),
    inspect(cell, step) {
      if (!isInside(cell, board)) return undefined;
      const [visited, labelled] = [visits, labels].map((each) => each.get(numberOf(board, cell)));
      const past = visited?.slice(0, countBelow(visited, step)).slice(-6) ?? [];
      const visitLines = past.map((index) => `Step ${index + 1} ${steps[index].words}`);
      return {
        lines: [place(cell), ...visitLines, standing(labelled, step)?.words ?? []].flat(),
        step: visited && visited[0] + 1,
      };
    },
  };
}
