/** What the page adds to each kind and view for a newcomer: an icon, and a line on what it is for. */
import {
  Blocks,
  Box,
  Dices,
  Eye,
  FlipHorizontal2,
  Footprints,
  Gamepad2,
  type IconNode,
  ListChecks,
  Network,
  PawPrint,
  Puzzle,
  Radar,
  Route,
  Ruler,
  Shapes,
  Snowflake,
  Table,
  Timer,
  Users,
  Wind,
  Wrench,
} from "lucide";
import type { KindName } from "../../wasm/api/types.ts";

interface Guide {
  icon: IconNode;
  help?: string;
}

interface KindGuide extends Guide {
  /** What its article covers. */
  article: string;
}

const KINDS: Record<KindName, KindGuide> = {
  path: { icon: Route, help: "Find the shortest path on a map", article: "From breadth-first search to A*" },
  agents: { icon: Users, help: "Route many agents with no collisions", article: "From one guard to a warehouse" },
  blizzard: { icon: Snowflake, help: "Cross a valley of moving blizzards", article: "Searching when the walls move" },
  slide: { icon: PawPrint, help: "Slide every fox onto a star", article: "Searching a puzzle's positions" },
  regions: { icon: Shapes, help: "Find which parts of a map are connected", article: "Flood fill and union-find" },
  cephalopod: { icon: Dices, help: "Count every game of a dice puzzle", article: "Merging states that repeat" },
  puzzle: { icon: Puzzle, help: "Write the rules of your own puzzle", article: "What goes in a state" },
};

const VIEWS: Record<string, Guide> = {
  search: { icon: Radar, help: "Watch the algorithm work, step by step" },
  tree: { icon: Network, help: "The tree that the algorithm builds, beside the board" },
  solution: { icon: Footprints, help: "Replay the solution, move by move" },
  play: { icon: Gamepad2, help: "Try it yourself" },
  table: { icon: Table, help: "How JPS+ precomputes its jumps" },
  distances: { icon: Ruler, help: "The cost of the shortest path to every cell" },
  flow: { icon: Wind, help: "One search steers a whole crowd to the goal" },
  preprocessing: { icon: ListChecks, help: "Check your output for the JPS+ preprocessing puzzle" },
  runtime: { icon: ListChecks, help: "Check your output for the JPS+ runtime puzzle" },
  plan: { icon: Footprints, help: "Watch every agent follow its path" },
  route: { icon: Footprints, help: "Follow the fastest route, minute by minute" },
  cube: { icon: Box, help: "The board in 3D, with time as height" },
  regions: { icon: Shapes, help: "Each region's size, and whether two cells are connected" },
  repair: { icon: Wrench, help: "Connect the map by digging tunnels or filling pockets" },
  maze: { icon: Blocks, help: "How Kruskal's algorithm generated this maze" },
  twins: { icon: FlipHorizontal2, help: "The eight rotations and mirror images of the board" },
  race: { icon: Timer, help: "Time and memory of every algorithm on this board" },
  heuristic: { icon: ListChecks, help: "Whether your heuristic is admissible and consistent" },
};

export const kindGuide = (name: KindName): KindGuide => KINDS[name];
export const viewGuide = (name: string): Guide => VIEWS[name] ?? { icon: Eye };
