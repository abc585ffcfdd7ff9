/** The layers that every view has, from what a scene says is happening at each step. */
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, pointOf, samePoint } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer } from "../../contract/scene.ts";
import type { Board } from "./board.ts";
import { colourOf, drawAgents, drawGoals, drawGuard, drawPatrol } from "./drawing.ts";
import { cellOn, guardAt, placeOn, type Track } from "./tracks.ts";

/** With more agents than this, only the paths that stand out are drawn. */
const MOST_PATHS = 12;

export interface Moment {
  /** By agent. */
  tracks: Track[];
  /** Along the tracks. It may be fractional. */
  time: number;
  /** The guards' time, where that differs. */
  clock?: number;
  /** The agents whose paths stand out. The others are faint. */
  focus?: number[];
}

/** The agent on a cell; or else the one whose goal it is; or -1. */
export function agentOn(board: Board, { tracks, time }: Moment, cell: Readonly<Point>): number {
  const [number, now] = [numberOf(board, cell), Math.round(time)];
  const there = tracks.findIndex((track) => cellOn(track, now) === number);
  return there >= 0 ? there : board.agents.findIndex(({ goal }) => samePoint(goal, cell));
}

/** A little off the middle of its cells, so that paths along the same cells all show. */
export function lineOf(board: Board, track: Track, agent: number): Point[] {
  const shift = board.agents.length > 1 ? (((agent * 3) % 5) - 2) * 0.07 : 0;
  return Array.from(track, (cell) => pointOf(board, cell).map((side) => side + shift) as Point);
}

/** With a ring on its start, and one wherever it waits. */
function drawPath(painter: Painter, board: Board, track: Track, agent: number): void {
  const [line, colour, width] = [lineOf(board, track, agent), colourOf(painter, agent), painter.atLeast(0.14, 2.2)];
  painter.line(line, "floor", 1.7 * width);
  painter.line(line, colour, width);
  for (const [time, place] of line.entries()) {
    if (time > 0 && track[time] !== track[time - 1]) continue;
    painter.disc(place, 1.5 * width, colour);
    if (time > 0) painter.disc(place, 0.8 * width, "floor");
  }
}

/** `marks` lies over the paths, and under the agents. */
export function boardLayers(
  board: Board,
  momentAt: (step: number, part?: number) => Moment,
  ...marks: Layer[]
): Layer[] {
  const goals = board.agents.map(({ goal }) => goal);
  const shown = (painter: Painter, step: number) => {
    const moment = momentAt(step, painter.part);
    const pointed = painter.pointer && painter.part === undefined ? agentOn(board, moment, painter.pointer) : -1;
    const focus = pointed >= 0 ? [pointed] : goals.length === 1 ? [0] : (moment.focus ?? []);
    return { ...moment, focus };
  };
  /** Faintly, and then those in focus. */
  const drawAll = (painter: Painter, places: Point[], focus: number[], draw: typeof drawAgents, strength = 1) => {
    painter.context.globalAlpha = strength * (focus.length > 0 ? 0.4 : 1);
    draw(painter, places);
    painter.context.globalAlpha = 1;
    if (focus.length > 0)
      draw(
        painter,
        places.map((place, agent) => (focus.includes(agent) ? place : undefined)),
      );
  };
  return [
    {
      name: "patrols",
      label: "The guards' routes",
      draw(painter) {
        for (const route of board.guards) drawPatrol(painter, route);
      },
    },
    {
      name: "goals",
      label: "Goals",
      legend: [{ label: "Goal", swatch: (painter) => drawGoals(painter, [[0, 0]]) }],
      draw: (painter, step) =>
        drawAll(painter, goals, shown(painter, step).focus, drawGoals, goals.length > MOST_PATHS ? 0.45 : 1),
    },
    {
      name: "paths",
      label: "Paths",
      draw(painter, step) {
        const { tracks, focus } = shown(painter, step);
        painter.context.globalAlpha = focus.length > 0 ? 0.3 : 0.6;
        for (const [agent, track] of tracks.length > MOST_PATHS ? [] : tracks.entries())
          painter.line(lineOf(board, track, agent), colourOf(painter, agent), painter.atLeast(0.07, 1.2));
        painter.context.globalAlpha = 1;
        for (const agent of focus) drawPath(painter, board, tracks[agent], agent);
      },
    },
    ...marks,
    {
      name: "guards",
      label: "Guards",
      legend: board.guards.length > 0 ? [{ label: "Guard", swatch: (painter) => drawGuard(painter, [0, 0]) }] : [],
      draw(painter, step) {
        const { time, clock = time } = momentAt(step, painter.part);
        for (const route of board.guards) {
          const [from, to] = [0, 1].map((later) => guardAt(route, Math.floor(clock) + later));
          drawGuard(painter, guardAt(route, clock), [to[0] - from[0], to[1] - from[1]]);
        }
      },
    },
    {
      name: "agents",
      label: "Agents",
      legend: [{ label: "Agent", swatch: (painter) => drawAgents(painter, [[0, 0]]) }],
      draw(painter, step) {
        const { tracks, time, focus } = shown(painter, step);
        drawAll(
          painter,
          tracks.map((track) => placeOn(board, track, time)),
          focus,
          drawAgents,
        );
      },
    },
  ];
}
