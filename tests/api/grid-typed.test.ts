/** Grids as people type and print them: with numbers or words beside them, two characters a cell, or staggered rows. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STAGGERED, WIDE_FORMS } from "../support/grid-forms.ts";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { offeredTexts, readWithOneForWalls } from "../support/questions.ts";

const read = (slashed, options = {}) => readWithOneForWalls(rows(slashed), options);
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
  test.each(Object.entries(WIDE_FORMS))("are first offered as one cell, as %s", (_, write) => {
    fc.assert(fc.property(mazes, (maze) => void expect(offeredTexts(write(maze.trim().split("\n")))[0]).toBe(maze)));
  });

  test("are also offered as two, and stay two in plain text and with the option walls", () => {
    const wide = spelled(HALLS, { "#": "##", ".": ".." }, "");
    expect(offeredTexts(rows(wide.replaceAll(".", " ")))).toEqual([rows(HALLS), rows(wide)]);
    expect(read(wide).text).toBe(rows(wide));
    expect(read(wide.replaceAll(".", " "), { walls: "#" }).text).toBe(rows(wide));
  });
});

describe("staggered rows", () => {
  test.each([
    ["odd-r", 1],
    ["even-r", 0],
  ])("are offered as hexagons, %s, and as squares", (hex, parity) => {
    fc.assert(
      fc.property(mazes, (maze) => {
        expect(offeredTexts(STAGGERED(maze.trim().split("\n"), parity))).toEqual([`; hex: ${hex}\n${maze}`, maze]);
      }),
    );
  });

  test("have six neighbours", () => {
    expect(gridlight.solve(rows("S # # #/ . # # #/# . # #/ # G # #"), { inputFormat: "hexagons" }).answer).toBe(3);
  });

  test("are squares if only one is set in", () => {
    expect(read("S . # ./ . # . ./# . # ./# G # .").text).toBe(rows("S.#./.#../#.#./#G#."));
  });
});

describe("numbers beside a matrix are not rows", () => {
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
    const words = spelled(HALLS.replace(".", "S"), { "#": "wall", ".": "floor", S: "start" });
    expect(read(`9/5/1/1/${words}`).text).toBe(rows(HALLS.replace(".", "S")));
  });

  test("and nothing is dropped for a question about it", () => {
    const field = Array.from({ length: 12 }, (_, y) =>
      y === 7 ? "0.0,0.0,2000,inf,2000,0.0" : "0.0,".repeat(5).concat("0.0"),
    );
    expect(refusal(() => read(field.join("/")))).toMatchObject({ found: "0 and 2000" });
    expect(read(field.join("/"), { symbols: "0=floor 2000=9" }).text.split("\n")).toHaveLength(13);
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
  ["and so with spaces for its floor", `"${HALLS.replaceAll("#", "%").replaceAll(".", " ")}"`],
])("a map may be %s", (_, slashed) => expect(read(slashed).text).toBe(rows(HALLS)));

test("one list of cells is offered with either number of its size for the width", () => {
  const texts = offeredTexts(`5 9 ${spelled(HALLS, BINARY).replaceAll("/", " ")}`, { wallValue: 1 });
  expect(texts).toEqual([rows(HALLS.replaceAll("/", "").match(/.{5}/g).join("/")), rows(HALLS)]);
});

describe("a line for each cell", () => {
  const side = 91;
  const map = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side + 2 }, (_, x) => ((x * x + y) % 7 ? "." : "#")),
  );
  const cells = map.flatMap((row, y) => row.map((symbol, x) => ({ x, y, value: Number(symbol === "#") })));

  test.each([
    ["x,y,value", true, cells],
    ["value,y,x", true, cells.toReversed()],
    ["y,x,value", false, cells],
    ["value,x,y", false, cells],
  ])("may have the columns %s (named: %s), and more lines than a map has rows", (columns, isNamed, listed) => {
    const lines = listed.map((cell) => columns.split(",").map((name) => cell[name]));
    const text = [...(isNamed ? [columns] : []), ...lines].join("\n");
    expect(gridlight.read(text, { wallValue: 1 }).text).toBe(rows(map.map((row) => row.join("")).join("/")));
  });

  test("is refused if a cell is missing", () => {
    expect(refusal(() => read("x,y,cost/1,1,5/2,1,7/1,2,9/2,2,5/3,3,8")).expected).toMatch(/every cell of a rectangle/);
  });
});

test("a lattice with an O and an X is offered as a maze from one to the other", () => {
  const lattice = "+-+-+-+-+/|X  |   |/+-+ + + +/|     | |/+ +-+-+ +/|   |   |/+-+ + +-+/|   |  O|/+-+-+-+-+";
  expect(offeredTexts(rows(lattice))[0]).toBe(read(lattice.replace("O", "S").replace("X", "G")).text);
});

test("notes with no map are refused as such", () => {
  const notes =
    "A maze is a puzzle with twists./Find the exit/before the time is up, quickly!/Good luck with it/or just try again later on";
  expect(refusal(() => read(notes))).toMatchObject({ found: "lines of prose", expected: "rows of cells" });
});

test("a first line that names the symbols may be as long as the rows", () => {
  expect(read("2x8* o12/1  **  2/********").text).toBe(rows("S..##..G/########"));
});

test("a spreadsheet's title is skipped with its empty fields, but not where those are floor", () => {
  const { text } = gridlight.read(rows("Level one,,/,,/0,1,0/0,0,1/1,0,0"), { wallValue: 1 });
  expect(text).toBe(rows("; Level one,,/.#./..#/#.."));
  expect(read("start,,/,wall,/wall,,exit").text).toBe(rows("S../.#./#.G"));
});
