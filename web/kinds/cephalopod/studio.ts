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
    host.say(`The depth must be a whole number, 0 or more, so it stays ${board.depth}.`);
  }
}

export default {
  name: "cephalopod",
  label: "Cephalopod",
  about:
    "A new die captures 2 or more neighbours that total 6 or less, or else shows a 1. Add up the final boards of all games, modulo 2^30.",
  hint: "Use the Turn tool to change a die, and − or + to change the number of moves. The Play view lets you try a game yourself.",
  examples: EXAMPLES,
  checksOwnCount: true,
  clear: (board) => write({ ...board, cells: board.cells.map(() => 0) }),
  panels: [
    {
      title: "Depth",
      create:
        (host) =>
        ({ board }) =>
          html`<label class="field"><span>Most moves in a game</span>
        <input type="number" min="0" .value=${String(board.depth)}
          @change=${(event: Event) => setDepth(host, board, event.target as HTMLInputElement)}></label>`,
    },
  ],
} satisfies KindStudio<Board, "cephalopod">;
