import { html } from "lit";
import type { CephalopodResult } from "../../../wasm/api/kinds/cephalopod.ts";
import type { Example, KindStudio, Tool } from "../kind.ts";
import { type Board, setDepth, withDice, write } from "./board.ts";
import { drawDie } from "./dice.ts";
import { raceScene } from "./race.ts";
import { twinsScene } from "./twins.ts";

const game = (depth: number, rows: string) => `${depth}\n${rows.replaceAll("/", "\n")}\n`;
const SMALL = game(5, "5 0 5/0 6 2/0 2 4");

const EXAMPLES: Example[] = [
  {
    title: "Games merge",
    caption: "Different orders of moves reach one board. Keep it once, with a count of the ways there.",
    source: SMALL,
    options: { algorithm: "layers" },
  },
  {
    title: "Remember, or count",
    caption: "Layers carry counts forwards; the memo carries sums back. Both visit the same boards.",
    source: SMALL,
    options: { algorithm: "layers" },
    compare: [{ algorithm: "memo-dfs" }],
  },
  {
    title: "Eleven captures",
    caption: "Any two or more dice that add up to 6 or less may be taken. Pick the centre to see each move's share.",
    source: game(6, "0 1 4/2 0 1/5 1 0"),
    view: "play",
  },
  {
    title: "Eight twins",
    caption: "A board turned or flipped plays the same games, so one of the eight can stand for them all.",
    source: game(12, "1 2 0/0 5 3/0 0 6"),
    view: "twins",
  },
  {
    title: "Five methods race",
    caption:
      "All get the same sum. Doubling takes the fewest rounds, yet loses by far: each round stores a list for every board.",
    source: game(13, "0 3 0/2 0 4/0 1 0"),
    view: "race",
  },
  {
    title: "The empty board",
    caption: "More than 2^64 games of 40 moves, counted on half a million boards.",
    source: game(40, "0 0 0/0 0 0/0 0 0"),
  },
];

const brush = (pips: number): Tool<Board> => ({
  name: `die-${pips}`,
  label: pips ? `Die ${pips}` : "Empty",
  swatch: (painter) => drawDie(painter, pips),
  paint: (board, cells) => withDice(board, cells, () => pips),
});

export default {
  name: "cephalopod",
  label: "Cephalopod",
  order: 5,
  hint: "Click a cell to turn its die, and − or + to change the number of moves.",
  examples: EXAMPLES,
  clear: (board) => write({ ...board, cells: board.cells.map(() => 0) }),
  tools: [0, 1, 2, 3, 4, 5, 6].map(brush),
  panels: [
    {
      title: "Depth",
      create:
        (host) =>
        ({ board }) =>
          html`<label class="row">Most moves in a game
        <input type="number" min="0" .value=${String(board.depth)}
          @change=${(event: Event) => setDepth(host, board, (event.target as HTMLInputElement).valueAsNumber)}></label>`,
    },
  ],
  views: [
    {
      name: "twins",
      label: "Twins",
      readOnly: true,
      job: () => ({ command: "twins", options: {}, traced: false }),
      scene: twinsScene,
    },
    { name: "race", label: "Race", readOnly: true, job: null, scene: raceScene },
  ],
} satisfies KindStudio<Board, CephalopodResult>;
