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
