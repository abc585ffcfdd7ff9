import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Assignment } from "../../contract/host.ts";
import type { Figure, Job, KindView, View } from "../../contract/kind.ts";
import { onDemand } from "../../contract/on-demand.ts";
import type { Scene } from "../../contract/scene.ts";
import { logView } from "../../scene/log-view.ts";
import { SearchIndex } from "../../scene/search-index.ts";
import { treeView } from "../../scene/tree-view.ts";
import { amount, count, place, plural } from "../../scene/wording.ts";
import { type Board, type PathSituation, parseBoard, type SituationAfter } from "./board.ts";
import { Footprints } from "./footprints.ts";
import { costsLayer, endpointsLayer, groundScene } from "./ground.ts";
import { groundAt } from "./layout.ts";
import { loadSearch, searchScene, tablePart } from "./search-scene.ts";
import { edits, grab, TOOLS } from "./tools.ts";
import { rangeIn, rulesIn, World } from "./world.ts";

type PathAssignment = Assignment<Board, "path">;

const fieldPart = onDemand(() => import("./field-scene.ts"));
const codingamePart = onDemand(() => import("./codingame-scene.ts"));

/** The bare map, which also stands in for a scene that is still loading. */
function mapScene(situation: PathSituation): Scene {
  const world = new World(situation);
  return { ...groundScene(world), layers: [costsLayer(world), endpointsLayer(world)] };
}

const tableScene = (situation: SituationAfter<"jumpTable">) =>
  tablePart.now?.tableScene(situation) ?? mapScene(situation);
const loadCodingame: typeof loadSearch = (...run) =>
  Promise.all([loadSearch(...run), tablePart.load(), codingamePart.load()]);
const withOutputPanel = (scene: Scene, situation: PathSituation) =>
  codingamePart.now?.withOutputPanel(scene, situation) ?? scene;

const isPlain = (board: Board, options: AnyOptions = {}) => new World({ board, options }).isPlain;

/** The algorithm chosen if it has a jump table, or else the first that has. */
function tabled({ algorithms }: PathAssignment, chosen?: string): string {
  const names = algorithms.filter(({ prepares }) => prepares.includes("jump-table")).map(({ name }) => name);
  return names.find((name) => name === chosen) ?? names[0];
}

const tableJob = (assignment: PathAssignment, chosen?: string): Job<"jumpTable"> => ({
  command: "jumpTable",
  options: {
    algorithm: tabled(assignment, chosen),
    preprocessing: true,
    memoryLimitMb: assignment.options.memoryLimitMb,
  },
  traced: true,
});

const digests = () => [SearchIndex, Footprints];

/** CodinGame's two puzzles have rules of their own, whatever options are set. */
const preprocessing: View<Board, "path", "jumpTable"> = {
  name: "preprocessing",
  label: "CodinGame",
  preferred: true,
  applies: (board) => board.codingame === "preprocessing" && isPlain(board),
  solves: (assignment) => ({ algorithm: assignment.board.goals.length > 1 ? undefined : tabled(assignment) }),
  job: (_options, _result, assignment) => tableJob(assignment),
  load: loadCodingame,
  scene: (situation) => withOutputPanel(tableScene({ ...situation, options: {} }), situation),
};

const runtime: View<Board, "path"> = {
  name: "runtime",
  label: "CodinGame",
  preferred: true,
  applies: (board) => board.codingame === "runtime" && board.goals.length === 1 && isPlain(board),
  solves: (assignment) => ({ algorithm: tabled(assignment), ties: assignment.options.ties, turns: "all" }),
  digests,
  load: loadCodingame,
  scene: (situation) => withOutputPanel(searchScene({ ...situation, options: {} }), situation),
};

const search: View<Board, "path", "solve"> = {
  name: "search",
  label: "Search",
  showsSearch: true,
  digests,
  load: loadSearch,
  scene: searchScene,
};

const table: View<Board, "path", "jumpTable"> = {
  name: "table",
  label: "Jump table",
  applies: isPlain,
  job: (_options, result, assignment) => tableJob(assignment, result.algorithm),
  load: tablePart.load,
  scene: tableScene,
};

const distances: View<Board, "path", "distances"> = {
  name: "distances",
  label: "Distances",
  still: true,
  job: (options) => ({ command: "distances", options: rulesIn(options), traced: false }),
  load: fieldPart.load,
  scene: (situation) => fieldPart.now?.distancesScene(situation) ?? mapScene(situation),
};

const flow: View<Board, "path", "flowField"> = {
  name: "flow",
  label: "Flow field",
  still: true,
  solves: ({ options, algorithms }) => ({
    ...rulesIn(options),
    turnCost: undefined,
    algorithm: algorithms.find(({ order }) => order === "cost")?.name,
  }),
  job: (options, _result, { choices }) => ({
    command: "flowField",
    options: { ...rulesIn(options), turnCost: undefined, range: rangeIn(choices) },
    traced: false,
  }),
  load: fieldPart.load,
  scene: (situation) => fieldPart.now?.flowScene(situation) ?? mapScene(situation),
};

export default {
  name: "path",
  parse: parseBoard,
  absorbs: ["start", "goal", "goals", "walls", "wallValue"],
  async complete({ start, goals, grades }, _, ask) {
    return (start && goals.length > 0) || !grades.some(Boolean) ? undefined : (await ask("place")).text;
  },
  defaults: ({ options, algorithms }) =>
    algorithms.some(({ name, solution }) => name === options.algorithm && solution === "lines")
      ? { everyCell: false }
      : {},
  textOfMap: async (map) => (await edits.load()).textOfMap(map),
  views: [preprocessing, runtime, search, distances, flow, treeView(search), table, logView("path", mapScene)],
  tools: TOOLS,
  toolsPart: edits,
  grab,
  fillKey: (board, cell) => `${board.terrain.at(cell)}${board.listed.size > 0 ? groundAt(board, cell).cost : ""}`,
  figures({ answer, solution, nearest, flooded, stats: { scanned, replans } }) {
    if (flooded) return [{ label: "Cells reached", value: count(answer ?? 0) }];
    const figures: Figure[] = [{ label: nearest ? "Cost to the nearest cell" : "Cost", value: amount(answer ?? 0) }];
    if (solution?.smoothed) figures.push({ label: "Smoothed", value: amount(solution.smoothed.length) });
    if (replans !== undefined) figures.push({ label: "Replans", value: count(replans) });
    if (scanned !== undefined) figures.push({ label: "Scanned", value: count(scanned) });
    return figures;
  },
  describe({ width, height, terrain, hex, costs, barred, hasArrows, portals, start, goals }) {
    const features = [
      plural(terrain.count("#"), "wall"),
      costs.length && "cell costs",
      barred.size && "barred sides",
      hasArrows && "one-way cells",
      portals.length && plural(portals.length, "portal"),
    ].filter(Boolean);
    const ends = `${start ? `The start is at ${place(start)}` : "There is no start"}, with ${plural(goals.length, "goal")}`;
    const first = goals.length > 0 ? `: ${goals.slice(0, 5).map(place).join(", ")}` : "";
    return `A map of ${width} by ${height}${hex ? " hexagons" : ""} with ${features.join(" and ")}. ${ends}${first}.`;
  },
} satisfies KindView<Board, "path">;
