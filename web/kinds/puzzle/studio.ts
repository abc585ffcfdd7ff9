import type { KindStudio } from "../../contract/studio.ts";
import type { Board } from "./board.ts";
import { EXAMPLES } from "./examples.ts";

export default {
  name: "puzzle",
  label: "Your puzzle",
  about:
    "Paste any grid and write its rules in a few lines: a start, the moves and a goal. Then watch any search solve it.",
  hint: "Change the rules and press Run, or paste a grid of your own.",
  examples: EXAMPLES,
  // A symbol that is there only once is likely to be one that the rules look for.
  clear: (board) =>
    board.filled(board, (cell) => [board.at(cell) ?? ""].find((each) => board.count(each) === 1) ?? board.floor),
  resize: { least: 1, most: 512, apply: (board, size) => board.filled(size, (cell) => board.at(cell) ?? board.floor) },
  exports: [
    { label: "The grid", fileName: "grid.txt", make: ({ board }) => `${board.puzzle.rows.join("\n")}\n` },
    { label: "The rules", fileName: "rules.txt", make: ({ board }) => board.puzzle.source },
  ],
} satisfies KindStudio<Board, "puzzle">;
