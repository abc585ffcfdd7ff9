import type { Example } from "../../contract/studio.ts";

export const EXAMPLES: Example[] = [
  {
    title: "Everywhere at once",
    caption:
      "Instead of choosing a way, keep every cell on which the walker could be. The first minute in which that cloud holds the exit is the answer.",
    source: { width: 18, height: 10, density: 0.7, seed: 5 },
    narrowSource: { width: 9, height: 8, density: 0.6, seed: 5 },
  },
  {
    title: "Waiting is the fastest move",
    caption: "The best route lets the weather go by before it sets out, and then never has to stop or turn back.",
    source: { width: 7, height: 3, density: 0.7, seed: 57 },
    view: "route",
  },
  {
    title: "A* against breadth-first",
    caption:
      "Both find the same minute. The distance still to go lets A* leave the stragglers alone, so it takes about a tenth of the states.",
    source: { width: 18, height: 10, density: 0.7, seed: 8 },
    options: { algorithm: "astar" },
    compare: [{ algorithm: "bfs" }],
  },
  {
    title: "Time as height",
    caption:
      "With a floor for each minute, moving blizzards become a fixed maze, and the route is a thread that climbs through it, there and back and there again.",
    source: { width: 14, height: 9, density: 0.7, seed: 3 },
    options: { legs: 3 },
    view: "cube",
  },
  {
    title: "No way through",
    caption:
      "One row is never clear. The weather repeats, so once a whole period brings nothing new in reach, the search may stop: that is a proof.",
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
      "A valley as large and as crowded as the puzzle's own, with all three legs. Paste your own input to see it solved.",
    source: { width: 100, height: 35, density: 0.9, seed: 1 },
    options: { legs: 3 },
  },
];
