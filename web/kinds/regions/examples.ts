import type { Example } from "../../contract/studio.ts";
import { textOfRows } from "../../scene/sheet.ts";

export const EXAMPLES: Example[] = [
  {
    title: "Is this cave connected?",
    caption:
      "Union-find scans row by row, joining each cell to its neighbours. Sets merge where passages meet, and each set that is left is a region.",
    source: { generator: "caves", width: 30, height: 17, density: 0.47, rounds: 2, seed: 1337 },
    narrowSource: textOfRows(
      "#############",
      "#...##....###",
      "#....#.....##",
      "##...##.....#",
      "###.####.#..#",
      "########.#..#",
      "#..#####...##",
      "#...##.....##",
      "#....#..#####",
      "##...####...#",
      "###.####....#",
      "#############",
    ),
    options: { algorithm: "union-find" },
  },
  {
    title: "Why ranks and compression matter",
    caption:
      "The naive forest grows into one long chain. With ranks and path compression, every cell stays a hop or two from its root.",
    source: textOfRows(
      "..#...#...#.",
      "..#...#...#.",
      "..#.......#.",
      "......##....",
      ".##...##..#.",
      "..........#.",
      "...##.......",
      "...##...#...",
    ),
    options: { algorithm: "union-find-naive" },
    compare: [{ algorithm: "union-find" }],
    view: "tree",
    show: ["tree"],
  },
  {
    title: "Watch a tree flatten",
    caption:
      "Each set is a tree. Path compression points each cell on a find's path at the root, so the next find is shorter.",
    source: textOfRows("#.....", "..#...", "##...#", "......"),
    options: { algorithm: "union-find" },
    view: "tree",
  },
  {
    title: "Joined at the last moment",
    caption:
      "The teeth of a comb look like separate regions until the scan reaches the last row. That is why sets must be able to merge.",
    source: textOfRows(...Array(6).fill("..#..#..#..#..#.."), "................."),
    options: { algorithm: "runs" },
  },
  {
    title: "Do corners count?",
    caption:
      "These rooms touch only at their corners: five regions with 4 neighbours, one with 8. Use the rule by which your player moves.",
    source: textOfRows("...###...", "...###...", "###...###", "###...###", "...###...", "...###..."),
    options: { algorithm: "flood-fill" },
    compare: [{ algorithm: "flood-fill", neighbours: 8 }],
  },
  {
    title: "A cave of hexagons",
    caption:
      "A hexagon has six neighbours and no two touch at only a corner, so there is only one rule for being connected. The scan is the same.",
    source: { generator: "caves", hex: "odd-r", width: 28, height: 19, density: 0.47, rounds: 2, seed: 2 },
    narrowSource: { generator: "caves", hex: "odd-r", width: 13, height: 14, density: 0.42, rounds: 1, seed: 2 },
    options: { algorithm: "union-find" },
  },
  {
    title: "Tunnels to every pocket",
    caption:
      "A minimum spanning tree over the regions joins them all with short tunnels. See where they would go, then apply them.",
    source: { generator: "caves", width: 56, height: 32, density: 0.52, seed: 3 },
    narrowSource: { generator: "caves", width: 28, height: 26, density: 0.54, rounds: 2, seed: 3 },
    view: "repair",
  },
  {
    title: "A maze is union-find too",
    caption:
      "Kruskal's algorithm opens a wall only if it separates two sets, so the maze is connected and has no loops.",
    source: { generator: "maze", width: 29, height: 17, seed: 7 },
    narrowSource: { generator: "maze", width: 15, height: 13, seed: 7 },
    view: "maze",
  },
];
