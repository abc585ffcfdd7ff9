import { describe, expect, test } from "vitest";
import { gridlight, refusal, rows } from "../support/gridlight.ts";

const read = (slashed, options = {}) => gridlight.read(rows(slashed), options);
const asTable = (slashed, between = ",") => slashed.replace(/[^/](?=[^/])/g, `$&${between}`);

const HALLS = "#########/#...#...#/#.#.#.#.#/#.#...#.#/#########";
const withEnds = (slashed) => slashed.replace(".", "S").replace(/\.(?=[^.]*$)/, "G");

describe("in a game's level", () => {
  test.each([
    ["scattered things are floor", "########/#S D#D #/# # D E#/########", "########/#S..#..#/#.#...G#/########"],
    ["so is one mark, whatever it stands for", "#########/#q  #   #/# # # # #/# #   # #/#########", HALLS],
    ["so are a key and a door", "#########/#S K#   #/# # # # #/# # D #E#/#########", withEnds(HALLS)],
    ["so is a line that runs between walls", "#########/#   #   #/#:# #:# #/#:#:::# #/#########", HALLS],
    [
      "so is a row of coins in a room",
      "#########/#       #/# $$$$$ #/#       #/#########",
      "#########/#.......#/#.......#/#.......#/#########",
    ],
    ["traps may stand in corridors", "#########/#S  # T #/# #T# # #/# #   #E#/#########", withEnds(HALLS)],
    ["the player is the start", "wwwwwwwww/wp bw b w/w w w w w/w w k wtw/wwwwwwwww", withEnds(HALLS)],
    ["a lone arrow is the player", "#########/#^  #   #/# # # # #/# #   #E#/#########", withEnds(HALLS)],
    ["several of G are ghosts", "#########/#S c# G #/# # # # #/#c#G c# #/#########", HALLS.replace(".", "S")],
    ["a key is no start", "#########/#K c# c #/# # # # #/# # c #D#/#########", HALLS],
    ["nor is a bonus", "#########/#b c# c #/# # # # #/# # c #E#/#########", HALLS.replace(/\.(?=[^.]*$)/, "G")],
    ["letters that run on are no endpoints", "#########/#a $# $ #/#b# # # #/#c# d # #/#########", HALLS],
    ["codes lie on a floor of 0", asTable("111111111/130010031/101012101/101000101/111111111"), HALLS],
    ["the frame may have several pieces", "+=======+/!...=...!/!.=.=.=.!/!.=...=.!/+=======+", HALLS],
    ["walls may have a number for each texture", "121233123/4   2   1/4 3 2 5 1/4 3   5 2/112244331", HALLS],
    ["and so round a floor of 0", asTable("121233123/400020001/403020501/403000502/112244331", " "), HALLS],
    [
      "and so inside a frame of 1",
      asTable("111111111/100000001/102222001/100000001/100333301/100000001/111111111"),
      "#########/#.......#/#.####..#/#.......#/#..####.#/#.......#/#########",
    ],
    ["or for each shape", asTable("011171110/1+.+3+.+1/1.2.2.2.1/1p2+.+2P1/011111110", " "), HALLS],
    [
      "what no floor touches fills the walls",
      "1111111/1000001/1011101/1012101/1012101/1011101/1000001/1111111",
      "#######/#.....#/#.###.#/#.###.#/#.###.#/#.###.#/#.....#/#######",
    ],
    ["the one number beside 0 is wall", asTable("005000/005050/000050/055050"), "..#.../..#.#./....#./.##.#."],
    ["even with lone numbers for endpoints", asTable("105000/005050/000050/055052"), "S.#.../..#.#./....#./.##.#G"],
    ["of two numbers, the frame is wall", asTable("777777777/711171117/717171717/717111717/777777777"), HALLS],
    [
      "whatever lies on their floor",
      asTable("777777777/711171117/717471717/717111417/717171717/711111117/777777777"),
      "#########/#...#...#/#.#.#.#.#/#.#.....#/#.#.#.#.#/#.......#/#########",
    ],
    [
      "0 is wall round one other number",
      "000000000/011222220/020202020/022222220/020202020/022222220/000000000",
      `#########/${"#.......#/#.#.#.#.#/".repeat(2)}#.......#/#########`,
    ],
    ["1 is wall round pellets of another", asTable("111111111/199919991/191910191/191999191/111111111"), HALLS],
    ["crosses lie on the floor of a walled matrix", "111111111/1x00100x1/101010101/101x00101/111111111", HALLS],
    ["1 is wall round a short corridor of 0", asTable("111111/120011/111031/111111"), "######/#S..##/###.G#/######"],
    ["and round one small room", asTable("11111/1s021/11111"), "#####/#S.G#/#####"],
    ["a 0 in the first corner alone is free", asTable("023456/789234/567892/345678"), ".23456/789234/567892/345678"],
    ["a frame makes a small grid a map", "1 1 1 1/1 r 0 1/1 0 e 1/1 1 1 1", "####/#S.#/#.G#/####"],
    ["D and A are départ and arrivée", "#########/#D  #   #/# # # # #/# #   #A#/#########", withEnds(HALLS)],
  ])("%s", (_, slashed, expected) => expect(read(slashed).text).toBe(rows(expected)));

  test("what lies in a lattice's cells is floor", () => {
    const lattice = "+-+-+-+-+/|S c|   |/+ +-+ + +/|c    |c|/+ + +-+ +/| |c    |/+ + + + +/|   |  G|/+-+-+-+-+";
    expect(read(lattice).text).toBe(read(lattice.replaceAll("c", " ")).text);
  });

  test("a note names the guesses, and the option symbols overrules them", () => {
    const level = "########/#S D#D #/# # D E#/########";
    expect(read(level).notes).toContain('Guessed the meaning of "D" from the layout.');
    expect(read(level, { symbols: "D=wall" }).text).toBe(rows("########/#S.###.#/#.#.#.G#/########"));
  });

  test.each([
    ["a line across a room", "#########/#S      #/# LLLLL #/#      E#/#########", '"L"'],
    ["trees or treasure in the open", "#########/#S      #/# T T T #/#      E#/#########", '"T"'],
    [
      "what may be a further piece of wall",
      "ahhhhhhha/v   c   v/v h h h v/v c   h v/ahhhhhhha",
      expect.stringContaining('"c"'),
    ],
    ["a second start", "#########/#S  # S #/# # # # #/# #   #E#/#########", '"S"'],
    ["a second goal", "#########/#A  # B #/# # # # #/# #   #E#/#########", '"E"'],
    ["a D that may be either endpoint", "#########/#D  # c #/# #c# # #/# #   #S#/#########", '"D"'],
    ["digits that may be costs", "#########/#@.5#.5.#/#.#.#.#.#/#.#.5.#$#/#########", '"@", "5" and "$"'],
    [
      "numbers that may be the shapes of walls",
      asTable("633333337/211121112/212101212/212111212/833333339"),
      expect.stringContaining('"6"'),
    ],
    [
      "a list of rectangles in pixels",
      Array.from({ length: 20 }, (_, index) => [20 * index, 60, 20, 140].join()).join("/"),
      expect.stringContaining('"140"'),
    ],
    ["codes with no frame", asTable("0010002/0210100/0000100/0110102"), '"2"'],
    ["two tiles and two marks", asTable("134333/334343/333343/344342"), '"1", "3", "4" and "2"'],
    ["one strange cell in plain text", "#########/#S..#...#/#.#.#q#.#/#.#...#G#/#########", '"q"'],
  ])("a question is asked about %s", (_, slashed, names) => expect(refusal(() => read(slashed)).found).toEqual(names));

  test("words round a # are no level", () => {
    expect(() => read("# a b c d e/# b c a e d/f a b   c d/e d # a b c/a   c d e f".replaceAll(" ", "  "))).toThrow();
  });
});

describe("a row of the wrong length", () => {
  test("is filled out with the wall in which it ends", () => {
    const { text, notes } = read(asTable("111111111/100010001/10101011/101000101/111111111"));
    expect(text).toBe(rows("#########/#...#...#/#.#.#.###/#.#...#.#/#########"));
    expect(notes[0]).toMatch(/^Line 3 has another length/);
  });

  test("is a question where there is no such wall", () => {
    const field = "OOXOOO/OOXOXO/OOOOX/OXXOXO/OOOOOO";
    expect(refusal(() => read(field))).toMatchObject({ found: "the cells that shorter rows lack", line: 3, column: 6 });
    expect(read(field, { symbols: "missing=floor" }).text).toBe(rows("..#.../..#.#./....#./.##.#./......"));
  });

  test("is an error if it is far too short", () => {
    expect(refusal(() => read("XXXXXXXX/XOOOOOOX/XOX/XOOOOOOX/XXXXXXXX")).found).toBe("a row of 3 cells");
  });
});

test.each(["/XXXXXX/X    X/XXXXXX", "end/2/XXXXX/X   X/XXXXX", "05,10/00,00"])(
  "a walled map ends at its bottom wall, before %j",
  (rest) => {
    const { text, notes } = read(`${HALLS.replaceAll("#", "X").replaceAll(".", " ")}/${rest}`);
    expect(text).toBe(rows(HALLS));
    expect(notes).toContain("Skipped what follows line 5.");
  },
);

test("of two plain levels of one width, the first is read", () => {
  expect(read(`${withEnds(HALLS)}//${withEnds(HALLS)}`).text).toBe(rows(withEnds(HALLS)));
});

test("a level's keys and doors make no slide board", () => {
  const rest = Array(20).fill("#.......#").join("/");
  expect(refusal(() => read(`#########/#.f.k.j.#/#.F.K.J.#/${rest}/#########`)).expected).toMatch(/"symbols"/);
});

describe("under a size", () => {
  const halls = HALLS.replaceAll("#", "X").replaceAll(".", "-");

  test.each([
    ["a line of other symbols ends the map", `9 5/${halls}/@ 3 5 m 7`],
    ["so does a second outer wall", `5/${halls}/${halls}`],
    ["the width may count the end of the line", `10 5/${halls}`],
    ["the symbols may follow the size", `5x9X- *12/${halls}`],
    ["or have a line each", `5/9/X/-/S/${halls}`],
    ["there may be a row more", `4 9/${halls}`],
    ["the endpoints may come first", `1 1/7 3/5 9/${asTable(HALLS.replaceAll("#", "1").replaceAll(".", "0"), " ")}`],
  ])("%s", (_, slashed) => expect(read(slashed).text).toBe(rows(HALLS)));

  test("a row less is an error", () => expect(refusal(() => read(`9 6/${halls}`)).found).toMatch(/the size 9 by 6/));
});

test("a blank line between rows of one length ends nothing", () => {
  const top = "111111/100001/101101/111111";
  expect(read(asTable(`${top}//100101`)).text).toBe(rows("######/#....#/#.##.#/######/#..#.#"));
});

test("a spreadsheet's first row may give the size", () => {
  expect(read("5,4,,,/,X,,,/,X,,X,/,,,X,/X,,,,").text).toBe(rows(".#.../.#.#./...#./#...."));
});

describe("pyamaze's list of sides", () => {
  const list = '  cell  ,E,W,N,S/"(1, 1)",0,0,0,1/"(2, 1)",1,0,1,0/"(1, 2)",0,0,0,1/"(2, 2)",0,1,1,0';

  test("is a lattice, row first", () => {
    expect(read(list).text).toBe(read("+--+--+/|  |  |/+  +  +/|     |/+--+--+").text);
  });

  test.each([
    [list.replace(/\/"\(2, 1[^/]*/, ""), "3 cells", 1],
    [list.replace("1,0,1,0", "1,0,1"), expect.stringContaining("(2, 1)"), 3],
  ])("is refused if it is broken", (slashed, found, line) => {
    expect(refusal(() => read(slashed))).toMatchObject({ found, line });
  });
});

test("a level's stairs are floor", () => {
  expect(read("5 9/#########/#<..#...#/#.#.#.#.#/#.#...#>#/#########").text).toBe(rows(HALLS));
});

test("a wall that only one of two cells has among its sides is one-way", () => {
  const { text } = read("9,1,1,1,3/8,2,0,0,2/8,0,2,8,2/8,0,0,0,2/12,4,4,4,6");
  expect(text).toContain("; one-way west: 2,1\n");
  expect(text).toContain("; wall east: 2,2\n");
});

describe("a line for each cell", () => {
  const linesOf = (slashed, lineAt) =>
    slashed
      .split("/")
      .flatMap((row, y) => [...row].map((symbol, x) => lineAt(x, y, symbol)))
      .join("/");

  test.each([
    ["x,y,value", (x, y, symbol) => `${x},${y},${+(symbol === "#")}`],
    ["row;column;symbol, from 1", (x, y, symbol) => `${y + 1};${x + 1};${symbol}`],
  ])("may be %s", (_, lineAt) => expect(read(linesOf(HALLS, lineAt)).text).toBe(rows(HALLS)));

  test("may give its four sides", () => {
    const maze = "9553/a956/ac53/c556";
    const sidesAt = (x, y, digit) => [x, y, ...Number.parseInt(digit, 16).toString(2).padStart(4, "0")].join(";");
    expect(read(linesOf(maze, sidesAt)).text).toBe(read(maze).text);
    expect(read(maze).text).toContain("; wall east: 0,1 0,2\n");
  });

  test("is refused with other values, rather than taken for costs", () => {
    expect(refusal(() => read(linesOf(HALLS, (x, y) => `${x},${y},7,8`))).found).toMatch(/^a line for each cell/);
  });
});

test("a micromouse's 256 bytes run up each column from the south-west", () => {
  const [north, east, south, west] = [1, 2, 4, 8];
  const bytes = Uint8Array.from({ length: 256 }, (_, cell) => {
    const [x, up] = [cell >> 4, cell & 15];
    return (up === 15 ? north : 0) | (x === 15 ? east : 0) | (up === 0 ? south : 0) | (x === 0 ? west : 0);
  });
  bytes[0] |= east;
  bytes[16] |= west;
  bytes[2 * 16 + 14] |= north;
  bytes[2 * 16 + 15] |= south;
  const lines = gridlight.read(bytes).text.split("\n");
  expect(lines.filter((line) => line.startsWith("; wall"))).toEqual(["; wall east: 0,15", "; wall south: 2,0"]);
  expect(refusal(() => gridlight.read(bytes.subarray(1))).found).toMatch(/binary/);
});
