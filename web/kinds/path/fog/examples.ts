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
    "...#......#....#....",
    "...#......#....#....",
    "...#......#..###....",
    ".S........#.......G.",
    "......#####...#.....",
    "..............#.....",
    "...###........####..",
    "....................",
  ),
  options: { algorithm: "astar", sight: 2 },
  compare: [{ algorithm: "dstar-lite" }],
};
