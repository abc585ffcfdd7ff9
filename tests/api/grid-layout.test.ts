import { expect, test } from "vitest";
import { gridlight, refusal, rows } from "../support/gridlight.ts";

const read = (slashed, options = {}) => gridlight.read(rows(slashed), options);

const ROOM = "########/#S..#..#/#.#...G#/########";
const FIELD = "S.#.../..#.#./....#./.##.#G";

test.each([
  ["the other common symbol beside floor is wall", "A.&.../..&.&./....&./.&&.&B", FIELD],
  ["the other common symbol beside wall is floor", "Sn#nnn/nn#n#n/nnnn#n/n##n#E", FIELD],
  ["two lone symbols are the endpoints, in reading order", "########/#q  #  #/# #   y#/########", ROOM],
  ["a player starts, wherever it stands", "########/#y  #  #/# #   @#/########", "########/#G..#..#/#.#...S#/########"],
  ["lone digits go by their order", "########/#3  #  #/# #   2#/########", "########/#G..#..#/#.#...S#/########"],
  ["a lone symbol is the endpoint that is missing", "########/#q  #  #/# #   E#/########", ROOM],
  ["e and x are the entrance and the exit", "########/#e  #  #/# #   x#/########", ROOM],
  ["a lone player is a start", "########/#P  #  #/# #    #/########", ROOM.replace("G", ".")],
  ["an F in a walled maze is no fox", "########/#B..#..#/#.#...F#/########", ROOM],
  ["a drawn solution is floor", "########/#S**#  #/# #***E#/########", ROOM],
  ["so is one between two gaps", "#+######/#+++#  #/# #++++#/######+#", "#.######/#...#..#/#.#....#/######.#"],
  [
    "strokes that join rooms are floor",
    "#######/#S-O-O#/#|###|#/#O-O#E#/#######",
    "#######/#S....#/#.###.#/#...#G#/#######",
  ],
  ["two strange letters go by which joins the endpoints", "Sqkqqq/qqkqkq/qqqqkq/qkkqkG", FIELD],
  ["so do 1 and 0", "S10111/110101/111101/10010G", FIELD],
  ["but not a few 1s between near endpoints", "000000/000S10/0011G1/100010", "....../...S#./..##G#/#...#."],
  ["so do dots and blanks", "S .   /  . . /    . / .. .G", FIELD],
  ["so do numbers, with lone ones for endpoints", "1,4,0,4,4,4/4,4,0,4,0,4/4,4,4,4,0,4/4,0,0,4,0,3", FIELD],
  ["a frame of dashes is wall if the way is not of dashes", "--------/-A++-++-/-+-+++B-/--------", ROOM],
  ["a wall that cuts the only way stays one", "1111111/1S01001/10010G1/1111111", "#######/#S.#..#/#..#.G#/#######"],
  [
    "of two letters, the corridors keep from the edge",
    "kqkkkkqk/kqqqkqqk/qqkqqqqq/kkkkkqkk",
    "#.####.#/#...#..#/..#...../#####.##",
  ],
  ["in a small grid, the one symbol beside wall is floor", "*X**/*X*X/***X/XX**", ".#../.#.#/...#/##.."],
  [
    "the one letter among costs is wall",
    "S,2,Z,3,3,2/4,2,Z,2,Z,2/4,2,3,2,Z,5/2,Z,Z,2,Z,G",
    "S2#332/42#2#2/4232#5/2##2#G",
  ],
  ["numbers that run through the cells name them", "S,1,|,2,3,4/5,6,|,7,|,8/9,10,11,12,|,13/14,|,|,15,|,G", FIELD],
  ["a lone 0 among blanks is a mark", "xxxxxxxx/x0  x  x/x x   Fx/xxxxxxxx", ROOM],
  [
    "lone digits in the outer wall are marks",
    "*1******/*   *  */* *    */******2*",
    "#S######/#...#..#/#.#....#/######G#",
  ],
  ["so is a lone # among lines", "+---+--+/|S  |  |/| |   #|/+-+----+", ROOM],
  [
    "numbers above a picture may be longer than its rows",
    "10 12 3 0 1 4/WWWWW/W..WW/W...W/WWWWW",
    "#####/#..##/#...#/#####",
  ],
  ["crosses are the way if nothing else is", "########/#Sxx#xx#/#x#xxxE#/########", ROOM],
  ["I and S are inicio and salida", "########/#I  #  #/# #   S#/########", ROOM],
  [
    "a frame round an o is no slide lattice",
    "+------+/|o  |  |/|-- |  |/|      |/|     x|/+------+",
    "S..#../##.#../....../.....G",
  ],
  ["E and F are the entrance and the finish", "########/#E K#  #/# #   F#/########", ROOM],
  [
    "a lone B may be either endpoint, so it is floor",
    "########/#   #  #/# #   B#/########",
    ROOM.replace(/[SG]/g, "."),
  ],
  ["in a small grid, a rat goes for the cheese", "#R#/.../##C", "#S#/.../##G"],
  ["and a lone F is the finish", "0 0 0/X 0 0/0 0 F", ".../#../..G"],
  [
    "a frame of dots is wall round blanks",
    `........../${".        ./".repeat(6)}..........`,
    `##########/${"#........#/".repeat(6)}##########`,
  ],
  [
    "a border has a code of its own",
    "4 4 4 4 4 4 4 4/4 2 1 1 0 1 1 4/4 1 0 1 1 1 3 4/4 0 0 0 1 0 0 4/4 4 4 4 4 4 4 4",
    "########/#S..#..#/#.#...G#/####.###/########",
  ],
  ["a number in the first cell is the start", "10,0,1,0,0,0/0,0,1,0,1,0/0,0,0,0,1,0/0,1,1,0,1,5", FIELD],
  ["a few crosses are marks too", "X10111/110101/111101/10010X", FIELD.replace(/[SG]/g, ".")],
  ["an arrow in the outer wall is a gap", "********/*S  *  */* *    */******^*", "########/#S..#..#/#.#....#/######G#"],
  ["a first row of letters is no title", "sxe/oxo/ooo", "S#G/.#./..."],
  ["a table may be printed between rules", "-------------/| S | * |   |/|   | * | E |/-------------", "S#./.#G"],
])("%s", (_, slashed, expected) => expect(read(slashed).text).toBe(rows(expected)));

test("a guess is a note, and the option symbols overrules it", () => {
  const maze = "########/#q  #  #/# #   y#/########";
  expect(read(maze).notes).toContain('Guessed the meaning of "q" and "y" from the layout.');
  expect(read(maze, { symbols: "y=start" }).text).toBe(rows("########/#G..#..#/#.#...S#/########"));
});

test("the only gap in the outer wall is the missing endpoint, unless one is given", () => {
  const maze = "########/#S  #  #/# #     /########";
  expect(gridlight.solve(rows(maze), { diagonal: "none" })).toMatchObject({
    kind: "path",
    answer: 7,
    notes: expect.arrayContaining(["The gap in its outer wall is the goal, 7,2."]),
  });
  expect(gridlight.solve(rows(`; goal: 6,1/${maze}`), { diagonal: "none" }).answer).toBe(7);
  expect(gridlight.solve(rows(maze), { goal: [2, 1] }).answer).toBe(1);
  expect(read("########/#S  #   /# #     /########").kind).toBe("regions");
});

test.each([
  ["water", "A.~.../..~.~./....~./.~~.~B", '"~"'],
  ["three lone symbols", "########/#q  # j#/# #   y#/########", '"q", "j" and "y"'],
  ["a question mark, which is as likely a slip", "..#.../..#.#./....#./###?#.", '"?"'],
  ["a line that leads nowhere", "#########/#S  *** #/# #     #/#E#######", '"*"'],
  ["walls that alone join the endpoints", "..#.../@###../...#../...##$", '"." and "#"'],
  ["a number beside 0 and another wall", "0,0,inf,0,0,0/0,50,inf,0,0,0/0,50,0,0,0,0/0,0,0,0,0,0", '"50"'],
  ["a G and an E with no start", "########/#G  #  #/# #   E#/########", '"G" and "E"'],
  [
    "a net that stands free and leads to a mark",
    "           /   #   #   / ######### /   #   #   / ####  ### /   #   #   /   #   ###$/           ",
    'blank cells and "#"',
  ],
  [
    "1s that hang together among other codes",
    "1,1,0,1,0,0/1,2,0,1,1,1/1,1,1,1,0,1/0,0,1,0,0,1/1,1,1,1,1,1",
    '"1" and "0"',
  ],
  [
    "numbers that count from 0, where two fill the map",
    "1,1,0,1,1,2/2,1,1,1,1,1/1,1,3,0,1,1/1,1,1,1,0,1",
    '"1", "0", "2" and "3"',
  ],
  [
    "pieces of wall that leave hardly any floor",
    "+--------+/|********|/|*-- *|**|/|*--**|**|/|********|/+--------+",
    '"*"',
  ],
  ["a net of one number in a field of 0", "000000000/022202220/020202020/020222020/000000000", '"0" and "2"'],
  ["tiles in a frame", "8,8,8,8,8,8/8,1,5,1,1,8/8,1,1,1,5,8/8,8,8,8,8,8", '"8", "1" and "5"'],
])("a question is asked about %s", (_, slashed, names) => expect(refusal(() => read(slashed)).found).toBe(names));

test.each([
  [" - - -/|S|G .|/   -/|. . .|/ - - -", "+-+-+-+/|S|G .|/+ +-+ +/|. . .|/+-+-+-+"],
  [" --- ---/| S | G |//|       |/ --- ---", "+---+---+/| S | G |/+   +   +/|       |/+---+---+"],
])("the lattice %j has blanks for posts", (blank, posted) => expect(read(blank).text).toBe(read(posted).text));

test("a list of cells under a size is cut into rows, if it shows which side is which", () => {
  const values = [...ROOM.replaceAll("/", "")].map((symbol) => ({ "#": "True", ".": "False" })[symbol] ?? symbol);
  for (const size of ["8 4", "4/8"]) {
    for (const between of ["/", ", "]) expect(read(`${size}/${values.join(between)}`).text).toBe(rows(ROOM));
  }
  expect(read("3 3/0/1/0/0/1/0/0/0/0").text).toBe(rows(".#./.#./..."));
  expect(refusal(() => read("3 4/0 1 0 0 1 0 1 0 0 1 0 1")).found).toMatch(/rows of 3 or of 4/);
});
