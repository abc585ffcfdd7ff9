import type { Example } from "../../contract/studio.ts";
import { textOfRows } from "../../scene/sheet.ts";
import { FOG_EXAMPLE } from "./fog/examples.ts";
import { HIERARCHY_EXAMPLES } from "./hierarchies/examples.ts";
import { MOVEMENT_EXAMPLES } from "./movement-examples.ts";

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

const SMALL_HALLS = textOfRows(
  "....#........",
  "....#......G.",
  "....#..####..",
  ".......#.....",
  ".......#.....",
  "##..#..#..###",
  "....#..#.....",
  "....#..#.....",
  "....#..###...",
  "....#........",
  ".S..#####..#.",
  "...........#.",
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
    title: "A* heads for the goal",
    caption:
      "A* always expands the cell with the lowest cost so far plus heuristic, so it leans towards the goal and still finds the shortest path.",
    source: HALLS,
    narrowSource: SMALL_HALLS,
    options: { algorithm: "astar" },
  },
  {
    title: "Across country",
    caption: "A step costs 0.5 on the road, 5 in the forest and 9 in the river, so the shortest path uses the bridge.",
    source: textOfRows(
      "; cost 0.5: 2,10 2,11 2,12 2-17,13 17,12 17,11 17-21,10 21,9 21,8 21,7 21,6 21,5",
      "225555222...399993..222555",
      "255555522...399933...22555",
      "25555552...3399932.....255",
      "2255522....399933222....22",
      ".22222....3399932555222...",
      ".........339999325555.2..G",
      "...##....399993325555.2...",
      "...##....399993225555.2...",
      "........3339993222552.2...",
      "..S....22339993322222.....",
      "......2222339993..........",
      ".....225522339933......##.",
      ".....255552239933......##.",
      "..........................",
      "222....22222339993....2222",
      "55222222555223999933222555",
    ),
    options: { algorithm: "astar" },
  },
  {
    title: "A flood with no goal",
    caption:
      "Breadth-first search spreads in rings, and each cell remembers where it came from. Follow the arrows from any cell to get back to the start.",
    source: HALLS,
    narrowSource: SMALL_HALLS,
    options: { algorithm: "bfs", diagonal: "none", goal: "none" },
  },
  {
    title: "A* against Dijkstra",
    caption:
      "Both find the same cost. Dijkstra knows nothing of where the goal is, and spreads evenly in every direction.",
    source: HALLS,
    narrowSource: SMALL_HALLS,
    options: { algorithm: "astar" },
    compare: [{ algorithm: "dijkstra" }],
  },
  {
    title: "Greedy search is fooled",
    caption:
      "Greedy search heads straight for the goal, into the trap, and keeps the detour. A* also counts the cost so far.",
    source: TRAP,
    options: { algorithm: "greedy" },
    compare: [{ algorithm: "astar" }],
  },
  {
    title: "An inadmissible heuristic",
    caption:
      "dx + dy overestimates when a diagonal step costs only 1.41, so A* returns a longer path. Try max(dx, dy), which is admissible.",
    source: textOfRows(
      "...........",
      ".S#........",
      "..#........",
      "..#........",
      "..#........",
      "..#........",
      "...###...G.",
      "...........",
    ),
    own: { form: "estimate", source: "dx + dy\n", judgedAs: "astar" },
    compare: [{ algorithm: "astar" }],
  },
  {
    title: "A* floods the rooms that JPS+ jumps",
    caption:
      "On open ground many paths are equally short. JPS+ tries just one of them, and stops only where a wall ends.",
    source: HALLS,
    narrowSource: SMALL_HALLS,
    options: { algorithm: "astar" },
    compare: [{ algorithm: "jps+" }],
  },
  {
    title: "Why JPS+ keeps a table",
    caption:
      "JPS expands few cells, but scans many to find them. JPS+ looks each jump up, and goal bounds drop most of those.",
    source: HALLS,
    narrowSource: SMALL_HALLS,
    options: { algorithm: "jps" },
    compare: [{ algorithm: "jps+" }, { algorithm: "jps+bb" }],
  },
  {
    title: "Landmarks see around corners",
    caption:
      "The distance from a few far cells to everywhere is known beforehand. The difference of two such distances is a heuristic that accounts for the walls.",
    source: HALLS,
    narrowSource: SMALL_HALLS,
    options: { algorithm: "alt", diagonal: "none" },
    compare: [{ algorithm: "astar" }],
  },
  {
    title: "Building the jump table",
    caption: "Jump points first, then straight sweeps, then diagonal ones. Point at a cell to see its eight rays.",
    source: YARD,
    options: { algorithm: "jps+" },
    view: "table",
  },
  {
    title: "A longer path can be cheaper",
    caption:
      "Each step has the cost of the cell that it enters. Breadth-first search counts only steps, and wades through the lake.",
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
    title: "No path",
    caption: "When the frontier is empty, there is no path. The crosses mark the fewest walls that would have to go.",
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
  FOG_EXAMPLE,
  ...MOVEMENT_EXAMPLES,
  ...HIERARCHY_EXAMPLES,
];
