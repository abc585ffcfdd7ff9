import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listMoves, nameMoves, toUnfox } from "../../dist/index.js";
import { LEVELS } from "../../web/kinds/slide/levels.ts";
import { dataText, hasData } from "../support/data.ts";
import { answerOf, cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { fewestMoves, lattices } from "../support/slide.ts";

const BLOCKER = rows("F.o./M...");
const unfoxOf = (text) => JSON.stringify(toUnfox(gridlight.run("position", text)));

describe("formats", () => {
  test("a board survives being written as a lattice and as Unfox JSON", () => {
    const survives = (text) => {
      const canonical = gridlight.read(text).text;
      expect(fewestMoves(canonical)).toEqual(fewestMoves(text));
      expect(gridlight.read(canonical).text).toBe(canonical);
      expect(gridlight.read(unfoxOf(text)).text).toBe(canonical);
    };
    fc.assert(fc.property(lattices({ side: [1, 6], foxes: [1, 2], monsters: [0, 1] }), survives), { numRuns: 60 });
  });

  test("compact text becomes a lattice, and keeps its comments", () => {
    const reply = gridlight.read(rows("; optimal: 2/F.#/..O"));
    expect(reply).toMatchObject({ kind: "slide", expected: 2 });
    expect(reply.text).toBe(rows("; optimal: 2/+-+-+-+/|F . #|/+ + + +/|. . o|/+-+-+-+"));
    expect(gridlight.read(rows("; optimal: none/Fo.")).expected).toBe("unsolvable");
  });

  test("Unfox edges are up 1, down 2, left 4 and right 8, and a missing tile is solid", () => {
    const tiles = [
      { x: 0, y: 0, tile_type: 0, pawn: 0, edges: 8 },
      { x: 1, y: 0, tile_type: 0, pawn: null, edges: 2 },
      { x: 1, y: 1, tile_type: 1, pawn: 1, edges: 0 },
    ];
    const text = gridlight.read(JSON.stringify({ width: 2, height: 2, tiles })).text;
    expect(text).toBe(rows("+-+-+/|F>.|/+ +v+/|# m|/+-+-+"));
    expect(JSON.parse(unfoxOf(text)).tiles).toEqual(expect.arrayContaining(tiles));
  });

  test.skipIf(!hasData)("a real level reads alike in both forms", () => {
    expect(unfoxOf(dataText("slide/lucky.json"))).toBe(unfoxOf(dataText("slide/lucky.txt")));
  });

  const tile = '{"x":0,"y":0,"tile_type":0,"pawn":0,"edges":0}';
  const unfox = (tiles, width = 1) => `{"width":${width},"height":1,"tiles":[\n${tiles}]}`;
  test.each([
    [rows("F../.x./..o"), 2, 2, /"x", expected a cell/],
    [rows("F../.o"), 2, 3, /a row of 2 cells/],
    [rows("F../..."), 1, 1, /no goal/],
    [rows("M.o"), 1, 1, /no fox/],
    [rows("+-+-+/|F^o|/+-+-+"), 2, 3, /an edge: \| > </],
    [rows("+-+-+/|F o/+-+-+"), 2, 5, /the end of the line, expected the outer wall/],
    [rows("+-+-+/|F o|.|/+-+-+"), 2, 6, /expected the end of the line/],
    [rows("+-+-+/|F o|"), 3, 1, /the bottom wall/],
    [rows("+-+x+/|F o|/+-+-+"), 1, 4, /the outer wall/],
    [rows("|F o|/+-+-+"), 1, 1, /a corner/],
    [`${"F".repeat(33)}o`, 1, 33, /at most 32 pawns/],
    [`F${"o".repeat(128)}`, 1, 129, /at most 128 a side/],
    [`${"+-".repeat(129)}+`, 1, 258, /at most 128 a side/],
    [unfox(tile, 1e9), 1, 10, /from 1 to 128, the limit/],
    [unfox(tile.replace('"x":0', '"x":1')), 2, 6, /1 for "x"/],
    [unfox(tile.replace(',"edges":0', "")), 2, 1, /nothing for "edges"/],
    [unfox(tile.replace('type":0', 'type":2')), 2, 1, /a pawn on a solid tile/],
    [unfox(`${tile},\n${tile}`), 3, 1, /a second tile/],
    [unfox("null"), 2, 1, /expected a tile/],
  ])("%j is refused at %i:%i", (text, line, column, message) => {
    expect(refusal(() => gridlight.solve(text, { kind: "slide" }))).toMatchObject({
      line,
      column,
      message: expect.stringMatching(message),
    });
  });

  test("the largest board holds the most pawns", () => {
    const text = `${"M".repeat(31).padEnd(128, ".")}\n${`${".".repeat(128)}\n`.repeat(126)}F${".".repeat(126)}o`;
    expect(gridlight.solve(text).solution.moves).toEqual([{ from: [0, 127], to: [127, 127] }]);
  });
});

describe("play", () => {
  const played = [
    [0, 1],
    [3, 1],
  ];

  test("a position has each pawn's slides after the moves played", () => {
    expect(gridlight.run("position", BLOCKER, { played })).toMatchObject({
      solved: false,
      pawns: [
        { fox: true, at: [0, 0], slides: [null, [3, 0], [0, 1], null] },
        { fox: false, at: [3, 1], slides: [[3, 0], null, null, [0, 1]] },
      ],
    });
  });

  test("a hint starts from there", () => {
    const { pawns } = gridlight.run("position", BLOCKER, { played });
    expect(listMoves(nameMoves(pawns, gridlight.run("hint", BLOCKER, { played }).solution.moves))).toBe(
      "1. Monster A up, from (3, 1) to (3, 0)\n2. Fox 1 right, from (0, 0) to (2, 0)\n",
    );
  });

  test("a move can spoil the board", () => {
    const trap = rows("+-+-+-+/|o F>.|/+-+-+-+");
    expect(answerOf(trap)).toBe(1);
    expect(gridlight.run("hint", trap, { played: "1,0 2,0" }).status).toBe("unsolvable");
  });

  test.each(["0,0 2,0", "1,0 3,0", "0,0 0,0", "0,0", "9,9 0,0"])("%s is no move", (moves) => {
    expect(refusal(() => gridlight.run("position", BLOCKER, { played: moves })).message).toContain("move 1");
  });
});

describe("the generator", () => {
  test("makes boards of exactly the moves asked for, the same for a seed", () => {
    const between = (min, max) => fc.integer({ min, max });
    const recipes = fc.record({
      seed: fc.nat(),
      moves: between(1, 10),
      width: between(4, 7),
      foxes: between(1, 2),
      monsters: between(0, 1),
      oneWay: fc.boolean(),
    });
    const exact = (recipe) => {
      const { text } = gridlight.generate("slide", recipe);
      expect(fewestMoves(text)).toBe(recipe.moves);
      expect(gridlight.read(text)).toMatchObject({ text, expected: recipe.moves });
      expect(gridlight.generate("slide", recipe).text).toBe(text);
    };
    fc.assert(fc.property(recipes, exact), { numRuns: 30 });
  });

  test("says when it found none in time, and refuses a board too small for its pawns", () => {
    const reply = gridlight.generate("slide", { moves: 500, width: 2, height: 2, timeLimitMs: 20 });
    expect(reply).toMatchObject({ status: "limit", limit: "timeLimitMs" });
    expect(refusal(() => gridlight.generate("slide", { width: 1, height: 2 })).message).toContain(
      "2 pawns for 2 cells",
    );
  });

  test("the dozen levels get harder, and take the moves that they say", () => {
    const moves = LEVELS.map(({ source }) => answerOf(source, { algorithm: "bfs" }));
    expect(moves).toHaveLength(12);
    expect(moves).toEqual([...new Set(moves)].sort((a, b) => a - b));
    expect(LEVELS.map(({ title }) => Number(/(\d+) moves/.exec(title)[1]))).toEqual(moves);
  });
});

test("the command line solves, lists moves, converts and generates", () => {
  expect(cli(["solve", "-", "--max-moves", "2"], BLOCKER)).toMatchObject({ status: 3, stdout: "limit\n" });
  expect(cli(["moves", "-", "--played", "0,1 3,1 3,1 3,0"], BLOCKER).stdout).toBe(
    "1. Fox 1 right, from (0, 0) to (2, 0)\n",
  );
  expect(cli(["solve", "-"], cli(["unfox", "-"], BLOCKER).stdout)).toMatchObject({ status: 0, stdout: "3\n" });
  expect(fewestMoves(cli(["generate", "slide", "--seed", "5", "--moves", "7", "--one-way"]).stdout)).toBe(7);
});
