/** Grids as people type and print them: with numbers or words beside them, two characters a cell, or staggered rows. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STAGGERED, WIDE_FORMS } from "../support/grid-forms.ts";
import { gridlight, refusal, rows } from "../support/gridlight.ts";

const read = (slashed, options = {}) => gridlight.read(rows(slashed), options);
const spelled = (slashed, spelling, between = " ") =>
  slashed
    .split("/")
    .map((row) => [...row].map((cell) => spelling[cell] ?? cell).join(between))
    .join("/");

const HALLS = "#########/#...#...#/#.#.#.#.#/#.#...#.#/#########";
const BINARY = { "#": "1", ".": "0" };

const mazes = fc.nat(1000).map((seed) => {
  const { text } = gridlight.generate("regions", { generator: "maze", width: 11, height: 9, seed });
  return text
    .replace(/^;.*\n/gm, "")
    .replace(".", "S")
    .replace(/\.(?=[^.]*$)/, "G");
});

describe("two characters a cell", () => {
  test.each(Object.entries(WIDE_FORMS))("are one cell, as %s", (_, write) => {
    fc.assert(
      fc.property(mazes, (maze) => void expect(gridlight.read(write(maze.trim().split("\n"))).text).toBe(maze)),
    );
  });

  test("stay two where the rows are doubled as well, in plain text, and with the option walls", () => {
    const wide = spelled(HALLS, { "#": "##", ".": ".." }, "");
    const doubled = wide.replace(/[^/]+/g, "$&/$&");
    expect(read(doubled.replaceAll(".", " ")).text).toBe(rows(doubled));
    expect(read(wide).text).toBe(rows(wide));
    expect(read(wide.replaceAll(".", " "), { walls: "#" }).text).toBe(rows(wide));
  });
});

describe("staggered rows", () => {
  test.each([
    ["odd-r", 1],
    ["even-r", 0],
  ])("are hexagons, %s", (hex, parity) => {
    fc.assert(
      fc.property(mazes, (maze) => {
        expect(gridlight.read(STAGGERED(maze.trim().split("\n"), parity)).text).toBe(`; hex: ${hex}\n${maze}`);
      }),
    );
  });

  test("have six neighbours", () => {
    expect(gridlight.solve(rows("S # # #/ . # # #/# . # #/ # G # #")).answer).toBe(3);
  });

  test("are squares if only one is set in", () => {
    expect(read("S . # ./ . # . ./# . # ./# G # .").text).toBe(rows("S.#./.#../#.#./#G#."));
  });
});

describe("numbers beside a matrix are no rows", () => {
  test.each([
    ["with commas, under rows with spaces", `${spelled(HALLS, BINARY)}/1,1/7,3`],
    ["with spaces, above rows with none", `1 1/3 7/${spelled(HALLS, BINARY, "")}`],
    ["if several lines are short", `1 1/1 7/${spelled(HALLS, BINARY)}`],
    ["if one stands alone", `11/${spelled(HALLS, BINARY)}`],
    ["as settings", `WIDTH=9 HEIGHT=5/${spelled(HALLS, BINARY)}`],
  ])("%s", (_, slashed) => expect(read(slashed).text.replace(/^;.*\n/gm, "")).toBe(rows(HALLS)));

  test("but one short line that is written as they are is an error", () => {
    expect(refusal(() => read(`${spelled(HALLS, BINARY)}/1 1`))).toMatchObject({ found: "a row of 2 cells", line: 6 });
  });

  test("and a stray line does not make cells of the gaps in the others", () => {
    expect(refusal(() => read(`${spelled(HALLS, { "#": "X", ".": "O" })}/X,O`)).found).toBe("a row of 3 cells");
  });
});

describe("a row with a word in it is still a row", () => {
  test("in a table of words under numbers", () => {
    const words = spelled(HALLS.replace(".", "S"), { "#": "wall", ".": "floor", S: "player" });
    expect(read(`9/5/1/1/${words}`).text).toBe(rows(HALLS.replace(".", "S")));
  });

  test("and nothing is dropped for a question about it", () => {
    const field = Array.from({ length: 12 }, (_, y) =>
      y === 7 ? "0.0,0.0,2000,inf,2000,0.0" : "0.0,".repeat(5).concat("0.0"),
    );
    expect(refusal(() => read(field.join("/")))).toMatchObject({ found: '"2000"', line: 8 });
    expect(read(field.join("/"), { symbols: "2000=9" }).text.split("\n")).toHaveLength(13);
  });
});

test.each([
  ["3.ox/.o.../...o./o....", ".#.../...#./#...."],
  ["3x5* o12/*1***/*   2/*****", "#S###/#...G/#####"],
])("a first line may give the size and the symbols: %s", (slashed, expected) => {
  expect(read(slashed).text).toBe(rows(expected));
});

test.each([
  ["in the quotes of a spreadsheet's cell", `"${HALLS}"`],
  ["and so with spaces for its floor", `"${HALLS.replaceAll("#", "*").replaceAll(".", " ")}"`],
  ["on one line with its size", `5 9 ${spelled(HALLS, BINARY).replaceAll("/", " ")}`],
])("a map may be %s", (_, slashed) => expect(read(slashed).text).toBe(rows(HALLS)));

test("a lattice with an O and an X is a maze from one to the other", () => {
  const lattice = "+-+-+-+-+/|X  |   |/+-+ + + +/|     | |/+ +-+-+ +/|   |   |/+-+ + +-+/|   |  O|/+-+-+-+-+";
  expect(read(lattice).text).toBe(read(lattice.replace("O", "S").replace("X", "G")).text);
});

test("notes with no map are refused as such", () => {
  const notes =
    "A maze is a puzzle with twists./Find the exit/before the time is up, quickly!/Good luck with it/or just try again later on";
  expect(refusal(() => read(notes))).toMatchObject({ found: "lines of words", expected: "rows of cells" });
});

describe("among other symbols", () => {
  test.each([
    [
      "0 is the floor beside negative walls",
      "0 0 -1 0 0 0/1 0 -1 0 -1 0/0 0 0 0 -1 0/-1 -1 0 0 -1 2",
      "..#.../S.#.#./....#./##..#G",
    ],
    [
      "W is the wall beside P, even inside it",
      "PPPPPP/PWWWPP/PPPWPP/PWWWPP/PPPPPP",
      "....../.###../...#../.###../......",
    ],
    ["a number at the top left is the start", "5,0,1,0,0/1,0,1,0,1/0,0,0,0,0/1,1,0,1,3", "S.#../#.#.#/...../##.#G"],
    [
      "the E in the outer wall is the exit, not a G inside",
      "#S#######/# G #   #/# # # # #/# #   # #/#######E#",
      "#S#######/#...#...#/#.#.#.#.#/#.#...#.#/#######G#",
    ],
    [
      "a P is a thing between two doors",
      "XSXXXXXXX/X P X   X/X X X X X/X X   X X/XXXXXXXEX",
      "#S#######/#...#...#/#.#.#.#.#/#.#...#.#/#######G#",
    ],
    [
      "a long run of letters is labels",
      "#########/#A B#E F#/# # # # #/#C# D #G#/#H#######",
      HALLS.replace(/#{9}$/, "#.#######"),
    ],
    [
      "codes lie in corridors with no frame",
      spelled("0100020/0101110/0200010/1111010/0000010/0111110/0020000", {}),
      ".#...../.#.###./.....#./####.#./.....#./.#####./.......",
    ],
  ])("%s", (_, slashed, expected) => expect(read(slashed).text).toBe(rows(expected)));

  test.each([
    ["stars that would shut the start in", "*******/*S*****/*******/****BBB/****BFB", '"*" and "B"'],
    [
      "numbered pieces of wall round a few dots",
      spelled(
        "644444445/364444453/332111133/331451133/331111233/374444483/744444448".replace("64444453", "64404453"),
        {},
      ),
      '"6", "4", "5", "3", "0", "2", "1", "7" and 1 more',
    ],
    ["W beside X", "XXXXXX/WWWXWW/XXWXWX/WXXXXX", '"W"'],
    ["a map that would be all wall", "UUSUU/UUUUU/UUUUU/UUUUU/UUUUU", '"U"'],
  ])("a question is asked about %s", (_, slashed, found) => expect(refusal(() => read(slashed)).found).toBe(found));
});
