import type { Example } from "../../contract/studio.ts";

export const EXAMPLES: Example[] = [
  {
    title: "Everywhere at once",
    caption:
      "The search tracks every cell that the walker could be on. The answer is the first minute at which that frontier includes the exit.",
    source: { width: 18, height: 10, density: 0.7, seed: 5 },
    narrowSource: { width: 9, height: 8, density: 0.6, seed: 5 },
  },
  {
    title: "Waiting is the fastest move",
    caption: "The fastest route waits for the blizzards to pass, and then never has to stop or turn back.",
    source: { width: 7, height: 3, density: 0.7, seed: 57 },
    view: "route",
  },
  {
    title: "A* against breadth-first",
    caption:
      "Both find the same time. With the distance to the exit as its heuristic, A* expands about a tenth as many states.",
    source: { width: 18, height: 10, density: 0.7, seed: 8 },
    options: { algorithm: "astar" },
    compare: [{ algorithm: "bfs" }],
  },
  {
    title: "Time as height",
    caption:
      "With one floor for each minute, the moving blizzards become a fixed 3D maze. The route climbs through it to the exit, back, and to the exit again.",
    source: { width: 14, height: 9, density: 0.7, seed: 3 },
    options: { legs: 3 },
    view: "cube",
  },
  {
    title: "No way through",
    caption:
      "One row is never clear. The blizzards repeat, so when a whole cycle reaches no new cell, the search has proved that there is no route.",
    source: "#.########\n#.>..<.v.#\n#..^..<..#\n#>>>>>>>>#\n#.<...^..#\n########.#\n",
  },
  {
    title: "Two steps forward, one back",
    caption:
      "Walk it yourself. Sometimes the only safe cell is behind you, and you may pass straight through a blizzard that comes towards you.",
    source: { width: 7, height: 3, density: 0.7, seed: 39 },
    view: "play",
  },
  {
    title: "Full size",
    caption:
      "A valley as large and as crowded as Advent of Code's, with all three trips. Paste your own input to see it solved.",
    source: { width: 100, height: 35, density: 0.9, seed: 1 },
    options: { legs: 3 },
  },
];
