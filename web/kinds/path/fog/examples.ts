import type { Example } from "../../../contract/studio.ts";
import { textOfRows } from "../../../scene/sheet.ts";

export const FOG_EXAMPLE: Example = {
  title: "Walking in fog",
  caption:
    "The walker assumes that unseen cells are floor, and plans again whenever it sees a wall. A* starts from scratch each time; D* Lite repairs its last search.",
  source: textOfRows(
    "....................",
    "....#######.........",
    "..........#...##....",
    "..##......#....#....",
    "...#......#....#..G.",
    ".S.#......#....#....",
    "...#......#..###....",
    "..........#.........",
    "......#####...#.....",
    "..............#.....",
    "...###........####..",
    "....................",
  ),
  options: { algorithm: "astar", sight: 3, diagonal: "none" },
  compare: [{ algorithm: "dstar-lite" }],
};
