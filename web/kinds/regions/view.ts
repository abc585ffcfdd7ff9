import { html } from "lit";
import type { Painter } from "../../canvas/painter.ts";
import type { KindView, Tool } from "../../contract/kind.ts";
import type { Scene } from "../../contract/scene.ts";
import { SearchIndex } from "../../scene/search-index.ts";
import { count, plural } from "../../scene/wording.ts";
import { type Board, labellingJob, type MapSituation, parseBoard } from "./board.ts";
import { floodScene } from "./flood-scene.ts";
import { Forest } from "./forest.ts";
import { forestScene } from "./forest-scene.ts";
import type { Method } from "./forest-story.ts";
import { overviewScene } from "./overview-scene.ts";
import { bareScene, pictureOf } from "./picture.ts";
import { repairScene } from "./repair-scene.ts";
import { regionTable, verdictPanel } from "./verdict.ts";

const isMazeSeed = (line: string) => /^; maze seed: \d+$/.test(line);

function scanScene(situation: MapSituation): Scene {
  const { result, trace, board } = situation;
  if (!result || trace.length === 0) return bareScene(board);
  const picture = pictureOf(situation);
  const panel = html`${verdictPanel(situation)}${regionTable(picture)}`;
  const scene =
    result.algorithm === "flood-fill"
      ? floodScene(situation, picture)
      : forestScene(situation, result.algorithm as Method, picture);
  return situation.host.editable ? { ...scene, panel: () => panel } : scene;
}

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
  views: [
    {
      name: "search",
      label: "Scan",
      showsSearch: true,
      job: labellingJob(true),
      digests: ({ name: algorithm }) => [algorithm === "flood-fill" ? SearchIndex : Forest],
      scene: scanScene,
    },
    {
      name: "regions",
      label: "Regions",
      job: labellingJob(false),
      scene: (situation) => overviewScene(situation, pictureOf(situation)),
    },
    { name: "repair", label: "Repair", job: labellingJob(false), scene: repairScene },
    {
      name: "maze",
      label: "Building the maze",
      readOnly: true,
      applies: ({ sheet }) => sheet.header.some(isMazeSeed),
      job: () => ({ command: "rebuildMaze", options: {}, traced: true }),
      digests: () => [Forest],
      scene: (situation) => (situation.trace.length ? forestScene(situation, "maze") : bareScene(situation.board)),
    },
  ],
  tools: TOOLS,
  fillKey: ({ sheet }, cell) => Number(sheet.at(cell) === "#"),
  figures({ solution, stats: { depth, hops } }) {
    const figures = [
      { label: "Regions", value: count(solution?.sizes.length ?? 0) },
      { label: "Connected", value: solution?.connected ? "yes" : "no" },
    ];
    if (depth === undefined || hops === undefined) return figures;
    return [...figures, { label: "Tree depth", value: count(depth) }, { label: "Pointer hops", value: count(hops) }];
  },
  describe({ width, height, sheet }) {
    const walls = sheet.count("#");
    return `A map of ${width} by ${height}, with ${plural(width * height - walls, "open cell")} and ${plural(walls, "wall")}.`;
  },
} satisfies KindView<Board, "regions">;
