import type { AnyOptions, Result } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Assignment } from "../../contract/host.ts";
import type { Job, KindView, Tool, View } from "../../contract/kind.ts";
import { logView } from "../../scene/log-view.ts";
import { SearchIndex } from "../../scene/search-index.ts";
import { treeView } from "../../scene/tree-view.ts";
import { count, plural } from "../../scene/wording.ts";
import { type Board, hexOf, LABELLED, parseBoard } from "./board.ts";
import { drawCave, groundOf } from "./cave.ts";
import { floodWork } from "./flood-work.ts";
import { Forest } from "./forest.ts";
import { forestWork } from "./forest-work.ts";
import { overviewScene } from "./overview-scene.ts";
import { pictureOf } from "./picture.ts";
import { methodOf, repairScene } from "./repair-scene.ts";
import { scanScene } from "./scan-scene.ts";

const MAZE_SEED = /^; maze seed: \d+\n/m;

const labellingJob =
  (traced: boolean) =>
  (options: AnyOptions, { algorithm }: Result<"regions">): Job<"solve"> => ({
    command: "solve",
    options: { ...options, ...LABELLED, algorithm },
    traced,
  });

/** The textbook's union-find. */
const rankedOf = ({ algorithms }: Assignment<Board, "regions">) =>
  algorithms.find(({ steps }) => steps === "ranked-forest")?.name;

const scanView = (tallied: boolean): View<Board, "regions", "solve"> => ({
  name: "search",
  label: "Scan",
  showsSearch: true,
  job: labellingJob(true),
  digests: ({ steps }) => [steps === "frontier" ? SearchIndex : Forest],
  scene(situation) {
    const [picture, steps] = [pictureOf(situation.board, situation.reply), situation.algorithm?.steps];
    if (!picture || !steps) return scanScene(situation, tallied);
    const work = steps === "frontier" ? floodWork(situation, picture) : forestWork(situation, steps, picture);
    return scanScene(situation, tallied, work, picture);
  },
});

/** Its heading has the tally. */
const TREE = { ...treeView(scanView(false)), label: "Trees" };

const OVERVIEW: View<Board, "regions", "solve"> = {
  name: "regions",
  label: "Regions",
  still: true,
  job: labellingJob(false),
  scene: overviewScene,
};

const REPAIR: View<Board, "regions", "repair"> = {
  name: "repair",
  label: "Repair",
  solves: ({ options }) => ({ ...options, ...LABELLED }),
  job({ neighbours, hex, wrap, portals, memoryLimitMb, timeLimitMs }, { answer }, { choices }) {
    const options = { method: methodOf(choices), neighbours, hex, wrap, portals, memoryLimitMb, timeLimitMs };
    return (answer ?? 0) > 1 ? { command: "repair", options, traced: false } : null;
  },
  scene: repairScene,
};

const MAZE: View<Board, "regions", "rebuildMaze"> = {
  name: "maze",
  label: "Building the maze",
  readOnly: true,
  applies: ({ sheet }) => sheet.header.some((line) => MAZE_SEED.test(`${line}\n`)),
  solves: (assignment) => ({ ...assignment.options, algorithm: rankedOf(assignment) }),
  job: () => ({ command: "rebuildMaze", options: {}, traced: true }),
  digests: () => [Forest],
  scene: (situation) => scanScene(situation, true, situation.trace.length ? forestWork(situation, "maze") : undefined),
};

const LOG = logView<Board, "regions">("regions", (situation) => ({
  ...groundOf(situation),
  stepCount: 0,
  draw: (painter) => drawCave(painter, situation.board),
}));

function drawFloor(painter: Painter): void {
  painter.square([0, 0], "muted");
  painter.square([0, 0], "floor", 0.07);
}

const TOOLS: Tool<Board>[] = [
  {
    name: "wall",
    label: "Wall",
    swatch: "wall",
    paint: ({ sheet }, cells) => sheet.with(cells, "#").text,
    click: ({ sheet }, cell) => sheet.with([cell], ".").text,
  },
  { name: "floor", label: "Floor", swatch: drawFloor, paint: ({ sheet }, cells) => sheet.with(cells, ".").text },
];

export default {
  name: "regions",
  parse: parseBoard,
  absorbs: ["walls", "wallValue"],
  staleLines: MAZE_SEED,
  views: [scanView(true), TREE, OVERVIEW, REPAIR, MAZE, LOG],
  tools: TOOLS,
  fillKey: ({ sheet }, cell) => Number(sheet.at(cell) === "#"),
  figures: ({ solution }) => [
    { label: "Regions", value: count(solution?.sizes.length ?? 0) },
    { label: "Connected", value: solution?.connected ? "yes" : "no" },
  ],
  describe(board) {
    const { width, height, sheet } = board;
    const cells = hexOf({ board, options: {} }) ? " hexagons" : "";
    const walls = sheet.count("#");
    return `A map of ${width} by ${height}${cells}, with ${plural(width * height - walls, "floor cell")} and ${plural(walls, "wall")}.`;
  },
} satisfies KindView<Board, "regions">;
