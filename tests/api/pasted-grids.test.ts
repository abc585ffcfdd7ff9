import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerRows, dataPath } from "../support/data.ts";
import { latticeOf, MATRIX_FORMS, SYMBOL_FORMS } from "../support/grid-forms.ts";
import { answerOf, cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { offeredTexts, readWithOneForWalls } from "../support/questions.ts";

const withoutComments = (text) => text.replace(/^;.*\n/gm, "");
const read = (input, options = {}) => withoutComments(readWithOneForWalls(input, options).text);

const answers = answerRows(/./, "pasted/");

test.each(answers)("$file $flags gives $answer", ({ file, options, answer }) => {
  expect(gridlight.solve(readFileSync(dataPath(`pasted/${file}`)), options).answer).toBe(Number(answer));
});

/** Rows of `.` and `#`, with at least two of each, and perhaps a start and a goal. */
const maps = (withEndpoints) =>
  fc
    .tuple(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 3, max: 9 }))
    .chain(([width, height]) => {
      const size = width * height;
      const cells = fc.array(fc.constantFrom(".", ".", "#"), { minLength: size, maxLength: size });
      const places = fc.shuffledSubarray([...Array(size).keys()], { minLength: 6, maxLength: 6 });
      return fc.tuple(fc.constant(width), cells, places);
    })
    .map(([width, cells, places]) => {
      const all = [...cells];
      for (const [index, symbol] of [...(withEndpoints ? "..##SG" : "..##")].entries()) all[places[index]] = symbol;
      return all.join("").match(new RegExp(`.{${width}}`, "g"));
    });

describe("a random map reads back from", () => {
  const readsBack = (write, arbitrary) =>
    fc.assert(
      fc.property(arbitrary, (map) => void expect(read(write(map)), write(map)).toBe(rows(map.join("/")))),
      { numRuns: 60 },
    );
  test.each(Object.entries(MATRIX_FORMS))("%s", (_, write) => readsBack(write, maps(false)));
  test.each(Object.entries(SYMBOL_FORMS))("%s", (_, write) => readsBack(write, maps(true)));

  test("a picture whose floor is spaces, with its lines' ends trimmed or not", () => {
    const walled = (map) => [
      "#".repeat(map[0].length + 2),
      ...map.map((row) => `#${row}#`),
      "#".repeat(map[0].length + 2),
    ];
    for (const end of ["", "  "]) {
      readsBack((map) => map.map((row) => `  ${row.replaceAll(".", " ")}${end}\r\n`).join(""), maps(true).map(walled));
    }
  });

  test("a table of any costs", () => {
    const cost = fc.oneof(
      fc.integer({ min: 1, max: 10000 }),
      fc.integer({ min: 1, max: 9999 }).map((cents) => cents / 100),
    );
    fc.assert(
      fc.property(
        fc.array(cost, { minLength: 3, maxLength: 9 }),
        fc.constantFrom(",", ";", "\t", "  "),
        (costs, between) => {
          const text = rows(
            [
              [25, ...costs],
              [-1, ...costs.map(() => 0)],
            ]
              .map((row) => row.join(between))
              .join("/"),
          );
          const { answer } = gridlight.solve(text, {
            start: [0, 0],
            goal: [costs.length, 0],
            symbols: "numbers=costs",
          });
          expect(answer / costs.reduce((sum, each) => sum + each)).toBeCloseTo(1, 4);
        },
      ),
    );
  });

  test.each([{}, { across: 2 }, { across: 3, post: "o" }, { across: 3, post: "┼", level: "─", upright: "│" }])(
    "a lattice drawn with %j",
    (style) => {
      fc.assert(
        fc.property(maps(true), fc.func(fc.boolean()), (map, isWall) => {
          const open = map.map((row) => row.replaceAll("#", "."));
          const walls = open.flatMap((row, y) =>
            [...row].flatMap((_, x) =>
              ["east", "south"]
                .filter((side) => isWall(x, y, side) && (side === "east" ? x < row.length - 1 : y < open.length - 1))
                .map((side) => `; wall ${side}: ${x},${y}/`),
            ),
          );
          const expected = gridlight.read(rows(`; default diagonal: none/${walls.join("")}${open.join("/")}`)).text;
          expect(gridlight.read(latticeOf(open, isWall, style))).toMatchObject({ kind: "path", text: expected });
        }),
        { numRuns: 40 },
      );
    },
  );

  test("each cell's sides as bits, in any order, for walls or for openings", () => {
    const orders = fc.shuffledSubarray([1, 2, 4, 8], { minLength: 4 });
    fc.assert(
      fc.property(fc.nat(999), orders, fc.boolean(), (seed, bits, areWays) => {
        const maze = read(gridlight.generate("regions", { generator: "maze", width: 15, height: 13, seed }).text).split(
          "\n",
        );
        const sides = [
          [0, -1],
          [1, 0],
          [0, 1],
          [-1, 0],
        ];
        const numberAt = (x, y) =>
          sides.reduce(
            (sum, [dx, dy], side) =>
              sum + ((maze[2 * y + 1 + dy][2 * x + 1 + dx] === "#") !== areWays ? bits[side] : 0),
            0,
          );
        const numbers = Array.from({ length: 6 }, (_, y) => Array.from({ length: 7 }, (_, x) => numberAt(x, y)));
        const steps = Number(answerOf(maze.join("\n"), { start: [1, 1], goal: [13, 11], diagonal: "none" })) / 2;
        expect(answerOf(offeredTexts(JSON.stringify(numbers))[0], { start: [0, 0], goal: [6, 5] })).toBe(steps);
        const digits = numbers.map((row) => row.map((number) => number.toString(16)).join(""));
        fc.pre(/[a-f]/.test(digits.join("")));
        expect(answerOf(rows(`${digits.join("/")}//0,0/6,5/ESSEN`))).toBe(steps);
      }),
      { numRuns: 30 },
    );
  });

  test("rows given to openMap", () => {
    fc.assert(
      fc.property(maps(false), (map) => {
        const numbers = map.map((row) => [...row].map((symbol) => Number(symbol === "#")));
        for (const source of [
          map,
          numbers,
          numbers.map((row) => Uint8Array.from(row)),
          numbers.map((row) => row.map(Boolean)),
        ]) {
          const open = gridlight.openMap(source);
          expect(open.run("read").text).toBe(rows(map.join("/")));
          open.dispose();
        }
      }),
    );
  });
});

test.each([
  ["a row of spaces is a row", "S##/   /##G", "S##/.../##G"],
  ["so is one that an editor trimmed", "#S #//#G #", "#S.#/..../#G.#"],
  ["every second column may be blank", "# # # #/# S   #/#   E #/# # # #", "####/#S.#/#.G#/####"],
  ["two spaces are one cell among emoji", "⬛⬛⬛/⬛  ⬛/⬛⬛⬛", "###/#.#/###"],
  ["a joined emoji is one cell", "🧑‍🚀⬜⬛/⬜⬛🇳🇿", "S.#/.#G", { symbols: "🧑‍🚀=start 🇳🇿=goal" }],
  ["a first row of walls is no title", "XXXX/#..#/#..#", "####/#..#/#..#", { symbols: "X=wall" }],
  ["an empty field is floor", ";1;/;1;1", ".#./.##"],
  ["comments may stand above a picture", "# My maze/# by me/#####/#S E#/#####", "#####/#S.G#/#####"],
  [
    "the largest literal is the grid",
    "dirs = [(0, 1), (1, 0)]/maze = [[0, 1, 0], [0, 0, 0]]/start = (0, 0)/end = (1, 2)",
    "S#./..G",
  ],
  ["a string may have escapes", '["\\u2588.", ".\\u2588"]', "#./.#"],
  [
    "a data frame may print floats",
    "     0    1    2/0  0.0  1.0  0.0/1  0.0  0.0  1.0//[2 rows x 3 columns]",
    ".#./..#",
  ],
  ["YAML lists its rows", "grid:/  - [0, 1, 0]/  - [0, 0, 1]", ".#./..#"],
  ["R breaks one vector into lines", "maze <- matrix(c(0,1,0,/  0,0,1), nrow=2, byrow=TRUE)", ".#./..#"],
  ["a map ends where its size says", "3 2/X X/ XX//Solved:/X*X", "#.#/.##"],
  ["an indented block of 0 is floor", "  000 /  000 ", ".../..."],
  ["a first row that goes on counting is no header", "1,2,3/4,5,6", ".23/456"],
  ["a size may be one number", "4/0 1 0 0/0 1 0 0/0 0 0 0/1 1 0 1", ".#../.#../..../##.#"],
  ["coordinates may follow the size", "2 3/0 0/1 2/0 1 0/0 0 0", "S#./..G"],
  ["words may follow the map", "X.X/..X/Shortest path: 7 steps", "#.#/..#"],
  ["margins round a sheet's cells are skipped", ",,,/,0,1,/,0,0,/,,,", ".#/.."],
  ["a ruled table is no lattice", "+---+---+/| 0 | 1 |/+---+---+/| 0 | 0 |/+---+---+", ".#/.."],
  ["a Markdown table's first row may be cells", "| S | # |/|---|---|/| . | G |", "S#/.G"],
  ["walls names fields, not the commas between", "a,b,a/a,a,b", ".#./..#", { walls: "b" }],
  ["a comma may still be a cell of a dump", "#,.,#/#..,#", "#...#/#...#", { walls: "#" }],
  ["symbols may reprice a Moving AI map", "type octile/height 1/width 4/map/.SW@", ".35#", { symbols: { S: 3, W: 5 } }],
])("%s", (_, slashed, expected, options = {}) => expect(read(rows(slashed), options)).toBe(rows(expected)));

test.each([
  ["one-way edges", "+-+-+/|S<G|/+v+^+/| > |/+-+-+", 3],
  ["underscores and bars, between its two gaps", "   ___/| |_  |/|___  |", 3],
  ["tall cells", "+--+--+/|S |G |/|  |  |/+  +  +/|     |/|     |/+--+--+", 3],
  ["letters in its gaps", "+--+--+/S  |  E/+  +  +/|     |/+--+--+", 3],
  ["two gaps and no letters", "+  +--+/|  |   /+  +  +/|     |/+--+--+", 3],
  ["a micromouse's four goals", "o---o---o---o/| S | G   G |/o   o   o   o/|     G   G |/o---o---o---o", 2],
])("a lattice may have %s", (_, slashed, answer) => expect(answerOf(rows(slashed))).toBe(answer));

describe("what was assumed is a note", () => {
  const notesOf = (slashed) => gridlight.solve(rows(slashed)).notes;

  test("the meanings", () => {
    expect(notesOf("XXXX/XA X/XXBX")).toEqual([
      'Read as a grid of characters, with "X" for walls; blanks for floor; "A" for the start; "B" for the goal.',
      "A path moves in eight directions, and does not cut corners.",
    ]);
  });

  test("what was skipped", () => {
    expect(notesOf("Level one/2 3/S.%/..G").join(" ")).toMatch(/line 1 as a title.*line 2, which gives the size/);
    expect(notesOf("A,B,C/.,X,./.,.,.").join(" ")).toMatch(/first row as a header/);
  });

  test("that regions are counted because there are no endpoints", () => {
    expect(gridlight.solve(rows("XXO/OXO"))).toMatchObject({
      kind: "regions",
      notes: [expect.any(String), "Found no start and no goal in the map."],
    });
    expect(notesOf("# # S/. # .")).toContain("Found a start but no goal in the map.");
  });
});

describe("an unknown symbol", () => {
  const marsh = rows("A~~B/.XX./....");

  test("is settled by the option symbols, in the API and the command", () => {
    expect(read(marsh, { symbols: { "~": 5 } })).toBe(rows("S55G/.##./...."));
    expect(read(marsh, { symbols: { "~": "floor", A: "goal", B: "start", X: 2 } })).toBe(rows("G..S/.22./...."));
    expect(cli(["solve", "-", "--symbols", "X=wall A=start ~=5", "--diagonal", "none"], marsh).stdout).toBe("7\n");
    expect(read(rows("# #/###"), { symbols: "space=wall,#=floor" })).toBe(rows(".#./..."));
  });

  test("leaves no trace in a link", () => {
    expect(gridlight.link(marsh, { symbols: "~=5" })).toBe(gridlight.link(rows("S55G/.##./....")));
  });

  test.each([
    ["~=lava", /"lava" for "~"/],
    ["~=0", /cost from 0.01/],
    ["~", /such as X=wall/],
    ["~=start A=floor", /second start/],
  ])("is not settled by %s", (symbols, message) =>
    expect(refusal(() => read(marsh, { symbols })).message).toMatch(message),
  );
});

test.each([
  ["maze = [[0, 1],/        [0]]", /row of 1 cells, expected 2, as in line 1/, 2],
  ["maze = [[0, 1],/        [0, 0]", /bracket that closes the one in line 1/, 2],
  ["[[0 0 ... 1]/ [1 0 ... 0]]", /cells were left out/, 1],
  ["[0, 1, 0, 0]", /one list of 4 values/, 1],
  ["[[[[0], [0]], [[1], [1]]]]", /a list as the cell 0,0/, 1],
  ["1\t25\t1/1\t13", /row of 2 cells, expected 3/, 2],
  ["X,O,X/O,O/X,O,X", /row of 2 cells, expected 3/, 2],
  ["3 6/S..%../.%.%.G", /the size 3 by 6 above 2 rows of 6 cells/, 1],
  ["+--+--+/|S    |/+  +--+/|    G|", /bottom wall/, 4],
])("%j is refused in its own terms", (slashed, message, line) => {
  expect(refusal(() => read(rows(slashed)))).toMatchObject({ message: expect.stringMatching(message), line });
});

test("a large map that starts plainly may continue in another style", () => {
  const top = `${"#".repeat(5000)}\n`;
  const text = `${top}#A${" ".repeat(4996)}B#\n${top}`;
  expect(gridlight.solve(text).answer).toBe(4997);
  const open = gridlight.openMap(text);
  expect(open.findPath([1, 1], [3, 1]).answer).toBe(2);
  open.dispose();
});

test.each(["6/0 3 0 1 0 2 0 4 0", "6/030102040", "# Mine/6/0,3,0,1,0,2,0,4,0"])(
  "Cephalopod is read from %j",
  (slashed) => {
    expect(answerOf(rows(slashed))).toBe(answerOf(rows("6/0 3 0/1 0 2/0 4 0")));
  },
);

test.each([
  ["\xFF\xD8\xFF\xE0\0\x10JFIF", "a JPEG picture"],
  ["GIF89a\x01\0", "a GIF picture"],
  ["RIFF\0\0\0\0WEBPVP8 ", "a WebP picture"],
  ["%PDF-1.7\n", "a PDF document"],
  ["PK\x03\x04\x14\0[Content_Types].xml", "an Excel or other office document"],
  ["\x93NUMPY\x01\0", "a numpy .npy file"],
  ['<?xml version="1.0"?>\n<svg width="9"/>', "an SVG picture"],
  ['{ "__header__": {} }', "an LDtk project"],
  ["image: map.pgm\nresolution: 0.05\n", "the YAML description of a robot's map"],
  ["\x0E\x0A\x09\0\0\0\x0C", "binary data of an unknown format"],
])("%j is refused as %s", (start, name) => expect(refusal(() => read(Buffer.from(start, "latin1"))).found).toBe(name));
