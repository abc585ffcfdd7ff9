import type { KindView, Tool, View } from "../../contract/kind.ts";
import { count, plural } from "../../scene/wording.ts";
import { type Board, cellAt, parse, withDice } from "./board.ts";
import { drawDie } from "./dice.ts";
import { playScene } from "./play-scene.ts";
import { raceScene } from "./race-scene.ts";
import { searchScene } from "./search-scene.ts";
import { twinsScene } from "./twins-scene.ts";

const brush = (pips: number): Tool<Board> => ({
  name: `die-${pips}`,
  label: pips ? `Die ${pips}` : "Empty",
  swatch: (painter) => drawDie(painter, pips),
  paint: (board, cells) => withDice(board, cells, () => pips),
});

const TWINS: View<Board, "cephalopod", "twins"> = {
  name: "twins",
  label: "Symmetries",
  readOnly: true,
  job: () => ({ command: "twins", options: {}, traced: false }),
  scene: twinsScene,
};

export default {
  name: "cephalopod",
  parse,
  absorbs: ["depth"],
  staleLines: /^# Expected:.*\n/gm,
  views: [
    { name: "search", label: "Count", showsSearch: true, scene: searchScene },
    { name: "play", label: "Play", plays: true, readOnly: true, job: null, scene: playScene },
    TWINS,
    { name: "race", label: "Race", readOnly: true, job: null, scene: raceScene },
  ],
  tools: [
    {
      name: "turn",
      label: "Turn",
      swatch(painter) {
        drawDie(painter, 2, [0, 0], 0.65);
        drawDie(painter, 3, [0.35, 0.35], 0.65);
      },
      press: (board, at) => withDice(board, [at], (pips) => (pips + 1) % 7),
    },
    ...[0, 1, 2, 3, 4, 5, 6].map(brush),
  ],
  toolsOnBar: 2,
  fillKey: (board, cell) => board.cells[cellAt(cell)],
  figures({ answer, solution, stats }) {
    const figures = [
      { label: "Sum", value: String(answer) },
      { label: "Table hits", value: count(stats.tableHits) },
    ];
    if (solution?.games) {
      figures.push(
        { label: "Games", value: BigInt(solution.games).toLocaleString("en-US") },
        { label: "Final boards", value: count(solution.finalBoards ?? 0) },
      );
    }
    return figures;
  },
  describe: ({ cells, depth }) =>
    `A Cephalopod board of three by three, played for up to ${plural(depth, "move")}. ` +
    `Its dice by row, with 0 for an empty cell: ${[0, 3, 6].map((at) => cells.slice(at, at + 3).join(" ")).join("; ")}.`,
} satisfies KindView<Board, "cephalopod">;
