import { html } from "lit";
import type { KindStudio } from "../../contract/studio.ts";
import { type Board, setDepth, write } from "./board.ts";
import { EXAMPLES } from "./examples.ts";

export default {
  name: "cephalopod",
  label: "Cephalopod",
  about: "Click a cell to turn its die, and − or + to change the number of moves.",
  hint: "Click a cell to turn its die, and − or + to change the number of moves.",
  examples: EXAMPLES,
  clear: (board) => write({ ...board, cells: board.cells.map(() => 0) }),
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
} satisfies KindStudio<Board, "cephalopod">;
