import type { Example } from "../../../contract/studio.ts";
import { textOfRows } from "../../../scene/sheet.ts";

export const HIERARCHY_EXAMPLES: Example[] = [
  {
    title: "Sectors and entrances",
    caption:
      "HPA* searches from entrance to entrance, then refines that path inside a narrow corridor. The path may be a little longer than the shortest.",
    source: { generator: "caves", width: 72, height: 44, density: 0.42, seed: 3 },
    narrowSource: { generator: "caves", width: 32, height: 32, density: 0.42, seed: 3 },
    options: { algorithm: "hpa" },
  },
  {
    title: "Contraction hierarchy",
    caption:
      "Cells are removed one by one, and shortcuts take their place. The crossroads go last, so two searches that only climb in rank soon meet at one.",
    source: textOfRows(
      "....#.....#.....",
      ".S..#.....#.....",
      "..........#.....",
      "....#...........",
      "##.####.#####.##",
      "....#.....#.....",
      "....#.....#.....",
      "..............G.",
      "....#.....#.....",
    ),
    options: { algorithm: "ch", diagonal: "none", preprocessing: true },
  },
];
