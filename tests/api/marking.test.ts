/** `mark` fails no correct program, passes no faulty one, and writes a table that is safe to open. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { ASTARS, DIJKSTRAS, PLAIN_BFS } from "../support/correct-programs.ts";
import { cli, gridlight, rows } from "../support/gridlight.ts";
import { PLANTED } from "../support/planted-bugs.ts";
import { useScratch } from "../support/scratch.ts";

const { folder, file } = useScratch();
const ENDINGS = { javascript: "js", python: "py" };
const MANUALS = /```python\n(.*?) {3}```/s.exec(readFileSync("docs/own-search.md", "utf8"))[1].replace(/^ {3}/gm, "");

let classes = 0;
function handIn(programs) {
  classes++;
  for (const [name, source] of Object.entries(programs)) file(`${classes}/${name}`, source);
  return join(folder, String(classes));
}

const marked = (programs, ...flags) => JSON.parse(cli(["mark", handIn(programs), "--json", ...flags]).stdout);
const totals = (programs, ...flags) => marked(programs, "--random", "20", "--totals", ...flags);
const passing = (table) => table.filter(({ passed }) => passed === 20).map(({ program }) => program);
const failing = (table) => table.filter(({ passed }) => passed < 20);
const named = (bugs) => Object.fromEntries(bugs.map(({ name, own }) => [`${name}.${ENDINGS[own.form]}`, own.source]));
const starters = (search) => ({ "starter.js": STARTERS.javascript[search], "starter.py": STARTERS.python[search] });

test("more than twenty correct programs, in as many styles, pass every puzzle with each step judged", () => {
  const table = [...totals(DIJKSTRAS, "--algorithm", "dijkstra"), ...totals(ASTARS, "--algorithm", "astar")];
  expect(failing(table)).toEqual([]);
  expect(table.length).toBeGreaterThan(20);
});

test("and by their answers alone", () => {
  const { "maze.py": maze, "points.js": points, "quotes.py": quotes } = DIJKSTRAS;
  expect(failing(totals({ "maze.py": maze, "points.js": points, "quotes.py": quotes, ...starters("astar") }))).toEqual(
    [],
  );
});

test.each(Object.keys(STARTERS.python))("the starters for %s pass on every kind, with every feature", (search) => {
  for (const kind of ["path", "blizzard", "slide"])
    expect(
      failing(totals(starters(search), "--kind", kind, "--algorithm", search, "--features", "costs,goals")),
    ).toEqual([]);
});

const needsCosts = ({ name }) => name.includes("terrain");

test("each planted bug gives a wrong answer on one of the first twenty puzzles", () => {
  const bugs = PLANTED.filter((bug) => bug.own.form === "javascript" && !needsCosts(bug));
  expect(bugs.length).toBeGreaterThanOrEqual(12);
  expect(passing(totals({ ...named(bugs), "manual.py": MANUALS }))).toEqual([]);
  expect(passing(totals({ "manual.py": MANUALS }, "--diagonal", "none"))).toEqual([]);
});

test.each(["bfs", "dijkstra", "astar"])("each bug planted in %s is caught by its steps, and described", (search) => {
  const bugs = PLANTED.filter(({ own }) => own.form === "python" && own.judgedAs === search);
  const table = totals(named(bugs), "--algorithm", search, "--features", "costs");
  for (const { name, says } of bugs)
    expect(table.find(({ program }) => program === `${name}.py`).reason, name).toMatch(says);
});

test("random puzzles have costs only if the teacher's do", () => {
  const bug = named(PLANTED.filter((each) => each.own.form === "javascript" && needsCosts(each)));
  expect(failing(totals(bug))).toEqual([]);
  expect(marked(bug, file("costs.txt", "S5G\n"), "--random", "20", "--totals")[0]).toMatchObject({
    total: 21,
    reason: expect.stringMatching(/^expected/),
  });
});

test("the teacher's options fix the rules, and a heuristic alone must be admissible under them", () => {
  const programs = {
    "bfs.py": PLAIN_BFS,
    "manhattan.js": "const h = ([x, y], [u, v]) => Math.abs(x - u) + Math.abs(y - v);",
  };
  expect(totals(programs, "--algorithm", "bfs").map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/It would be correct with four-way moves\./),
    expect.stringMatching(/not admissible/),
  ]);
  expect(failing(totals(programs, "--algorithm", "bfs", "--diagonal", "none"))).toEqual([]);
});

test("a crash, an exit or an endless loop on one puzzle does not spoil the next", () => {
  const on = (source, line, action) => source.replace(line, `${line}\n${action}`);
  const programs = {
    "exit.js": on(STARTERS.javascript.bfs, "search(problem) {", "if (problem.start[0] === 1) process.exit(3);"),
    "exit.py": on(STARTERS.python.bfs, "search(problem):", "    if problem.start[0] == 1: __import__('os')._exit(3)"),
    "loop.js": on(STARTERS.javascript.bfs, "search(problem) {", "while (problem.start[0] === 1);"),
    "deep.py": on(STARTERS.python.bfs, "search(problem):", "    if problem.start[0] == 1: search(problem)"),
  };
  const maps = ["S.G", ".SG", "G.S"].map((map, index) => file(`maps/${index}.txt`, rows(map)));
  const table = marked(programs, ...maps, "--time-limit-ms", "4000");
  expect(table.map(({ verdict }) => verdict).join()).toBe(Array(4).fill("OK,FAIL,OK").join());
  expect(table.flatMap(({ reason }) => reason || [])).toEqual([
    expect.stringMatching(/Line 5: RecursionError/),
    expect.stringMatching(/status 3/),
    expect.stringMatching(/Python ended/),
    expect.stringMatching(/did not finish/),
  ]);
});

test("no student's folder is skipped in silence", () => {
  const right = STARTERS.javascript.astar;
  const programs = { "cy/notes.txt": "Sorry.", "di/a.js": right, "di/b.js": right, "list.txt": "cy di" };
  const { stdout, stderr } = cli(["mark", handIn(programs), "--random", "1", "--totals", "--json"]);
  expect(JSON.parse(stdout).map(({ reason }) => reason)).toEqual([
    "its folder has no program",
    expect.stringMatching(/several programs \(a.js, b.js\); --file/),
  ]);
  expect(stderr).toMatch(/list.txt is not a program/);
  expect(marked(programs, "--random", "1", "--file", "b.js").map(({ passed }) => passed)).toEqual([0, 1]);
});

test("the table has a link for each failure and a total for each student, and no cell is a formula in any locale", () => {
  const map = file("map.txt", rows("S..#.../.2.#.5./.9...#G"));
  const handedIn = handIn({
    "=SUM(1) $(x).js": PLANTED.find(({ name }) => name === "leaves out the cost so far").own.source,
    "José;=2+2;.js": 'function search(problem) { throw new Error("a\\t=1,+2\\n@3"); }',
    "right.py": STARTERS.python.astar,
    "whole.mjs": 'console.log("0,0\\n0,1\\n0,2")',
  });
  const args = ["mark", handedIn, map, "--algorithm", "astar"];
  const { status, stdout } = cli(args);
  const table = Papa.parse(stdout.trimEnd(), { header: true }).data;
  expect([status, stdout[0], ...table.map(({ program, passed, total }) => `${program} ${passed}/${total}`)]).toEqual([
    1,
    "\uFEFF",
    "'=SUM(1) $(x).js 0/1",
    "José;'=2+2;.js 0/1",
    "right.py 1/1",
    "whole.mjs 0/1",
  ]);
  expect(stdout.split(/[,;\t\n]/).filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  const { text, own } = decodeLink(table[3].link);
  expect(gridlight.check(text, { log: own.source }).judgement.fault).toMatchObject({
    step: Number(table[3].step),
    reason: table[3].reason,
  });
  const excel = spawnSync(process.execPath, ["dist/cli.js", ...args, "--excel", "--totals"]).stdout.toString("utf16le");
  expect(excel).toMatch(/^\uFEFFprogram\tpassed\ttotal\treason\r\n.*right.py\t1\t1\t\r\n/s);
});

test("a link that would not fit a cell is replaced by one of the puzzle alone", () => {
  const noise = gridlight.generate("path", { generator: "noise", width: 700, height: 700 }).text.replaceAll("\n", "");
  const handedIn = handIn({ "long.js": `function search(problem) {} // ${noise}` });
  const [{ link, notes }] = Papa.parse(cli(["mark", handedIn, "--random", "1"]).stdout, { header: true }).data;
  expect([decodeLink(link).own, notes]).toEqual([undefined, expect.stringMatching(/too long for a link/)]);
});
