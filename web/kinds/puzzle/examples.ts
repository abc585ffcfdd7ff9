import { type PuzzleText, writePuzzle } from "../../../wasm/api/kinds/puzzle-text.ts";
import type { Example } from "../../contract/studio.ts";
import * as rules from "./example-rules.ts";

/** The rows are separated by slashes. */
const puzzle = (source: string, rows: string, language: PuzzleText["language"] = "javascript") =>
  writePuzzle({ language, comments: [], rows: rows.split("/"), source });

const MAZE = "S...#......./.##.#.####../.#..#....#../.#.###.#.#.#/.#.....#...G";

export const EXAMPLES: (Example & { source: string })[] = [
  {
    title: "Keys and doors",
    caption:
      "Collect every key; a door opens to the key with its letter. The keys held are part of the state, so one cell can be many states.",
    source: puzzle(
      rules.KEYS,
      "###############/#b..#.....#..d#/#.#.A..#..#.#.#/#...#..#..C...#/#####..@..#####/#..a#.....#...#/#.#.#..#..B.#.#/#......#..#..c#/###############",
    ),
    narrowSource: puzzle(
      rules.KEYS,
      "###########/#b..#...#d#/#.#.A.#.C.#/#...#...###/#####.@...#/#a..#.....#/#.#...###B#/#...#.#c..#/###########",
    ),
    options: { algorithm: "bfs" },
  },
  {
    title: "Heights",
    caption:
      "From a up to z, a step may climb only one letter. Nothing about the past matters, so the state is just the cell.",
    source: puzzle(
      rules.HEIGHTS,
      "aaaaaaaaeedddddaaaa/aaaaaaaeeeeeddcddaa/aaaaaaeeellkkkkccca/aaaaaaffllllkkkkcca/aaaaaeffmmtssrkkcbc/aaaaaffmmutsrrjjjcc/SaaaaffnmuuEyqqjjbb/" +
        "aaaaaffnnnvwxpqjibb/aaaaaaggnonppqiijbb/aaaaaagggooopiiiaba/aaaaaaagggghhhiabba/aaaaaaaaghhhhhbabaa/aaaaaaaaaaaaaaaaaaa",
    ),
  },
  {
    title: "Run limits",
    caption:
      "Each digit is a cost, and you must turn after three steps in a line. So the state has the heading and the length of the run.",
    source: puzzle(
      rules.RUN_LIMITS,
      "2222424232221/3134553544232/3455557654443/2566666654544/3557779976654/3355879765642/3245787667643/3234665674323/2225556564323/1132444232111",
    ),
  },
  {
    title: "Visit every target",
    caption: "The state has a bit for each target that is left, so every new target doubles the states.",
    source: puzzle(
      rules.TARGETS,
      "*....#.......*/.###.#.####.../.#...#....#.#./.#.####.#.#.#./...#..S.#...#./.#.#.####.###./.#*#......#*../.###.####.###./......*#......",
    ),
  },
  {
    title: "Turns, and all shortest paths",
    caption: "A step costs 1 and a turn costs 10. Several paths tie, and every cell on one of them is marked.",
    source: puzzle(
      rules.TURNS,
      "###############/#............E#/#.###.#.#.#.#.#/#.....#.#...#.#/#.###.#.#.#.#.#/#.............#/#.###.#.#.#.###/#...#.......#.#/#.#.#.#.#.#.#.#/#S............#/###############",
    ),
    options: { allPaths: true },
    view: "solution",
  },
  {
    title: "Ice",
    caption:
      "You slide until a rock stops you. A move is a whole slide, so only the cells where you can stop are states.",
    source: puzzle(
      rules.ICE,
      ".......##..../..#......#.../........#..#./.......#...../.#.....G..#../............./#..#........./............./.#.........../S.#.....#....",
    ),
    options: { algorithm: "bfs" },
  },
  {
    title: "The 8-puzzle",
    caption:
      "The state is the whole board, as a string. With the tiles' distances as its heuristic, A* expands few states.",
    source: puzzle(rules.TILES, "724/5.6/831"),
    view: "solution",
  },
  {
    title: "Rush Hour",
    caption: "Slide the cars until A reaches the right edge. A slide of any length is one move.",
    source: puzzle(rules.RUSH_HOUR, ".IHHH./.IFLL./AAFG.D/BBBG.D/.KE.CC/.KEJJ."),
    options: { algorithm: "bfs" },
    view: "solution",
  },
  {
    title: "Sokoban",
    caption: "Push each box onto a dot. The boxes are sorted in the state, since it does not matter which is which.",
    source: puzzle(rules.SOKOBAN, "########/#   #  #/# $  $ #/#.## # #/#.  @  #/########"),
    options: { algorithm: "bfs" },
    view: "solution",
  },
  {
    title: "A plain maze",
    caption: "The simplest rules: a start, four moves and a goal. Change them into your own.",
    source: puzzle(rules.MAZE, MAZE),
  },
];

/** What a reader starts from in each language. The gallery leaves Python's out, since its thumbnail would load Python. */
export const STARTING_PUZZLES = {
  javascript: puzzle(rules.MAZE, MAZE),
  python: puzzle(rules.MAZE_IN_PYTHON, MAZE, "python"),
};
