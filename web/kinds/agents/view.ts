import type { AgentsResult } from "../../../wasm/api/kinds/agents.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Job, KindView, View } from "../../contract/kind.ts";
import { onDemand, type Part } from "../../contract/on-demand.ts";
import type { Scene } from "../../contract/scene.ts";
import { count, plural } from "../../scene/wording.ts";
import { type AgentsSituation, Board } from "./board.ts";
import { percent, planScene } from "./plan-scene.ts";
import { edits, grabAt, TOOLS } from "./tools.ts";

/** The plans of more agents than this come as one typed array, which leaves the worker far faster. */
const MOST_UNPACKED = 64;

const search = onDemand(() => import("./search-scene.ts"));
const cube = onDemand(() => import("./cube-scene.ts"));
const play = onDemand(() => import("./play-scene.ts"));

/** Until its part has loaded, a view shows the plain board. */
const loading = (
  part: Part<{ scene(situation: AgentsSituation): Scene }>,
): Pick<View<Board, "agents">, "load" | "scene"> => ({
  load: () => part.load(),
  scene: (situation) => part.now?.scene(situation) ?? planScene({ ...situation, result: null }),
});

/** A run of LNS that the clock or the automatic choice ended is repeated by its count of iterations. */
function sameRun(options: AnyOptions, { algorithm, stats: { iterations } }: AgentsResult): Job<"solve"> {
  const repeated = iterations === undefined ? {} : { iterations, timeLimitMs: undefined };
  return { command: "solve", options: { ...options, algorithm, ...repeated, packed: true }, traced: true };
}

export default {
  name: "agents",
  editsAtStart: true,
  staleLines: /^;\s*sum of costs\s*:.*\n/gim,
  parse: Board.parse,
  lacks: ({ agents }) =>
    agents.length > 0 ? undefined : "Add an agent: choose Agent, and drag from its start to its goal.",
  defaults: ({ board }) => (board.agents.length > MOST_UNPACKED ? { packed: true } : {}),
  views: [
    { name: "plan", label: "Plan", job: null, scene: planScene },
    { name: "search", label: "Search", showsSearch: true, job: sameRun, ...loading(search) },
    { name: "cube", label: "Time cube", readOnly: true, job: null, ...loading(cube) },
    {
      name: "play",
      label: "Play",
      plays: true,
      readOnly: true,
      applies: ({ agents }) => agents.length === 1,
      job: null,
      ...loading(play),
    },
  ],
  tools: TOOLS,
  toolsPart: edits,
  grab: (board, cell) => grabAt(board, cell, true),
  fillKey: (board, cell) => board.sheet.at(cell) ?? "",
  figures: ({ answer, solution, stats }) =>
    solution
      ? [
          { label: "Sum of costs", value: count(answer) },
          { label: "Makespan", value: count(solution.makespan) },
          { label: "Lower bound", value: count(stats.lowerBound ?? 0) },
          { label: "Gap", value: solution.gap ? percent(solution.gap) : "none" },
        ]
      : [],
  describe: ({ width, height, agents, guards }) =>
    `A map of ${width} by ${height} cells with ${plural(agents.length, "agent")} and ${plural(guards.length, "guard")}.`,
} satisfies KindView<Board, "agents">;
