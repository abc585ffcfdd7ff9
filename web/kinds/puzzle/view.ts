import type { KindView, View } from "../../contract/kind.ts";
import { SearchIndex } from "../../scene/search-index.ts";
import { treeView } from "../../scene/tree-view.ts";
import { amount, count } from "../../scene/wording.ts";
import { Board } from "./board.ts";
import { heuristicScene } from "./heuristic-scene.ts";
import { StateIndex } from "./occupancy.ts";
import { playScene } from "./play-scene.ts";
import { searchScene } from "./search-scene.ts";
import { solutionScene } from "./solution-scene.ts";
import { grabSymbol, TOOLS } from "./tools.ts";

/** As many as slow rules get through in a few seconds. */
const STATES_CHECKED = 200_000;

const SEARCH: View<Board, "puzzle", "solve"> = {
  name: "search",
  label: "Search",
  showsSearch: true,
  digests: () => [SearchIndex, StateIndex],
  scene: searchScene,
};

const HEURISTIC: View<Board, "puzzle", "checkHeuristic"> = {
  name: "heuristic",
  label: "Check the heuristic",
  still: true,
  applies: (board) => board.mentions("estimate"),
  job: () => ({ command: "checkHeuristic", options: { maxStates: STATES_CHECKED }, traced: false }),
  scene: heuristicScene,
};

const PLAY: View<Board, "puzzle"> = {
  name: "play",
  label: "Play",
  plays: true,
  // The score to beat is the optimal one, which not every algorithm finds.
  solves: ({ options: { algorithm: _, ...options } }) => options,
  job: null,
  scene: playScene,
};

export default {
  name: "puzzle",
  parse: (text) => new Board(text),
  codeOf: ({ puzzle }) => ({ form: puzzle.language, source: puzzle.source }),
  views: [
    SEARCH,
    { name: "solution", label: "Solution", job: null, scene: solutionScene },
    treeView(SEARCH),
    HEURISTIC,
    PLAY,
  ],
  staleLines: /^;\s*optimal\s*:.*\n/gim,
  tools: TOOLS,
  toolsOnBar: 2,
  grab: grabSymbol,
  fillKey: (board, cell) => board.at(cell) ?? "",
  figures({ answer, solution, stats }) {
    const moves = (solution?.path.length ?? 1) - 1;
    const paths = solution?.count ?? 0;
    return [
      { label: answer === moves ? "Moves" : "Cost", value: amount(answer ?? 0) },
      ...(paths ? [{ label: "Shortest paths", value: paths < 1e15 ? count(paths) : paths.toPrecision(3) }] : []),
      ...(solution?.covered ? [{ label: "Cells on them", value: count(solution.covered.length) }] : []),
      { label: "States", value: count(stats.reached) },
    ];
  },
  describe: ({ width, height, counts }) =>
    `A grid of ${width} by ${height} cells, with rules of its own. Its symbols are ${[...counts.keys()].slice(0, 40).join(" ")}`,
} satisfies KindView<Board, "puzzle">;
