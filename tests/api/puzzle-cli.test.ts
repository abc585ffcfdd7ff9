import { expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { cli } from "../support/gridlight.ts";
import { exampleOf, SEPARATE_SOLVERS } from "../support/puzzle-reference.ts";
import { useScratch } from "../support/scratch.ts";

const { file } = useScratch();
const [maze, python, turns] = ["A plain maze", "Python", "Turns"].map(exampleOf);
const answer = SEPARATE_SOLVERS["A plain maze"](maze.rows);
const grid = file("maze.txt", `; optimal: ${answer}\n${maze.rows.join("\n")}\n`);
const RULES = [file("maze.js", maze.source), file("maze.py", python.source)];

test.each(RULES)("solve, test and check take %s", (rules) => {
  expect(cli(["solve", grid, "--rules", rules])).toEqual({ status: 0, stdout: `${answer}\n`, stderr: "" });
  expect(cli(["test", grid, "--rules", rules]).stdout).toMatch(/^OK .*\n1 of 1 passed/);
  const checked = cli(["check", grid, "--rules", rules, "--program", file("bfs.js", STARTERS.javascript.bfs)]);
  expect(checked.stdout).toMatch(/^OK +a correct run of bfs/);
});

test("all paths are counted, and what the rules print stays out of the answer", () => {
  const rules = file("turns.mjs", `console.log("loaded");\n${turns.source.replace("function", "export function")}`);
  const { stdout, stderr } = cli(["solve", "-", "--rules", rules, "--all-paths"], turns.rows.join("\n"));
  expect([stdout, stderr]).toEqual(["40\n", expect.stringMatching(/^loaded\nnote: Shortest paths: 5\./)]);
});

test("a link has the rules, but the command runs only a file that it is given", () => {
  const link = cli(["link", grid, "--rules", RULES[0]]).stdout.trim();
  expect(decodeLink(link)).toMatchObject({ kind: "puzzle", text: expect.stringContaining(maze.source) });
  expect(cli(["solve", link])).toMatchObject({ status: 2, stderr: expect.stringContaining("--rules FILE") });
  expect(cli(["solve", link, "--rules", RULES[1]]).stdout).toBe(`${answer}\n`);
});

test.each([
  ["a.js", maze.source.replace("grid.at(x + dx", "grid.get(x + dx"), "Line 8 of the rules: TypeError"],
  [
    "b.js",
    maze.source.replace("dy], 1]", "dy], -1]"),
    "Line 6 of the rules: The call successors([0, 0]) gave the negative",
  ],
  [
    "c.js",
    maze.source.replace("([x, y]) {", "(state) {\nconst [x, y] = state;\nstate[0]++;"),
    "Line 8 of the rules: The function",
  ],
  ["d.js", maze.source.replace('find("S")', 'find("@")'), 'or a string. The grid has no "@".'],
  ["e.js", maze.source.replace("symbol !==", "symbol !==="), "Line 9 of the rules: SyntaxError"],
  ["a.py", python.source.replace("x, y = state", "state[0] += 1"), "Line 3 of the rules: TypeError"],
  [
    "b.py",
    python.source.replace("dy), 1", "dy), float('nan')"),
    "Line 2 of the rules: The call successors([0, 0]) gave the cost NaN",
  ],
  ["c.py", python.source.replace("(x + dx, y + dy), 1", "frozenset([x]), 1"), "gave the state { frozenset"],
])("the fault in %s is named, with its line", (name, source, words) => {
  const { status, stderr } = cli(["solve", grid, "--rules", file(name, source)]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test("an endless space ends at the limit, with the line of successors", () => {
  const rules = file("endless.js", maze.source.replace('symbol !== "#"', "true").replace('"GE"', '""'));
  const { status, stderr } = cli(["solve", grid, "--rules", rules, "--memory-limit-mb", "1"]);
  expect([status, stderr]).toEqual([3, expect.stringMatching(/If the states never end.*line 6/)]);
});
