import { MAX_SLIDE_SIDE } from "../../../wasm/api/generated/constants.ts";
import { listMoves, nameMoves } from "../../../wasm/api/kinds/slide-moves.ts";
import { toUnfox } from "../../../wasm/api/kinds/slide-unfox.ts";
import type { KindStudio } from "../../contract/studio.ts";
import { Sheet } from "../../scene/sheet.ts";
import { LESSONS } from "./examples.ts";
import type { Lattice } from "./lattice.ts";
import { LEVELS } from "./levels.ts";
import { canonicalText } from "./tools.ts";

export default {
  name: "slide",
  label: "Slide",
  about: "Foxes and monsters slide until something stops them. Stop every fox on a star, in as few moves as you can.",
  hint: "In the Solution view, drag a pawn or add a wall on an edge, and watch the solution change.",
  examples: [...LESSONS, ...LEVELS],
  clear: (board) => canonicalText(new Sheet([], []), board),
  resize: { least: 1, most: MAX_SLIDE_SIDE, apply: (board, size) => canonicalText(board.sheet, size) },
  exports: [
    {
      label: "Unfox JSON",
      fileName: "board.json",
      make: async ({ host }) => JSON.stringify(toUnfox(await host.ask("position"))),
    },
    {
      label: "Move list",
      fileName: "moves.txt",
      spoils: true,
      make({ board, result }) {
        if (!result?.solution) throw new Error("There is no solution to list.");
        return listMoves(nameMoves(board.pawns, result.solution.moves));
      },
    },
  ],
  afterGenerate: () => ({ view: "play" }),
} satisfies KindStudio<Lattice, "slide">;
