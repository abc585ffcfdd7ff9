import type { Example } from "../../contract/studio.ts";

const game = (depth: number, rows: string) => `${depth}\n${rows.replaceAll("/", "\n")}\n`;
const SMALL = game(5, "5 0 5/0 6 2/0 2 4");
const SMALLER = game(4, "6 0 6/0 2 2/4 6 1");

export const EXAMPLES: Example[] = [
  {
    title: "Games merge",
    caption:
      "Different orders of moves reach the same board. The search stores it once, with the number of ways to reach it.",
    source: SMALL,
    narrowSource: SMALLER,
    options: { algorithm: "layers" },
  },
  {
    title: "Layers or memoisation",
    caption: "Layers pass counts forwards, and a memoised search passes sums back. Both expand the same boards.",
    source: SMALL,
    narrowSource: SMALLER,
    options: { algorithm: "layers" },
    compare: [{ algorithm: "memo-dfs" }],
  },
  {
    title: "Eleven captures",
    caption:
      "Any two or more dice that add up to 6 or less can be captured. Pick the centre to see what each move adds to the sum.",
    source: game(6, "0 1 4/2 0 1/5 1 0"),
    view: "play",
  },
  {
    title: "Eight symmetries",
    caption: "A rotated or mirrored board has the same games, so the search needs only one of the eight.",
    source: game(12, "1 2 0/0 5 3/0 0 6"),
    view: "twins",
  },
  {
    title: "Five algorithms race",
    caption:
      "All get the same sum. Doubling needs the fewest rounds but is by far the slowest, since each round stores a list for every board.",
    source: game(13, "0 3 0/2 0 4/0 1 0"),
    view: "race",
  },
  {
    title: "The empty board",
    caption: "More than 2^64 games of 40 moves, counted on half a million boards.",
    source: game(40, "0 0 0/0 0 0/0 0 0"),
  },
];
