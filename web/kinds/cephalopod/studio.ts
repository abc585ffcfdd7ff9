import { html } from "lit";
import type { CephalopodResult } from "../../../wasm/api/kinds/cephalopod.ts";
import type { KindStudio, Tool } from "../kind.ts";
import { type Board, setDepth, withDice, write } from "./board.ts";
import { drawDie } from "./dice.ts";
import { EXAMPLES } from "./examples.ts";
import { raceScene } from "./race-scene.ts";
import { twinsScene } from "./twins-scene.ts";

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
