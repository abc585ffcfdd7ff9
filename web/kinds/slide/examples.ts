/** Boards that each make one point. */
import type { Example } from "../../contract/studio.ts";
import { LEVELS } from "./levels.ts";

export const LESSONS: Example[] = [
  {
    title: "Your move",
    caption:
      "Nothing stops the fox on its star, yet. Try it yourself, then see Solution, and Search for how it is found.",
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
      "The shortest way moves both monsters, only to give the foxes something to stop against. Drag any pawn to see the plan change.",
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
    title: "A bound saves work",
    caption:
      "A fox needs at least the moves that it would need if it could stop anywhere. Knowing only that, A* stores a fraction of the positions that breadth-first search does.",
    source: LEVELS[4].source,
    compare: [{ algorithm: "bfs" }],
  },
  {
    title: "Depth first wanders",
    caption: "Depth-first search does find a way, but it takes dozens of moves where four are enough.",
    source: LEVELS[1].source,
    options: { algorithm: "dfs" },
    compare: [{ algorithm: "bfs" }],
  },
  {
    title: "Nothing to stop on",
    caption:
      "A lone fox crosses this star but never rests there, and the search proves it. Click the left edge of the star to add a wall.",
    source: "F....\n.....\n.o...\n....#\n",
  },
];
