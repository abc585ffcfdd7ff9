import { html } from "lit";
import type { Host } from "../../contract/host.ts";
import type { KindStudio } from "../../contract/studio.ts";
import { type Board, write } from "./board.ts";
import { EXAMPLES } from "./examples.ts";

function setDepth(host: Host, board: Board, input: HTMLInputElement): void {
  const depth = input.valueAsNumber;
  if (Number.isSafeInteger(depth) && depth >= 0) host.edit(write({ ...board, depth }));
  else {
    input.value = String(board.depth);
    host.say(`The depth is a whole number from 0, so it stays ${board.depth}.`);
  }
}

export default {
  name: "cephalopod",
  label: "Cephalopod",
  about:
    "An empty cell captures 2 or more dice beside it that total 6 or less, or else gets a 1. Add up every game's last board, modulo 2^30.",
  hint: "Click a cell to turn its die, and − or + to change the number of moves. In Play, try a game yourself.",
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
          @change=${(event: Event) => setDepth(host, board, event.target as HTMLInputElement)}></label>`,
    },
  ],
} satisfies KindStudio<Board, "cephalopod">;
