/** Boards that each make one point. */
import type { Example } from "../../contract/studio.ts";
import { LEVELS } from "./levels.ts";

export const LESSONS: Example[] = [
  {
    title: "Your move",
    caption:
      "Nothing stops the fox on its star yet. Try it yourself, then open the Solution and Search views to see how it is solved.",
    source: `; optimal: 4
+-+-+-+-+-+-+
|F . . . .|.|
+ + + + + + +
|. . . . . .|
+ + +-+ + + +
|# . . . o .|
+ + + + + + +
|. . . . .|.|
+ + + + + + +
|. . . # . .|
+ + + + + + +
|M .|. . . .|
+-+-+-+-+-+-+
`,
    view: "play",
  },
  {
    title: "Monsters make good walls",
    caption:
      "The shortest solution moves both monsters, only to give the foxes something to stop against. Drag any pawn to see the plan change.",
    source: `; optimal: 9
+-+-+-+-+-+-+-+-+-+
|. . . . . . . . .|
+ + + + + + + + + +
|.|. . o<. . . M .|
+v+ + + + + + + +-+
|.|. F . . . o . .|
+ + + + + + + + + +
|. . . F . # M . .|
+ +v+^+ + + + + + +
|. . . . . . . . .|
+ + + + + + + + + +
|# . . . . . . . .|
+-+-+-+-+-+-+-+-+-+
`,
  },
  {
    title: "A heuristic saves work",
    caption:
      "The heuristic counts the moves that a fox would need if it could stop anywhere. With it, A* stores far fewer positions than breadth-first search.",
    source: LEVELS[4].source,
    compare: [{ algorithm: "bfs" }],
  },
  {
    title: "Depth first wanders",
    caption: "Depth-first search finds a solution, but one with dozens of moves where four are enough.",
    source: LEVELS[1].source,
    options: { algorithm: "dfs" },
    compare: [{ algorithm: "bfs" }],
  },
  {
    title: "Nothing to stop on",
    caption:
      "A lone fox crosses this star but can never stop there, and the search proves it. Add a wall on the left edge of the star.",
    source: "F....\n.....\n.o...\n....#\n",
  },
];
