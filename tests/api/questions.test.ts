/** What opens with no question, what is asked, and that every choice works as it is given. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../dist/index.js";
import { dataPath, dataText, hasData, optionsOf } from "../support/data.ts";
import { fuzzRuns } from "../support/fuzzing.ts";
import { MATRIX_FORMS, STAGGERED } from "../support/grid-forms.ts";
import { answerOf, cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { pngOf, tmjOf } from "../support/map-files.ts";
import { choicesOf, offeredTexts } from "../support/questions.ts";

test.each([
  ["the canonical symbols", "S 1 # >/3 . G G", "S.#>/3.GG"],
  ["one usual wall and floor", "%% /% %", "##./#.#"],
  ["those with a start and a goal", "XaO/OXb", "#S./.#G"],
  ["x in a table", "x,,x/,,x", "#.#/..#"],
  ["1 among empty fields", "1,,1/,,1", "#.#/..#"],
  ["Pacman's", "%%%%%/%P .%/%%%%%", "#####/#S.G#/#####"],
  ["words", "wall,start,floor/exit,wall,floor", "#S./G#."],
  ["numbers above 0", "1,5,2/3,1,1", ".52/3.."],
  ["0 and 1 under endpoints that are on 0", "010/000", "S#G/...", { start: [0, 0], goal: [2, 0] }],
  ["the digit that the option symbols leaves", "010/000", "#.#/###", { symbols: "0=wall" }],
])("no question is asked about %s", (_, slashed, expected, options = {}) => {
  expect(gridlight.read(rows(slashed), options).text).toBe(rows(expected));
});

test.each([
  ["0 and 1", "010/000", "0 and 1", [".#./...", "#.#/###"]],
  ["booleans", "[[true, false], [false, false]]", "1 and 0", ["#./..", ".#/##"]],
  ["0 and 1 under endpoints that are on 1", "101/111", "1 and 0", ["S#G/..."], { start: [0, 0], goal: [2, 0] }],
  ["an unknown symbol", "A~~B/.XX./....", '"~"', ["S..G/.##./....", "S##G/.##./...."]],
  ["a second usual wall", "S.#/X#X/..G", '"X"', ["S.#/###/..G", "S.#/.#./..G"]],
  ["a second usual floor", "####/#. #/# .#/####", "blanks", ["####/#..#/#..#/####"]],
  ["1 beside dots", "1111/1..1/1111", "1", ["####/#..#/####", "..../..../...."]],
  ["numbers that may be tiles", "1,2,2/1,1,3", "1, 2 and 3", [".22/..3", ".##/..."]],
  ["0 among costs", "5,0,7/1,9,2", "0", ["5#7/.92", "5.7/.92"]],
  ["a field that is no number", "5,#NUM!,7/1,9,2", '"#NUM!"', ["5#7/.92", "5.7/.92"]],
  [
    "a row that is a little short",
    "XOOOO/OOOOO/OOOOO/OOOOO/OOOOO".replaceAll("/", "O/"),
    "the missing cells of short rows",
    ["#...../....../....../....../.....#"],
  ],
  ["two grids", "#./..//.#/##", /several ways/, ["#./..", "#./../.#/##", ".#/##"]],
  [
    "numbers that may be walls",
    "9,5,3,11/10,13,4,2/8,3,9,6/14,12,4,7",
    /several ways/,
    [],
    { start: [0, 0], goal: [3, 3] },
  ],
])("%s is a question", (_, slashed, found, readings, options = {}) => {
  expect(refusal(() => gridlight.solve(rows(slashed), options)).found).toMatch(found);
  expect(offeredTexts(rows(slashed), options)).toEqual(expect.arrayContaining(readings.map(rows)));
});

test("the layout of the symbols decides nothing but the order of the choices", () => {
  const shuffles = (cells) => fc.shuffledSubarray([...cells], { minLength: cells.length });
  const isAsked = (cells) => answerOf(rows(cells.join("").match(/.{4}/g).join("/")), { kind: "regions" }) === "error";
  for (const [cells, asks] of [
    ["0000000011111111", true],
    ["**********______", true],
    ["XXXXXXXXXXXXOOsg", false],
  ]) {
    fc.assert(fc.property(shuffles(cells), (shuffled) => isAsked(shuffled) === asks));
  }
  expect(choicesOf(rows("11111/10001/11111"))[0].options).toEqual({ wallValue: 1 });
  expect(choicesOf(rows("00000/01110/00000"))[0].options).toEqual({ wallValue: 0 });
});

test.each([
  ["Sabcd/hgfee/ijklE", "heights"],
  ["#######/#a.@.B#/#b...A#/#######", "keys and doors"],
])("%s is said to need rules of its own", (slashed, what) => {
  const { reason, choices } = refusal(() => gridlight.read(rows(slashed)));
  expect(reason).toContain(`look like ${what}, so this grid needs rules of its own`);
  for (const { label } of choices) expect(label).toContain(`the ${what} are ignored`);
});

test("a choice is offered only if the call works with it", () => {
  const maze = rows("1,1,1,1/1,2,0,1/1,0,3,1/1,1,1,1");
  const isOfCosts = ({ options }) => /costs/.test(options.symbols);
  expect(refusal(() => gridlight.solve(maze)).choices.some(isOfCosts)).toBe(true);
  expect(refusal(() => gridlight.solve(maze, { diagonal: "none" })).choices.some(isOfCosts)).toBe(false);
  expect(refusal(() => gridlight.solve(maze, { legs: 3 }))).toMatchObject({ message: expect.stringMatching(/legs/) });
});

test("the format that is named must fit", () => {
  expect(refusal(() => gridlight.read("5,7\n6,9", { inputFormat: "wall-bits" })).expected).toMatch(/format wall-bits/);
  expect(refusal(() => gridlight.read("5,7\n6,9", { inputFormat: "csv" })).expected).toMatch(/one of: .* table/);
});

describe("every choice reads without error, as its preview shows", () => {
  const grids = (symbols) =>
    fc
      .tuple(
        fc.integer({ min: 2, max: 7 }),
        fc.uniqueArray(fc.constantFrom(...symbols), { minLength: 1, maxLength: 7 }),
      )
      .chain(([width, some]) =>
        fc.array(fc.array(fc.constantFrom(...some), { minLength: width, maxLength: width }), {
          minLength: 2,
          maxLength: 7,
        }),
      );
  const characters = grids([..."01239#.%XxOoSGEab@~*=, _é🙂<v"]);
  const fields = grids([
    "0",
    "1",
    "2",
    "3",
    "12",
    "-1",
    "2.5",
    "0.001",
    "99999",
    "",
    "S",
    "G",
    "NaN",
    "a b",
    "x=1",
    "wall",
    "others",
    "numbers",
    "space",
  ]);
  const inputs = {
    characters: characters.map((grid) => grid.map((row) => row.join("")).join("\n")),
    "staggered rows": characters.map((grid) => STAGGERED(grid.map((row) => row.join("")))),
    tables: fields.map((grid) => grid.join("\n")),
    JSON: fields.map((grid) => JSON.stringify({ grid, start: [0, 1], goal: [1, 1] })),
    literals: fc
      .tuple(grids([...".#"]), fc.constantFrom(...Object.values(MATRIX_FORMS)))
      .map(([grid, write]) => write(grid.map((row) => row.join("")))),
    "Tiled maps": fc
      .tuple(grids([0, 1, 2, 9]), fc.constantFrom("A", "Walls, low", ""))
      .map(([grid, name]) =>
        tmjOf({ width: grid[0].length, height: grid.length }, { Ground: grid.flat().reverse(), [name]: grid.flat() }),
      ),
    pictures: grids([0, 90, 255]).map((grid) =>
      pngOf({ width: 3 * grid[0].length, height: 3 * grid.length }, (pixel) => [
        grid[Math.floor(pixel / grid[0].length / 9)][Math.floor(pixel / 3) % grid[0].length],
      ]),
    ),
  };
  const calls = fc.constantFrom({}, { kind: "regions" }, { start: [0, 0], goal: [1, 1] }, { diagonal: "none" });

  test.each(Object.entries(inputs))("for %s", (_, arbitrary) => {
    let asked = 0;
    const check = (input, options) => {
      try {
        gridlight.solve(input, options);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        asked += Number(error.choices !== undefined);
        for (const choice of error.choices ?? []) {
          expect(gridlight.solve(input, choice.options).status).toMatch(/solved|unsolvable/);
          const { text } = gridlight.read(input, choice.options);
          const wallsOf = (drawn) =>
            drawn
              .replace(/^;.*\n/gm, "")
              .replace(/[^#\n]/g, ".")
              .split("\n")
              .slice(0, 12)
              .map((row) => row.slice(0, 36))
              .join()
              .replace(/,$/, "");
          if (!/default diagonal/.test(text) && !choice.options.kind)
            expect(wallsOf(choice.preview)).toBe(wallsOf(text));
        }
      }
    };
    fc.assert(fc.property(arbitrary, calls, check), fuzzRuns(150));
    expect(asked).toBeGreaterThan(10);
  });
});

const ambiguous = (hasData ? dataText("ambiguous/answers.tsv").trim().split("\n").slice(1) : [])
  .map((row) => row.split("\t"))
  .map(([file, flags, must, answer]) => ({ file, options: optionsOf(flags), must, answer: Number(answer) }));

test.each(ambiguous)("$file must $must", ({ file, options, must, answer }) => {
  const input = readFileSync(dataPath(`ambiguous/${file}`));
  const outcome = answerOf(input, options);
  if (must === "offer" && outcome !== "error") return expect(outcome).toBe(answer);
  const { choices } = refusal(() => gridlight.solve(input, options));
  expect(choices.map((choice) => answerOf(input, choice.options))).toContainEqual(
    must === "offer" ? answer : expect.anything(),
  );
});

describe("the command", () => {
  const MAZE = rows("S 1 0/0 1 0/0 1 G");

  test("prints each choice as flags that a shell takes, and exits with 2", () => {
    const quoted = rows("S'./.'G");
    const { status, stdout, stderr } = cli(["solve", "-", "--diagonal", "none"], quoted);
    expect([status, stdout]).toEqual([2, ""]);
    const answers = stderr.match(/(?<=^ {2})--.*/gm).map((flags) => {
      const line = `"$NODE" dist/cli.js solve - --diagonal none ${flags}`;
      return spawnSync("sh", ["-c", line], { input: quoted, encoding: "utf8", env: { NODE: process.execPath } }).stdout;
    });
    expect(answers).toEqual(expect.arrayContaining(["3\n", "unsolvable\n"]));
  });

  test("prints the error and its choices as JSON", () => {
    const { status, stdout } = cli(["solve", "-", "--json"], MAZE);
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toEqual({
      error: "Line 1, column 3: found 1 and 0, whose meaning is not clear.",
      choices: [
        { label: expect.stringMatching(/^0 for walls/), options: { wallValue: 0 }, preview: rows("S.#/#.#/#.G") },
        { label: expect.stringMatching(/^1 for walls/), options: { wallValue: 1 }, preview: rows("S#./.#./.#G") },
      ],
    });
  });

  test.each([
    ["9\n2\n", /\n5\r?\n/, 0],
    ["\n", /to cancel: \S*\s*$/, 2],
  ])("on a terminal shows the maps and asks: %j", (typed, printed, status) => {
    const terminal = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
    const command = [process.execPath, "dist/cli.js", "solve", "tests/samples/regions/matrix.txt"];
    const run = spawnSync("python3", ["-c", terminal, ...command], { input: typed, encoding: "utf8" });
    expect(run.stdout).toMatch(/1\. . for walls.*\(--wall-value .\)\s+[.#]{9}/);
    expect([run.stdout, run.status]).toEqual([expect.stringMatching(printed), status]);
  });
});
