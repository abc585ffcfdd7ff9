import { describe, expect, test } from "vitest";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { offeredTexts, readWithOneForWalls } from "../support/questions.ts";

const read = (json) => readWithOneForWalls(JSON.stringify(json));
const cellsOf = (slashed, cellOf) => slashed.split("/").map((row, y) => [...row].map((cell, x) => cellOf(cell, x, y)));

const FIELD = "S.#./..#./#..G";
const CODES = { ".": "empty", "#": "wall", S: "start", G: "end" };

describe("an object for each cell", () => {
  const flags = (cell) => ({ isStart: cell === "S", isEnd: cell === "G" });

  test.each([
    ["a flag for walls", cellsOf(FIELD, (cell) => ({ isWall: cell === "#", ...flags(cell) }))],
    ["a flag for floor", { tiles: cellsOf(FIELD, (cell) => ({ walkable: cell !== "#", cost: 1, ...flags(cell) })) }],
    ["a type", { maze: cellsOf(FIELD, (cell) => ({ seen: false, type: CODES[cell] })) }],
    [
      "a place, in any order",
      cellsOf(FIELD, (value, x, y) => ({ row: y + 1, col: x + 1, value }))
        .flat()
        .reverse(),
    ],
    [
      "an empty list of neighbours",
      cellsOf(FIELD, (cell) => ({ neighbors: [], isWall: cell === "#", ...flags(cell) })),
    ],
    ["a direction", cellsOf(FIELD, (cell) => ({ direction: "up", type: CODES[cell] }))],
    ["a size beside the list", { cols: 4, rows: 3, nodes: cellsOf(FIELD, (value) => ({ value })).flat() }],
  ])("may have %s", (_, json) => expect(read(json).text).toBe(rows(FIELD)));

  test("may have a cost", () => {
    expect(read(cellsOf("1#4/121", (cell) => ({ blocked: cell === "#", weight: Number(cell) }))).text).toBe(
      rows(".#4/.2."),
    );
  });

  test("may have a cost and no neighbours yet", () => {
    expect(read(cellsOf("134/121", (cell) => ({ cost: Number(cell), neighbors: [] }))).text).toBe(rows(".34/.2."));
  });

  test("is refused if it lacks the first one's fields", () => {
    expect(refusal(() => read([[{ value: 0 }, { colour: 1 }]])).found).toBe('{"colour":1} as the cell 1,0');
  });
});

describe("a cell's sides", () => {
  const LATTICE = [
    "+-+-+-+-+-+",
    "|   |     |",
    "+-+ + +-+ +",
    "|   |   | |",
    "+ +-+-+ + +",
    "|     | | |",
    "+ +-+ + + +",
    "| | |   | |",
    "+ + +-+-+ +",
    "|   |     |",
    "+-+-+-+-+-+",
  ];
  const expected = gridlight.read(LATTICE.join("\n")).text;
  const maze = (cellOf) =>
    cellsOf("...../...../...../...../.....", (_, x, y) => {
      const steps = [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ];
      return cellOf(
        steps.map(([dx, dy]) => LATTICE[2 * y + 1 + dy][2 * x + 1 + dx] !== " "),
        x,
        y,
      );
    });

  test.each([
    ["walls by the compass", maze(([north, east, south, west]) => ({ west, north, south, east }))],
    ["ways", maze(([up, right, down, left]) => ({ up: !up, down: !down, left: !left, right: !right }))],
    ["an inner object", { cells: maze(([N, E, S, W], x, y) => ({ x, y, walls: { N, S, E, W } })).flat() }],
    ["flags beside a direction", maze((walls) => ({ direction: "n", walls }))],
    ["four flags in one list", { width: 5, height: 5, tiles: maze((sides) => sides.map(Number)).flat() }],
    ["the letters of its ways", maze((sides) => ({ moves: [..."nesw"].filter((_, side) => !sides[side]).join() }))],
    [
      "the names of its walls",
      maze((sides) => ({ walls: ["top", "right", "bottom", "left"].filter((_, side) => sides[side]) })),
    ],
    [
      "its neighbours",
      {
        nodes: maze((sides, x, y) => {
          const around = [
            { x, y: y - 1 },
            { x: x + 1, y },
            { x, y: y + 1 },
            { x: x - 1, y },
          ];
          return { x, y, neighbors: around.filter((_, side) => !sides[side]) };
        }).flat(),
      },
    ],
    ["four flags in any order", maze(([top, right, bottom, left]) => [+left, +right, +top, +bottom])],
  ])("may be %s", (_, json) => expect(read(json).text).toBe(expected));

  test.each([
    ["walls to the east and south", ([, east, south]) => east + 2 * south],
    ["ways to the north and west", ([north, , , west]) => +!north + 2 * +!west],
  ])("may be two bits, for %s", (_, numberOf) =>
    expect(offeredTexts(JSON.stringify(maze(numberOf)))[0]).toBe(expected),
  );

  test("may be two matrices, in text or in JSON, with or without the first wall", () => {
    const [east, south] = [1, 2].map((side) => maze((sides) => +sides[side]));
    const lines = (matrix) => matrix.map((row) => row.join(" ")).join("\n");
    expect(gridlight.read(`5 5\n${lines(east)}\n\n${lines(south)}`).text).toBe(expected);
    expect(read({ bottom: south, right: east }).text).toBe(expected);
    expect(read({ h: [[1, 1, 1, 1, 1], ...south], v: east.map((row) => [1, ...row]) }).text).toBe(expected);
  });

  test("may be a line of flags for each cell, beside another field", () => {
    const lines = maze((sides, x) => [x === 2, ...sides].join()).flat();
    expect(gridlight.read(lines.join("\n")).text).toBe(expected);
    expect(readWithOneForWalls(lines.with(7, "false,true,true,true,true").join("\n")).kind).toBe("regions");
  });

  test("may come with costs and endpoints", () => {
    const json = maze((walls, x, y) => ({ walls, cost: x === 1 ? 3 : 1, isStart: x + y === 0, isEnd: x + y === 8 }));
    expect(read(json).text).toBe(expected.replace(/^\..*/ms, rows("S3.../.3.../.3.../.3.../.3..G")));
  });

  test("must agree between neighbours", () => {
    const broken = maze(([north, east, south, west], x, y) => ({ north, south, west, east: east !== (x + y === 0) }));
    expect(refusal(() => read(broken)).expected).toMatch(/neighbours to agree/);
  });
});

describe("a list of walls", () => {
  const ends = (start, goal) => ({ start, goal });

  test.each([
    [
      "columns first",
      {
        width: 4,
        height: 3,
        walls: [
          [2, 0],
          [2, 1],
          [0, 2],
        ],
        ...ends([0, 0], [3, 2]),
      },
    ],
    [
      "rows first",
      {
        rows: 3,
        cols: 4,
        blocked: [
          [0, 2],
          [1, 2],
          [2, 0],
        ],
        ...ends([0, 0], [2, 3]),
      },
    ],
    [
      "named",
      {
        w: 4,
        h: 3,
        obstacles: [
          { x: 2, y: 0 },
          { x: 2, y: 1 },
          { x: 0, y: 2 },
        ],
        ...ends({ x: 0, y: 0 }, { x: 3, y: 2 }),
      },
    ],
  ])("may have its places %s", (_, json) => expect(read(json)).toMatchObject({ kind: "path", text: rows(FIELD) }));

  test("takes the order that fits", () => {
    expect(read({ width: 3, height: 1, walls: [[0, 2]] })).toMatchObject({
      text: rows("..#"),
      notes: expect.arrayContaining(["Read as a list of walls, with the row first."]),
    });
  });

  test("counts from 1 if it must", () => {
    expect(read({ size: 2, walls: [[2, 1]], start: [1, 1], end: [2, 2] }).text).toBe(rows("S#/.G"));
  });

  test("is refused with a wall outside the grid, or with a size past the limit", () => {
    expect(refusal(() => read({ size: 3, walls: [[0, 3]] })).found).toBe("the wall [0,3]");
    expect(refusal(() => read({ size: 9000, walls: [] })).expected).toMatch(/8192/);
  });
});

test("an object's only matrix is its grid, whatever its name", () => {
  const matrix = cellsOf("00100/00100/00000/01110/00000", Number);
  expect(read({ route: [[0, 0]], m: matrix }).text).toBe(rows("..#../..#../...../.###./....."));
  expect(refusal(() => read({ v: matrix, h: matrix })).found).toBe("JSON of an unknown shape");
});

describe("endpoints beside a grid", () => {
  const grid = [
    [0, 1, 0],
    [0, 0, 0],
  ];

  test("are used if they name their row and column", () => {
    const result = read({ grid, start: { row: 1, col: 0 }, goal: { row: 0, col: 2 } });
    expect(result).toMatchObject({ kind: "path", text: rows(".#G/S..") });
    expect(result.notes.join()).not.toMatch(/no start/);
  });

  test("are used as pairs if just one order has them on the floor", () => {
    expect(read({ grid, start: [0, 0], end: [1, 2] }).text).toBe(rows("S#./..G"));
    expect(read({ grid, inicio: [0, 0], fin: [2, 1] }).text).toBe(rows("S#./..G"));
    expect(
      read({
        grid: [
          [0, 0],
          [0, 0],
        ],
        start: [0, 0],
        end: [0, 1],
      }).kind,
    ).toBe("regions");
  });

  test("that stand on 1 put the choice with 1 for floor first", () => {
    const maze = JSON.stringify({
      grid: ["111", "001", "111"].map((row) => [...row].map(Number)),
      start: [0, 0],
      end: [2, 0],
    });
    expect(offeredTexts(maze)).toEqual(["S../##./G..", "S.G/##./...", "###/..#/###"].map(rows));
    expect(gridlight.read(maze, { wallValue: 1 }).text).toBe(rows("###/..#/###"));
  });

  test("change nothing in width, height and cells", () => {
    const map = { width: 3, height: 1, cells: [0, 1, 0], start: { x: 0, y: 0 }, goal: { x: 2, y: 0 } };
    expect(read(map)).toMatchObject({ kind: "regions", text: rows(".#.") });
  });

  test.each([[[1, 0]], [{ x: 1, y: 0 }], [{ x: 0, y: 2 }]])("are reported as skipped with the start %j", (start) => {
    const result = read({ grid, start, goal: { x: 2, y: 0 } });
    expect(result.text).toBe(rows(".#./..."));
    expect(result.notes.join()).toMatch(/Skipped the start and goal that the file gives/);
  });
});

test("each row may be in an object of its own", () => {
  expect(read({ map: [{ row: [0, 1, 0] }, { row: [1, 0, 0] }] }).text).toBe(rows(".#./#.."));
  expect(refusal(() => read({ map: [{ row: [0, 1, 0] }, { row: [1, 0, 0, 0] }] })).found).toBe("a row of 4 cells");
});

test("so may each string of a bare list", () => {
  expect(read([{ maze: "S# " }, { maze: "  E" }, { maze: "## " }]).text).toBe(rows("S#./..G/##."));
});

test("of a list of levels, the first is read unless another is named", () => {
  const levels = [
    { name: "One", grid: [[0, 1, 0]] },
    { name: "Two", grid: [[1, 1, 0]] },
  ];
  for (const json of [levels, { levels }]) {
    expect(read(json)).toMatchObject({
      text: rows(".#."),
      notes: expect.arrayContaining(["Read level 1 of the file."]),
    });
    expect(gridlight.read(JSON.stringify(json), { level: 2, wallValue: 1 }).text).toBe(rows("##."));
    expect(refusal(() => gridlight.read(JSON.stringify(json), { level: 3 })).found).toBe("3 for the option level");
  }
});

describe("rows under their numbers", () => {
  const keyed = (list) => ({ ...list });
  const matrix = cellsOf("..#/#..", (cell) => Number(cell === "#"));

  test.each([
    ["as pandas saves a frame, a column at a time", keyed(matrix[0].map((_, x) => keyed(matrix.map((row) => row[x]))))],
    ["as pandas saves its records", matrix.map(keyed)],
    ["as lists", keyed(matrix)],
    ["with an object for each cell", keyed(matrix.map((row) => keyed(row.map((wall) => ({ wall })))))],
  ])("%s", (_, json) => expect(read(json).text).toBe(rows("..#/#..")));
});

test("the start may be named as the player's", () => {
  const json = { grid: cellsOf("..#/#..", (cell) => cell), playerStart: { x: 0, y: 0 }, goal: { x: 2, y: 1 } };
  expect(read(json).text).toBe(rows("S.#/#.G"));
});

test("a long text is parsed in pieces to the same cells", () => {
  const map = Array.from({ length: 90 }, (_, y) =>
    Array.from({ length: 200 }, (_, x) => ((x * x + 7 * y) % 5 ? "." : "#")).join(""),
  );
  const cells = cellsOf(map.join("/"), (cell, x, y) => ({ note: "], [\\", x, y, wall: cell === "#" }));
  for (const json of [cells, { before: [1], level: { cells: cells.flat().reverse() }, after: { a: cells } }]) {
    expect(read(json).text).toBe(rows(map.join("/")));
  }
  expect(refusal(() => gridlight.read(`${JSON.stringify(cells)} 1`)).expected).toMatch(/valid JSON/);
});

test("pairs that fit a list of walls in either order are a question", () => {
  const text = JSON.stringify({ width: 3, height: 2, walls: [[1, 0]] });
  expect(offeredTexts(text)).toEqual([rows(".#./..."), rows(".../#..")]);
});

test("a note names the grids of an object that were skipped", () => {
  const text = JSON.stringify({ maze1: [["#", "."]], maze2: [[".", "#"]] });
  expect(gridlight.read(text).notes).toContain('Read "maze1", and skipped "maze2".');
});
