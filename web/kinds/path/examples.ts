import type { Example } from "../../contract/studio.ts";
import { textOfRows } from "../../scene/sheet.ts";

const HALLS = textOfRows(
  "..........#.............#.........",
  "..........#.......................",
  "..........#....####.........#.....",
  "...####...#.......#.....#...#.....",
  "......#...........#.....#...#..G..",
  "......#...........#.....#...#.....",
  "......#...#.......#.....##########",
  "..........#.......#.....#.........",
  "..........#....####.....#.........",
  "####..#####.............#...##....",
  "..........#.............#...##....",
  "..........#####...#######.........",
  "..........#.............#.........",
  "....##....#.............#.....##..",
  "....##..........#.............##..",
  "................#.................",
  "..........#.....#####...#.........",
  "..S.......#.............#.........",
  "..........#.............#.........",
  "..........#.............#.........",
);

const TRAP = textOfRows(
  "....................",
  "......#########.....",
  "..............#.....",
  "..............#.....",
  "..............#.....",
  ".S............#...G.",
  "..............#.....",
  "..............#.....",
  "..............#.....",
  "......#########.....",
  "....................",
);

const YARD = textOfRows(
  "...........",
  "..##....#.G",
  "..##....#..",
  "........#..",
  "....###....",
  "S...#......",
  "....#......",
);

export const EXAMPLES: Example[] = [
  {
    title: "A* feels its way",
    caption:
      "A* always takes the cell whose cost so far plus estimate is lowest, so it leans towards the goal and still finds the shortest path.",
    source: HALLS,
    options: { algorithm: "astar" },
  },
  {
    title: "A* against Dijkstra",
    caption:
      "Both find the same cost. Dijkstra knows nothing of where the goal is, and spreads evenly in every direction.",
    source: HALLS,
    options: { algorithm: "astar" },
    compare: [{ algorithm: "dijkstra" }],
  },
  {
    title: "Greedy is fooled",
    caption:
      "Greedy search heads straight for the goal, into the trap, and keeps the detour. A* also counts the cost so far.",
    source: TRAP,
    options: { algorithm: "greedy" },
    compare: [{ algorithm: "astar" }],
  },
  {
    title: "A* floods the rooms that JPS+ jumps",
    caption:
      "On open ground many paths are equally short. JPS+ tries just one of them, and stops only where a wall ends.",
    source: HALLS,
    options: { algorithm: "astar" },
    compare: [{ algorithm: "jps+" }],
  },
  {
    title: "Why JPS+ keeps a table",
    caption:
      "JPS queues few cells, but scans many to find them. JPS+ looks each jump up, and goal bounds drop most of those.",
    source: HALLS,
    options: { algorithm: "jps" },
    compare: [{ algorithm: "jps+" }, { algorithm: "jps+bb" }],
  },
  {
    title: "Building the jump table",
    caption: "Jump points first, then straight sweeps, then diagonal ones. Point at a cell to see its eight rays.",
    source: YARD,
    options: { algorithm: "jps+" },
    view: "table",
  },
  {
    title: "The long way is cheaper",
    caption: "A step costs what its cell does. Breadth-first search counts only steps, and wades through the marsh.",
    source: textOfRows(
      "......33333.........",
      ".....3399933........",
      "....339999933.......",
      ".S..339999933.....G.",
      "....339999933.......",
      "....339999933..##...",
      ".....33999933..##...",
      "......333333........",
      "....................",
      "....................",
    ),
    options: { algorithm: "astar" },
    compare: [{ algorithm: "bfs" }],
  },
  {
    title: "No way through",
    caption: "When the frontier runs out there is no path. The crosses mark the fewest walls that would have to go.",
    source: textOfRows(
      "........####......",
      "..S......###......",
      "..........###.....",
      "...##......##.....",
      "...##.....####....",
      ".........####...G.",
      ".......#####......",
      "......#####.......",
    ),
    options: { algorithm: "astar" },
  },
];
