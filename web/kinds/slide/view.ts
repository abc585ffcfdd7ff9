import { nameOf } from "../../../wasm/api/kinds/slide-moves.ts";
import type { KindView, View } from "../../contract/kind.ts";
import { SearchIndex } from "../../scene/search-index.ts";
import { treeView } from "../../scene/tree-view.ts";
import { count, place, plural } from "../../scene/wording.ts";
import { Lattice } from "./lattice.ts";
import { optimalOptions, playScene } from "./play-scene.ts";
import { searchScene } from "./search-scene.ts";
import { solutionScene } from "./solution-scene.ts";
import { grabPawn, TOOLS } from "./tools.ts";
import { Tracks } from "./tracks.ts";

const SEARCH: View<Lattice, "slide", "solve"> = {
  name: "search",
  label: "Search",
  showsSearch: true,
  digests: () => [SearchIndex, Tracks],
  scene: searchScene,
};

export default {
  name: "slide",
  parse: (text) => new Lattice(text),
  views: [
    { name: "solution", label: "Solution", job: null, scene: solutionScene },
    SEARCH,
    treeView(SEARCH),
    { name: "play", label: "Play", plays: true, solves: optimalOptions, job: null, scene: playScene },
  ],
  staleLines: /^;\s*optimal\s*:.*\n/gim,
  lacks({ foxes, goals }) {
    const missing = [foxes ? [] : "a fox", goals.length ? [] : "a goal"].flat();
    return missing.length > 0 ? `Add ${missing.join(" and ")} to make this a puzzle.` : undefined;
  },
  editsAtStart: true,
  tools: TOOLS,
  grab: grabPawn,
  fillKey: (board, cell) => board.cell(cell),
  figures: (result) => [
    {
      label: result.status === "solved" && result.optimal ? "Fewest moves" : "Moves",
      value: count(result.answer ?? 0),
    },
    { label: "Positions", value: count(result.stats.states) },
  ],
  describe({ width, height, pawns, goals }) {
    const where = pawns.map(({ at }, pawn) => `${nameOf(pawns, pawn)} at ${place(at)}`);
    const targets = `${plural(goals.length, "goal")}${goals.length <= 8 ? goals.map((goal) => ` ${place(goal)}`).join(",") : ""}`;
    return `A sliding puzzle of ${width} by ${height} cells, with ${[...where, targets].join("; ")}.`;
  },
} satisfies KindView<Lattice, "slide">;
