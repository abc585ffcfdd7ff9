import { gridlight } from "./gridlight.ts";

const open = (side) => Array.from({ length: side }, () => ".".repeat(side)).join("\n");

/** For each kind, a puzzle and options that take far more than a millisecond and a megabyte. */
export const LONG_SEARCHES = {
  path: [`S${open(1200).slice(1, -1)}G\n`, { algorithm: "dijkstra" }],
  agents: [gridlight.generate("agents", { width: 98, height: 62, agentCount: 600 }).text, { algorithm: "lacam" }],
  blizzard: [gridlight.generate("blizzard", { seed: 1, width: 120, height: 25 }).text, { algorithm: "bfs", legs: 40 }],
  slide: [`FFFMMM${open(20).slice(6, 215)}o.o.o${open(20).slice(220)}\n`, { algorithm: "bfs" }],
  regions: [
    gridlight.generate("regions", { generator: "noise", width: 1500, height: 1500 }).text,
    { algorithm: "union-find" },
  ],
  cephalopod: ["40\n0 0 0\n0 0 0\n0 0 0\n", { algorithm: "layers" }],
};
