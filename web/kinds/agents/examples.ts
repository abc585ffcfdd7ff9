import type { Example } from "../../contract/studio.ts";
import { textOfRows } from "../../scene/sheet.ts";

const agents = (list: string) => list.split(" ").map((ends) => `; agent: ${ends}`);
const guard = (cells: string) => `; guard: ${cells}`;

const MUSEUM = textOfRows(
  ...agents("0,6>10,0"),
  guard("2,2 3,2 4,2 4,3 4,4 3,4 2,4 2,3"),
  guard("4,4 3,4 2,4 2,3 2,2 3,2 4,2 4,3"),
  guard("8,5 8,4 8,3 8,2 8,1 8,2 8,3 8,4"),
  guard("7,3 6,3 5,3 6,3"),
  "########...",
  "########.##",
  "##...#.#..#",
  "##.#.....##",
  "#....###..#",
  "#.######.##",
  "..#########",
);

const crossroads = (ends: string) =>
  textOfRows(
    ...agents(ends),
    "###...###",
    "####.####",
    "..##.##..",
    ".........",
    "..##.##..",
    "####.####",
    "###...###",
  );

export const EXAMPLES: Example[] = [
  {
    title: "A busy warehouse",
    caption: "Robots share the aisles, and never collide. Point at one to see its path, or draw a wall in its way.",
    source: { width: 26, height: 14, agentCount: 48, seed: 2 },
    narrowSource: { width: 18, height: 14, agentCount: 24, seed: 2 },
  },
  {
    title: "Past the guards",
    caption: "Each step that you take, the guards take one too. Reach the goal as soon as you can without meeting one.",
    source: MUSEUM,
    view: "play",
  },
  {
    title: "Reservations",
    caption:
      "Each agent reserves its cells at the times when it is on them. The next agent threads its path through the gaps, which are the safe intervals.",
    source: crossroads("0,2>8,2 8,4>0,4 3,0>5,6"),
    options: { algorithm: "prioritized" },
    view: "search",
  },
  {
    title: "When priorities fail",
    caption:
      "Agent 0 is planned first, and finishes in the corridor, so agent 1 has no path. CBS sends agent 0 into the alcove to let it by.",
    source: textOfRows(...agents("2,1>4,1 0,1>8,1"), "#########", ".........", "#####.###", "#########"),
    options: { algorithm: "prioritized" },
    compare: [{ algorithm: "cbs" }],
    view: "plan",
  },
  {
    title: "The constraint tree",
    caption:
      "CBS branches on each conflict: one agent or the other must keep away. Point at a node of the tree to see its paths and its conflict.",
    source: crossroads("0,3>8,4 8,2>0,3 5,0>0,4"),
    options: { algorithm: "cbs" },
    view: "search",
  },
  {
    title: "A thousand agents",
    caption: "LaCAM plans one step for all the agents at a time, so a thousand take a fraction of a second.",
    source: { width: 98, height: 62, agentCount: 1000 },
    narrowSource: { width: 74, height: 78, agentCount: 1000 },
  },
  {
    title: "Better with time",
    caption:
      "LNS replans a few agents at a time, and keeps the new paths if they cost less. The first gains are the largest.",
    source: { width: 18, height: 14, agentCount: 45, seed: 3 },
    options: { algorithm: "lns", iterations: 200 },
    view: "search",
  },
  {
    title: "Paths in time",
    caption:
      "With time as height, each path is a thread. The threads cross on the floor, but in the cube no two touch.",
    source: crossroads("0,2>8,2 3,0>5,6 8,4>0,4 3,6>5,0"),
    view: "cube",
  },
];
