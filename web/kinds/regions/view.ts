import { html } from "lit";
import type { RegionsResult } from "../../../wasm/api/kinds/regions.ts";
import type { Painter } from "../../canvas/painter.ts";
import { buildOrDig } from "../../editor/sheet.ts";
import { SearchIndex } from "../../player/search-index.ts";
import { count, plural } from "../../player/wording.ts";
import type { KindView, Scene, Tool } from "../kind.ts";
import { type Board, labellingJob, type MapSituation, parseBoard } from "./board.ts";
import { floodScene } from "./flood-scene.ts";
import { Forest } from "./forest.ts";
import { forestScene } from "./forest-scene.ts";
import type { Method } from "./forest-story.ts";
import { overviewScene } from "./overview-scene.ts";
import { bareScene, pictureOf } from "./picture.ts";
import { regionTable, verdictPanel } from "./verdict.ts";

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
    paint: ({ sheet }, cells) => sheet.with(cells, (old) => buildOrDig(old, sheet.at(cells[0]))).text,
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
      digests: ({ algorithm }) => [algorithm === "flood-fill" ? SearchIndex : Forest],
      scene: scanScene,
    },
    {
      name: "regions",
      label: "Regions",
      job: labellingJob(false),
      scene: (situation) => overviewScene(situation, pictureOf(situation)),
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
} satisfies KindView<Board, RegionsResult>;
