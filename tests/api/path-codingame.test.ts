import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dataText, hasData } from "../support/data.ts";
import { cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { isOpen, maps, tableLines, textOf } from "../support/path-reference.ts";

const RUNTIME = "tests/samples/path/runtime.txt";
const linesOf = (text) => text.split(/\r?\n/).filter(Boolean);
const faultIn = (command, input, lines) => gridlight.run(command, input, { output: lines.join("\n") }).fault;
const preprocessingInput = (map) => `${map[0].length} ${map.length}\n${textOf(map)}`;

function runtimeInput(map, [start, goal], table = tableLines(map)) {
  return [`${map[0].length} ${map.length}`, [...start, ...goal].join(" "), table.length, ...table].join("\n");
}

const ring = ["...", ".#.", "..."].map((row) => [...row]);
const ringRun = runtimeInput(ring, [
  [0, 0],
  [2, 2],
]);

describe("the table", () => {
  test("is the one that the definition gives, and is accepted in any order", () => {
    const property = fc.property(maps(), ({ map }) => {
      expect(linesOf(gridlight.run("jpsTable", preprocessingInput(map)).text)).toEqual(tableLines(map));
      expect(faultIn("jpsTable", preprocessingInput(map), tableLines(map).reverse())).toBeNull();
    });
    fc.assert(property);
  });

  test.each([
    [(lines) => lines.with(1, "1 0 0 0 -1 0 0 0 1 0"), 2, "E of (1, 0) is 1, not -1", "1 0 0 0 1 0 0 0 1 0"],
    [(lines) => lines.with(2, "2 0 0"), 3, "ten whole numbers", ""],
    [(lines) => [...lines, "1 1 0 0 0 0 0 0 0 0"], 9, "(1, 1) is not an open cell", ""],
    [(lines) => [lines[0], ...lines], 2, "already has a line", ""],
    [(lines) => lines.slice(1), 8, "(0, 0) has no line", "0 0 0 0 2 0 2 0 0 0"],
  ])("fault %# is pinpointed", (plant, line, words, expected) => {
    const fault = faultIn("jpsTable", preprocessingInput(ring), plant(tableLines(ring)));
    expect(fault).toMatchObject({ line, expected, reason: expect.stringContaining(words) });
  });
});

describe("the run", () => {
  test("is accepted under every order of ties, and not with a line left out or a cost changed", () => {
    const ties = fc.constantFrom("nearest", "first", "last");
    const property = fc.property(maps(), ties, fc.nat(), ({ map, cells }, ties, pick) => {
      fc.pre(cells.every((cell) => isOpen(map, ...cell)));
      const input = runtimeInput(map, cells, tableLines(map).reverse());
      const lines = linesOf(gridlight.run("jpsRun", input, { ties }).text);
      const { answer } = gridlight.solve(input);
      expect(lines.at(-1)).toMatch(answer === null ? "NO PATH" : new RegExp(` ${answer.toFixed(2)}$`));
      expect(faultIn("jpsRun", input, lines)).toBeNull();
      const at = pick % lines.length;
      expect(
        faultIn(
          "jpsRun",
          input,
          lines.with(
            at,
            lines[at].replace(/\S+$/, (cost) => (Number(cost) + 0.02).toFixed(2)),
          ),
        ),
      ).toMatchObject({
        line: at + 1,
        expected: lines[at],
      });
      expect(faultIn("jpsRun", input, lines.slice(0, -1)).line).toBe(lines.length);
    });
    fc.assert(property, { numRuns: 200 });
  });

  const [first, east, south] = ["0 0 -1 -1 0.00", "2 0 0 0 2.00", "0 2 0 0 2.00"];

  test.each([
    [[first, east, "2 2 2 0 4.00"]],
    [["0 0 -1 -1 0", "2 0 0 0 2", "2 2 2 0 4.000"]],
    [[first, south, "2 2 0 2 4.00"]],
    [[first, east, south, "2 2 2 0 4.00"]],
    [[first, east, south, "2 2 0 2 4.00"]],
  ])("%j is a valid order", (lines) => expect(faultIn("jpsRun", ringRun, lines)).toBeNull());

  test.each([
    [["0 0 0 0 0.00"], "no parent"],
    [[first, "1 0 0 0 1.00"], "No jump has put (1, 0)"],
    [[first, east, east], "already expanded"],
    [[first, east, "2 2 0 2 4.00"], "is from (2, 0)"],
    [[first, "NO PATH"], "not empty yet"],
    [[first, "debug"], "A line is"],
    [[first, east, "2 2 2 0 4.00", south], "was over"],
  ])("%j is wrong in its last line", (lines, words) => {
    expect(faultIn("jpsRun", ringRun, lines)).toMatchObject({
      line: lines.length,
      reason: expect.stringContaining(words),
    });
  });

  test("a node taken before one of lower f is marked, with the right one", () => {
    const fault = faultIn(
      "jpsRun",
      runtimeInput(ring, [
        [0, 0],
        [2, 1],
      ]),
      [first, south],
    );
    expect(fault).toMatchObject({ line: 2, expected: east, cell: [0, 2], rightCell: [2, 0] });
    expect(fault.reason).toContain("f = 4.41");
  });

  test("uses the table as given, even a wrong one, and keeps it in a link", () => {
    const shut = runtimeInput(
      ring,
      [
        [0, 0],
        [2, 2],
      ],
      tableLines(ring).with(0, "0 0 0 0 0 0 0 0 0 0"),
    );
    expect(gridlight.run("jpsRun", shut).text).toBe(`${first}\nNO PATH\n`);
    expect(gridlight.solve(gridlight.link(shut))).toMatchObject({
      status: "unsolvable",
      notes: [expect.stringContaining("as given")],
    });
    expect(gridlight.solve(shut, { algorithm: "astar" }).answer).toBe(4);
    expect(gridlight.solve(ringRun)).toMatchObject({ algorithm: "jps+", answer: 4, optimal: true, notes: [] });
  });
});

describe("the inputs", () => {
  test.each([
    ["3 2/.../..", 3, 3, "a row of 2 cells"],
    ["3 2/...", 3, 1, "the height in the header"],
    ["4 1/...", 2, 4, "the width in the header"],
    ["3 1/.x.", 2, 2, '"x", whose meaning is not clear'],
    ["99999 1/...", 1, 1, "limit"],
    ["2 1/0 0 2 0/0", 2, 5, "a column from 0 to 1"],
    ["2 1/0 0 1 0/2/0 0 0 0 -1 0 0 0 0 0", 5, 1, "the number of open cells"],
    ["2 1/0 0 1 0/1/0 0 0 0 2 0 0 0 0 0", 4, 9, "within the map"],
    ["2 1/0 0 1 0/1/0 0 0 0 1 0 0 0 0", 4, 18, "the end of the line"],
    ["2 1/0 0 1 0/2/0 0 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0 0", 5, 1, "a second line for 0,0"],
  ])("%s is refused at %i:%i", (text, line, column, words) => {
    expect(refusal(() => gridlight.read(rows(text)))).toMatchObject({
      line,
      column,
      message: expect.stringContaining(words),
    });
  });

  test("a narrow map written with spaces is not taken for one", () => {
    expect(gridlight.read(rows("1 0/0 1/0 0"), { wallValue: 1 }).kind).toBe("regions");
    expect(gridlight.solve(rows("3 2/. #"), { start: [0, 1], goal: [1, 0] }).answer).toBe(5);
  });
});

describe("the command line", () => {
  test("prints an output, accepts it, and names a fault", () => {
    const { stdout } = cli(["jps-run", RUNTIME]);
    expect(cli(["jps-run", RUNTIME, "--check", "-"], stdout)).toMatchObject({
      status: 0,
      stdout: "The output is correct.\n",
    });
    const wrong = cli(["jps-run", RUNTIME, "--check", "-"], stdout.replace("0.00", "0.5"));
    expect([wrong.status, wrong.stdout]).toEqual([
      1,
      expect.stringMatching(/Line 1 is wrong[\s\S]*expected: .* 0\.00/),
    ]);
  });

  test("runs a program on the input", () => {
    const ours = `"${process.execPath}" dist/cli.js jps-table -`;
    expect(cli(["jps-table", RUNTIME, "--command", ours]).status).toBe(0);
    expect(cli(["jps-table", RUNTIME, "--command", "exit 3"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("status 3"),
    });
  });
});

describe.skipIf(!hasData)("the official tests", () => {
  const file = (name) => dataText(`jps-codingame/${name}`);

  test.each([1, 7, 12, 13])("table %i is ours", (number) => {
    const { text } = gridlight.run("jpsTable", file(`preprocessing_${number}.in`));
    expect(linesOf(text).sort()).toEqual(linesOf(file(`preprocessing_${number}.out`)).sort());
  });

  test.each([1, 7, 12, 13])("the accepted run %i is accepted, and ends as ours does", (number) => {
    const [input, accepted] = [file(`runtime_${number}.in`), linesOf(file(`runtime_${number}.accepted`))];
    expect(faultIn("jpsRun", input, accepted)).toBeNull();
    expect(linesOf(gridlight.run("jpsRun", input).text).at(-1)).toBe(accepted.at(-1));
  });
});
