/** The plan, played out a step at a time. */
import type { AgentsResult } from "../../../wasm/api/kinds/agents.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { pointOf, samePoint } from "../../canvas/cells.ts";
import type { Inspection, Scene } from "../../contract/scene.ts";
import { count, place, plural } from "../../scene/wording.ts";
import type { AgentsSituation, Board } from "./board.ts";
import { groundOf } from "./drawing.ts";
import { agentOn, boardLayers, type Moment } from "./layers.ts";
import { grabAt } from "./tools.ts";
import { cellOn, guardAt, tracksOf } from "./tracks.ts";

/** How long the guards are shown for where there is no plan. */
const IDLE_STEPS = 24;

export const percent = (share: number): string => (share < 0.001 ? "under 0.1%" : `${(100 * share).toFixed(1)}%`);

/** How good the plan is, or why there is none. */
export function verdictOf(result: AgentsResult): string {
  if (result.status !== "solved") return result.reason;
  const { answer, optimal, solution, stats } = result;
  const quality = optimal
    ? "optimal"
    : `${percent(solution.gap)} above the lower bound of ${count(stats.lowerBound ?? 0)}`;
  return `The sum of costs, ${count(answer)}, is ${quality}.`;
}

/** Of the agent or the guard on a cell, or of the agent whose goal it is. */
export function linesAbout(board: Board, moment: Moment, cell: Point): string[] {
  const now = Math.round(moment.clock ?? moment.time);
  const guard = board.guards.findIndex((route) => samePoint(guardAt(route, now), cell));
  if (guard >= 0)
    return [place(cell), `Guard ${guard}, whose route takes ${plural(board.guards[guard].length, "step")}`];
  const agent = agentOn(board, moment, cell);
  if (agent < 0) return [place(cell)];
  const { start, goal } = board.agents[agent];
  return [place(cell), `Agent ${agent}, from ${place(start)} to ${place(goal)}`];
}

export function planScene({ board, result }: AgentsSituation) {
  const tracks = tracksOf(board, result);
  const makespan = result?.solution?.makespan ?? (result && board.guards.length > 0 ? IDLE_STEPS : 0);
  const travelling = (time: number) => tracks.filter((track) => track.length - 1 > time).length;

  function sentence(time: number): string {
    if (!result?.solution) return result ? verdictOf(result) : "The agents are on their starts.";
    if (time === 0 || time === makespan) return verdictOf(result);
    if (tracks.length > 1)
      return `Time ${time}: ${count(travelling(time))} of ${count(tracks.length)} agents have yet to finish.`;
    const [from, to] = [cellOn(tracks[0], time - 1), cellOn(tracks[0], time)];
    return `Time ${time}: the agent ${from === to ? "waits at" : "steps to"} ${place(pointOf(board, to))}.`;
  }

  function inspect(cell: Point, time: number): Inspection {
    const [lines, agent] = [linesAbout(board, { tracks, time }, cell), agentOn(board, { tracks, time }, cell)];
    if (agent < 0 || !result?.solution) return { lines };
    const cells = [...tracks[agent]];
    const [step, waits] = [cells.length - 1, cells.filter((each, at) => each === cells[at - 1]).length];
    return { lines: [...lines, `Finishes at time ${step}, after ${plural(waits, "wait")}`], step };
  }

  return {
    size: board,
    stepCount: makespan,
    stepName: "Time",
    stepsPerSecond: Math.max(3, Math.min(makespan / 25, 12)),
    legend: [],
    draw: groundOf(board),
    layers: boardLayers(board, (time) => ({ tracks, time })),
    explain: (time) => ({ sentence: sentence(time) }),
    frontierSize: tracks.length > 1 ? travelling : undefined,
    inspect,
    grab: (cell, time) => grabAt(board, cell, time === 0),
  } satisfies Scene;
}
