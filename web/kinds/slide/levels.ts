/** Twelve levels of rising difficulty, made by the generator. */
import type { Example } from "../../contract/studio.ts";

const BOARDS: [moves: number, caption: string, lattice: string][] = [
  [
    3,
    "A fox slides until a wall stops it. Get it to stop on the star.",
    `
+-+-+-+-+
|. . . .|
+ + +-+ +
|. . . F|
+ + + + +
|. . .|.|
+ + + + +
|. . o|.|
+-+-+-+-+
`,
  ],
  [
    4,
    "No wall is in the right place, but a monster can be.",
    `
+-+-+-+-+-+
|. .|. . .|
+-+ + +-+ +
|. . . . .|
+ + + + + +
|M . . o|.|
+ + + + + +
|. . . . F|
+-+-+-+-+-+
`,
  ],
  [
    5,
    "Two foxes and two stars; either fox may stop on either star.",
    `
+-+-+-+-+-+
|. o .|. .|
+ +-+ + +-+
|. . F . .|
+ + + + + +
|. .|F . .|
+ + + + + +
|. . .|. .|
+ + + + + +
|. . o . .|
+-+-+-+-+-+
`,
  ],
  [
    6,
    "An arrow on an edge lets a pawn through one way only.",
    `
+-+-+-+-+-+
|. .<. . .|
+^+ + +-+ +
|. . . o|.|
+ + + + + +
|. . . . #|
+ +-+ + + +
|. . . . F|
+ + + +v+ +
|# # . . .|
+-+-+-+-+-+
`,
  ],
  [
    8,
    "One monster stops the other, which then stops the fox.",
    `
+-+-+-+-+-+-+
|. . . . . .|
+-+ + + + + +
|.|. . . .|.|
+ + +-+ + + +
|. . . M|M #|
+ + + + + + +
|. . o . . #|
+ + + + +-+ +
|. . . F|. .|
+-+-+-+-+-+-+
`,
  ],
  [
    10,
    "Two foxes share one monster, so the order matters.",
    `
+-+-+-+-+-+-+
|. . . . . .|
+ + + + + + +
|.|M . . .|o|
+ + +-+ + + +
|. . . F|F .|
+ + + + + + +
|. o . . . .|
+ + + + + + +
|. . . # . .|
+-+-+-+-+-+-+
`,
  ],
  [
    12,
    "Three foxes and no monster: they have to stop each other.",
    `
+-+-+-+-+-+-+
|. . .|. . o|
+ +-+ + + + +
|. . . o . #|
+ + + +-+ + +
|. . . F F .|
+ + + + + + +
|F . . .|. .|
+ + + + + +-+
|.|o . . . .|
+ + +-+ + + +
|. .|. . . .|
+-+-+-+-+-+-+
`,
  ],
  [
    14,
    "A nearly bare board, where two one-way edges do the work of walls.",
    `
+-+-+-+-+-+-+-+
|. . . . . .|.|
+ + + + + + + +
|. . . . . . .|
+ + + + + + + +
|. . . . F . .|
+ + + + + + + +
|. o . .<. o M|
+ +-+ + + + + +
|.>. . F . . .|
+ + + + + + + +
|. . . . . . .|
+-+-+-+-+-+-+-+
`,
  ],
  [
    16,
    "One fox and two monsters on a wide board, in the manner of Ricochet Robots.",
    `
+-+-+-+-+-+-+-+-+-+
|. .|. . . . .|. .|
+ + + +-+ +-+ + + +
|. . . . . . . . .|
+ +-+ + +-+-+ + + +
|. . . . . . . . #|
+ + +-+ + + + + + +
|. . . . . . . . .|
+ + + + + + + +-+ +
|. . . . . M . . .|
+ + + + + + + + + +
|. o .|. F . . . .|
+ + + + + +-+ + +-+
|. . . . .|. . . .|
+ + + + + + +-+ + +
|. . . . . . .|. .|
+ + + + + + + + + +
|.|. . . .|M . . .|
+-+-+-+-+-+-+-+-+-+
`,
  ],
  [
    19,
    "Three foxes, and stars with little to stop on.",
    `
+-+-+-+-+-+-+-+
|. o . .|. o .|
+ +-+ + + + + +
|. . . . . . #|
+ + + +-+ + + +
|. . . . F F .|
+ + + + + + + +
|F . . .|. . .|
+ + + + + + +-+
|.|. . . . o .|
+ + + +-+ + + +
|. .|.|. . . .|
+-+-+-+-+-+-+-+
`,
  ],
  [
    23,
    "The foxes are close to their stars, and a long way from stopping there.",
    `
+-+-+-+-+-+-+-+
|. . . . . # .|
+ + + + + + + +
|. . . . . . .|
+ + + + + + + +
|. .<. . o . .|
+ + + + + + + +
|F . o . . . .|
+ + + + + +-+ +
|.<. . M . .>.|
+ + + + + + + +
|.<F . . . . .|
+ + + + + + + +
|. . . . . . .|
+-+-+-+-+-+-+-+
`,
  ],
  [
    30,
    "One monster has to be walked into place again and again.",
    `
+-+-+-+-+-+-+-+-+
|. . . . . . # .|
+ + + + + + + + +
|. . . . . . . .|
+ +v+ + + + + + +
|. . .<. . . F .|
+ + + + + + + +-+
|. . # . . .|. o|
+ + + + + + +-+-+
|. # . . M . .>.|
+ + + + + + + + +
|.<. F . o . . .|
+ + + + + + +-+ +
|. . . . . . . .|
+-+-+-+-+-+-+-+-+
`,
  ],
];

export const LEVELS = BOARDS.map(([moves, caption, lattice], index) => ({
  title: `Level ${index + 1}: ${moves} moves`,
  caption,
  source: `; optimal: ${moves}${lattice}`,
  view: "play",
})) satisfies Example[];
