import { describe, expect, test } from "vitest";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { readWithOneForWalls } from "../support/questions.ts";

const read = (slashed, options = {}) => readWithOneForWalls(rows(slashed), options);

const LATTICE = "+-+-+-+/|S  | |/+-+ + +/|     |/+ +-+ +/|  G| |/+-+-+-+";
const BARE = LATTICE.replace(/[SG]/g, " ");

describe("a lattice", () => {
  test.each([
    ["characters for the top and the right", "_77/_*|/*7|", BARE],
    ["characters for the left and the bottom", "L-|/|_-/L_L", BARE],
    ["a comma after each character", LATTICE.replace(/[^/](?=[^/])/g, "$&,"), LATTICE],
    [
      "words for each cell's sides, and a mark",
      [
        ...["0,0,wall,wall,no,wall,S", "0,1,wall,no,wall,no,no", "0,2,wall,no,wall,wall,no"],
        ...["1,0,wall,no,no,wall,no", "1,1,no,wall,no,no,no", "1,2,no,no,wall,no,no"],
        ...["2,0,no,wall,no,wall,no", "2,1,wall,wall,wall,no,G", "2,2,no,wall,wall,wall,no"],
      ].join("/"),
      LATTICE,
    ],
    ["a program's output round it", `Size: 3/Maze:/${LATTICE}//Solved in 4 steps/${BARE}`, LATTICE],
  ])("may have %s", (_, slashed, expected) => expect(read(slashed).text).toBe(read(expected).text));

  test("of characters needs its outer wall", () =>
    expect(refusal(() => read("*77/_*|/*7|")).found).toBe('"*", "_" and "|"'));

  test("as pyamaze saves it may have further columns", () => {
    const listed = (more, value) => `  cell  ,E,W,N,S${more}/"(1, 1)",1,0,0,0${value}/"(1, 2)",0,1,0,0${value}`;
    expect(read(listed(",item", ",0")).text).toBe(read(listed("", "")).text);
  });
});

test.each([
  ["a # before a brace is a cell", "{S, ., #},/{#, ., G}", "S.#/#.G"],
  ["rows and columns may be numbered", "  012345/0 ######/1 #S # #/2 #   G#/3 ######", "######/#S.#.#/#...G#/######"],
  ["a first row of booleans in another case is no title", "true,false/FALSE,FALSE/FALSE,TRUE", "#./../.#"],
  ["zeros may stand far apart", "3 2/0  0  0/0  0  0", ".../..."],
  [
    "a first row of words names the columns",
    "law,era,few/free,wall,free/free,wall,free/free,free,free/wall,wall,free",
    ".#./.#./.../##.",
  ],
])("%s", (_, slashed, expected) => expect(read(slashed).text).toBe(rows(expected)));

test("a mistyped row does not cut a map short", () => {
  const walled = "XXXXXXX/X     X/X XXX X/X     X/X XXX X";
  expect(refusal(() => read(`${walled}/X qua X/X     X/XXXXXXX`)).line).toBe(6);
});

describe("numbers beside a map", () => {
  const maze = "XXXX X/X    X/X XXXX";

  test.each(["6 3/0 4/2 1", "3 6/4 0/1 2", "0 4 2 1"])("are its endpoints in the one order that fits: %j", (above) =>
    expect(read(`${above}/${maze}`)).toMatchObject({ kind: "path", text: rows("####S#/#....#/#G####") }),
  );

  test.each([
    ["both orders fit", "0 1/2 2/X..X/..../..../X..X"],
    ["they may count from 1", `6 3/4 1/1 2/${maze}`],
    ["they stand on walls", `6 3/0 0/2 1/${maze}`],
  ])("are not, if %s", (_, slashed) => expect(read(slashed).kind).toBe("regions"));

  test("are overridden by the caller's", () => {
    expect(gridlight.solve(rows(`6 3/0 4/2 1/${maze}`), { start: [1, 1], goal: [2, 1] }).answer).toBe(1);
  });
});

describe("a list of rectangles", () => {
  const listed = "[3,5]/(0,0)/(4,0) | (4, 2)/(1,0,1,2)/(3,1,9,1)";

  test("has a size, a start, goals and walls", () => expect(read(listed).text).toBe(rows("S#..G/.#.##/....G")));

  test.each([
    [`${listed}/(5,0,1,1)`, "the cell 5,0", 6],
    [`${listed}/(1,1,1)`, '"(1,1,1)"', 6],
    [`[8192,8192]/(0,0)/(1,1)${"/(0,0,8192,8192)".repeat(5)}`, "too many walls", 8],
  ])("is refused with a fault in %j", (slashed, found, line) =>
    expect(refusal(() => read(slashed))).toMatchObject({ found, line }),
  );
});
