import { samePoint } from "../../canvas/cells.ts";
import type { KindView } from "../../contract/kind.ts";
import { SearchIndex } from "../../scene/search-index.ts";
import { place, plural } from "../../scene/wording.ts";
import { cloudScene } from "./cloud-scene.ts";
import { cubeScene } from "./cube-scene.ts";
import { figures } from "./figures.ts";
import { playScene } from "./play-scene.ts";
import { routeScene } from "./route-scene.ts";
import { searchScene } from "./search-scene.ts";
import { TOOLS, withGapMoved } from "./tools.ts";
import { Valley } from "./valley.ts";

export default {
  name: "blizzard",
  editsAtStart: true,
  parse: (text) => new Valley(text),
  views: [
    {
      name: "search",
      label: "Search",
      showsSearch: true,
      digests: ({ name: algorithm }) => (algorithm === "bitset" ? [] : [SearchIndex]),
      scene: (situation) =>
        ((situation.result?.algorithm ?? "bitset") === "bitset" ? cloudScene : searchScene)(situation),
    },
    { name: "route", label: "Route", job: null, scene: (situation) => routeScene(situation) },
    { name: "cube", label: "Time cube", readOnly: true, scene: cubeScene },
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
