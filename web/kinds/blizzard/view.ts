import { samePoint } from "../../canvas/cells.ts";
import type { KindView, View } from "../../contract/kind.ts";
import { SearchIndex } from "../../scene/search-index.ts";
import { treeView } from "../../scene/tree-view.ts";
import { place, plural } from "../../scene/wording.ts";
import { cloudScene } from "./cloud-scene.ts";
import { Clouds } from "./clouds.ts";
import { cubeScene } from "./cube-scene.ts";
import { figures } from "./figures.ts";
import { playScene } from "./play-scene.ts";
import { routeScene } from "./route-scene.ts";
import { searchScene, stateByState } from "./search-scene.ts";
import { TOOLS, withGapMoved } from "./tools.ts";
import { Valley } from "./valley.ts";

const SEARCH: View<Valley, "blizzard", "solve"> = {
  name: "search",
  label: "Search",
  showsSearch: true,
  digests: ({ steps }) => [steps === "frontier" ? SearchIndex : Clouds],
  scene: (situation) => (situation.algorithm?.steps === "frontier" ? searchScene : cloudScene)(situation),
};

export default {
  name: "blizzard",
  editsAtStart: true,
  staleLines: /^;\s*part [12]\s*:.*\n/gim,
  parse: (text) => new Valley(text),
  views: [
    SEARCH,
    { name: "route", label: "Route", job: null, scene: (situation) => routeScene(situation) },
    {
      name: "cube",
      label: "Time cube",
      readOnly: true,
      digests: ({ steps }) => (steps === "layers" ? [Clouds] : []),
      scene: cubeScene,
    },
    { ...treeView(SEARCH), solves: stateByState },
    { name: "play", label: "Play", plays: true, readOnly: true, job: null, scene: playScene },
  ],
  tools: TOOLS,
  grab(valley, cell) {
    const gap = [valley.entrance, valley.exit].find((each) => samePoint(each, cell));
    return gap && (([x]) => withGapMoved(valley, gap, x));
  },
  fillKey: (valley, cell) => (valley.isInside(cell) ? (valley.sheet.at(cell) as string) : "outside"),
  figures,
  describe({ sheet, width, height, entrance, exit }) {
    const blizzards = plural(sheet.rows.join("").replace(/[#.]/g, "").length, "blizzard");
    return `A walled valley of ${width} by ${height} cells with ${blizzards}. The entrance is at ${place(entrance)} and the exit at ${place(exit)}.`;
  },
} satisfies KindView<Valley, "blizzard">;
