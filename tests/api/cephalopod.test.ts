import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EventType } from "../../dist/index.js";
import { countGames, nextBoards } from "../support/cephalopod-reference.mjs";
import { answerRows, dataText, hasData } from "../support/data.ts";
import { answerOf, cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { readWithOneForWalls } from "../support/questions.ts";

const textOf = (cells, depth) => `${depth}\n${[0, 3, 6].map((at) => cells.slice(at, at + 3).join(" ")).join("\n")}\n`;
const EMPTY = rows("40/0 0 0/0 0 0/0 0 0");
const METHODS = ["layers", "memo-dfs", "hybrid", "doubling", "symmetric"];
const VARIANTS = [
  ...METHODS.map((algorithm) => ({ algorithm })),
  { algorithm: "layers", hash: "fnv", sumLastLayer: false },
  { algorithm: "memo-dfs", symmetry: true },
  { algorithm: "hybrid", symmetry: true, layerMoves: 2, hash: "fnv" },
];

const quarterTurn = (cells) => [6, 3, 0, 7, 4, 1, 8, 5, 2].map((at) => cells[at]);
const mirror = (cells) => [2, 1, 0, 5, 4, 3, 8, 7, 6].map((at) => cells[at]);
function twinsOf(cells) {
  const turns = [cells];
  while (turns.length < 4) turns.push(quarterTurn(turns.at(-1)));
  return [...turns, ...turns.map(mirror)].map((twin) => twin.join(""));
}

const boardOf = (...dice) => fc.array(fc.constantFrom(...dice), { minLength: 9, maxLength: 9 });
const anyBoard = boardOf(0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6);
const SYMMETRIES = ["010343676", "012345012", "012145258", "012343210", "010131010", "012141210"];
const symmetricBoard = fc
  .tuple(anyBoard, fc.constantFrom(...SYMMETRIES))
  .map(([cells, pattern]) => [...pattern].map((at) => cells[at]));

function agreeWithReference(cells, depth) {
  const { answer, games, finalBoards, layers } = countGames(cells, depth);
  const text = textOf(cells, depth);
  for (const options of VARIANTS) expect(answerOf(text, options), JSON.stringify(options)).toBe(answer);
  const depths = (size) => layers.map((layer, played) => ({ depth: played, boards: size(layer) }));
  const classes = (layer) => new Set(layer.map((board) => twinsOf([...board]).sort()[0])).size;
  expect(gridlight.solve(text, { countGames: true }).solution).toEqual({ depths: depths(classes), games, finalBoards });
  for (const algorithm of ["layers", "memo-dfs", "hybrid"]) {
    expect(gridlight.solve(text, { algorithm }).solution.depths).toEqual(depths((layer) => layer.length));
  }
}

describe("every method agrees with a plain solver", () => {
  test("on any board", () => fc.assert(fc.property(anyBoard, fc.nat(7), agreeWithReference), { numRuns: 80 }));
  test("on symmetric boards", () =>
    fc.assert(fc.property(symmetricBoard, fc.nat(7), agreeWithReference), { numRuns: 50 }));
  test("on games played to their end", () =>
    fc.assert(fc.property(boardOf(0, 0, 2, 4, 5, 6, 6, 6, 6), fc.integer({ min: 8, max: 120 }), agreeWithReference), {
      numRuns: 20,
    }));
});

describe.skipIf(!hasData)("the reference data", () => {
  test.each(answerRows(/cephalopod/))("$file $flags", ({ file, options, answer }) => {
    expect(answerOf(dataText(file), options)).toBe(answer);
  });
  test.each(answerRows(/^cephalopod\/0[5-8]/))("$file by every method", ({ file, answer }) => {
    for (const options of VARIANTS) expect(answerOf(dataText(file), options)).toBe(answer);
  });
  test.each(answerRows(/^cephalopod\/(0[3-9]|1)/))("$file ends on as many boards as its title says", ({ file }) => {
    const { finalBoards } = gridlight.solve(dataText(file), { countGames: true }).solution;
    expect(dataText(file)).toContain(`# ${finalBoards} unique states`);
  });
});

describe("figures and limits", () => {
  test("the empty board has more than 2^64 games, and fits in 64 MB", () => {
    const { answer, solution } = gridlight.solve(EMPTY, { countGames: true, memoryLimitMb: 64 });
    expect(answer).toBe(503115192);
    expect(BigInt(solution.games)).toBeGreaterThan(2n ** 64n);
  });

  test("a depth past the end of every game changes nothing", () => {
    const board = "6 0 5/0 4 0/3 6 6";
    expect(answerOf(rows(`${"9".repeat(30)}/${board}`))).toBe(countGames([6, 0, 5, 0, 4, 0, 3, 6, 6], 200).answer);
  });

  test("every move of layers is a new board, a hit or the end of a game", () => {
    const { stats } = gridlight.solve(EMPTY, { algorithm: "layers", depth: 3 });
    expect(stats).toMatchObject({ expanded: 1 + 9 + 36, states: 46, tableHits: 36 });
  });

  test.each(METHODS)("%s ends as limit when it outgrows a budget", (algorithm) => {
    for (const limit of ["memoryLimitMb", "timeLimitMs"]) {
      const result = gridlight.solve(EMPTY, { algorithm, [limit]: 1 });
      expect(result).toMatchObject({ status: "limit", limit, answer: null });
      expect(result.stats.expanded).toBeGreaterThan(0);
    }
  });
});

describe("moves and twins", () => {
  test("the plays are the legal moves, and their shares add up to the answer", () =>
    fc.assert(
      fc.property(anyBoard, fc.integer({ min: 1, max: 6 }), (cells, depth) => {
        fc.pre(cells.includes(0));
        const { plays } = gridlight.run("plays", textOf(cells, depth));
        expect(plays.map((play) => play.cells).sort()).toEqual(nextBoards(cells).sort());
        for (const play of plays) expect(answerOf(play.text)).toBe(play.share);
        expect(plays.reduce((sum, play) => sum + play.share, 0) % 2 ** 30).toBe(answerOf(textOf(cells, depth)));
      }),
    ));

  test("a game with no moves left has no plays", () => {
    expect(gridlight.run("plays", rows("0/0 0 0/0 1 0/0 0 2"))).toMatchObject({ plays: [], hash: 10002 });
  });

  test("all twins of a board choose the same one to keep", () =>
    fc.assert(
      fc.property(anyBoard, (cells) => {
        const ask = (board) => gridlight.run("twins", textOf(board, 1));
        const { twins, canonical } = ask(cells);
        expect(twins.map((twin) => twin.join("")).sort()).toEqual(twinsOf(cells).sort());
        for (const other of twins.map(ask)) expect(other.twins[other.canonical]).toEqual(twins[canonical]);
      }),
    ));

  test("the shares command lists each move with the game that follows", () => {
    const { stdout } = cli(["shares", "-"], rows("1/0 2 6/1 6 6/6 6 6"));
    expect(stdout).toMatch(/^0,0 takes 1,0 0,1 +0 \/ 3 0 6 \/ 0 6 6 \/ 6 6 6 +306066666\n$/);
  });
});

describe("text", () => {
  test("comments stay, and the recorded answer holds for the text's own depth only", () => {
    const text = "# Mine\r\n#expected:7\r\n2\r\n012\r\n345\r\n600";
    expect(gridlight.read(text)).toMatchObject({ text: rows("# Mine/# Expected: 7/2/0 1 2/3 4 5/6 0 0"), expected: 7 });
    expect(gridlight.read(text, { depth: 3 }).expected).toBeUndefined();
  });

  test.each([
    ["5/0 0 0/0 7 0/0 0 0", 3, 3, "a die from 1 to 6"],
    ["5/0 0 0/0 x 0/0 0 0", 3, 3, "a die from 1 to 6"],
    ["5/0 0 0/0 0/0 0 0", 3, 4, "a row of 2 cells"],
    ["5/0 0 0/0 0 0 1/0 0 0", 3, 7, "a row of 4 cells"],
    ["5/0 0 0/0 0 0", 4, 1, "3 rows"],
    ["5/0 0 0/0 0 0/0 0 0/1 1 1", 5, 1, "after 3 rows"],
    ["-1/0 0 0/0 0 0/0 0 0", 1, 1, "the depth"],
    ["2O/0 0 0/0 0 0/0 0 0", 1, 1, "the depth"],
  ])("%s is refused at its fault", (text, line, column, words) => {
    expect(refusal(() => gridlight.solve(rows(text)))).toMatchObject({
      line,
      column,
      message: expect.stringContaining(words),
    });
  });

  test.each(["010/000/110/001", "1 0 1/0 0 0/1 1 0/0 0 1", "101/000/110", "###/111/121/131/111"])(
    "%s is a map",
    (text) => expect(readWithOneForWalls(rows(text)).kind).not.toBe("cephalopod"),
  );

  test("a seed gives one game, with its right answer recorded", () => {
    const { text } = gridlight.generate("cephalopod", { seed: 7, dice: 5, depth: 6 });
    const { cells, depth, expected } = gridlight.read(text);
    expect([cells.filter(Boolean).length, depth, expected]).toEqual([5, 6, countGames(cells, 6).answer]);
    expect(text).toMatchInlineSnapshot(`
      "# Expected: 641959665
      6
      3 0 2
      2 6 0
      0 0 3
      "
    `);
    expect(gridlight.generate("cephalopod", { seed: 8, dice: 5, depth: 6 }).text).not.toBe(text);
  });
});

describe("traces", () => {
  test("the textbook methods' traces never change", () => {
    const signature = (algorithm) => {
      const { trace } = gridlight.trace(rows("7/0 2 0/1 0 3/5 0 4"), { algorithm });
      const digest = createHash("sha256").update(trace.words.events).update(trace.words.payload).digest("hex");
      return `${algorithm} ${trace.length} ${digest.slice(0, 12)}`;
    };
    expect(METHODS.slice(0, 4).map(signature)).toMatchInlineSnapshot(`
      [
        "layers 1204 b56de5cd9256",
        "memo-dfs 3975 23957e3030d0",
        "hybrid 4216 4e8d9d799412",
        "doubling 1522 636cb6a1bab7",
      ]
    `);
  });

  test("a large search is sampled, and accounts for the boards that it passes over", () => {
    const { trace, result } = gridlight.trace(EMPTY, { depth: 22 });
    let boards = 0;
    for (let i = 0; i < trace.length; i++) if (trace.type(i) === EventType.take) boards += 1 + trace.estimate(i);
    expect(trace.length).toBeLessThan(10_000);
    expect(boards / result.stats.expanded).toBeCloseTo(1, 1);
    expect(trace.payload(trace.length - 1)[0]).toBe(result.answer);
  });
});
