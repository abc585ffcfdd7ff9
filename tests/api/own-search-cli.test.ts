/** `check`, `run`, `mark` and `test --tricky`, on programs and logs in a folder of their own. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import Papa from "papaparse";
import { afterAll, expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { COUNTING_STARTERS } from "../../wasm/programs/counting-starters.ts";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { cli, gridlight, rows } from "../support/gridlight.ts";
import { PLANTED } from "../support/planted-bugs.ts";

const folder = mkdtempSync(join(tmpdir(), "gridlight-own-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

const running = (program) => `"${process.execPath}" "${resolve("dist/cli.js")}" run "${program}"`;
const bug = (name, form = "javascript") =>
  PLANTED.find((each) => each.name === name && each.own.form === form).own.source;
const MAP = rows("S..#.../.2.#.5./.9...#G");
const map = file("map.txt", MAP);

test("check prints the first wrong step, and a link that opens there with the log as far as it matters", () => {
  const log = file("wrong.log", `0,0\n0,1\n${"1,0\n".repeat(500)}`);
  const { status, stdout } = cli(["check", map, "--algorithm", "astar", "--log", log, "--json"]);
  const { fault, link } = JSON.parse(stdout);
  expect([status, fault]).toEqual([1, { step: 2, reason: expect.stringMatching(/took \(0, 1\).*but \(1, 0\)/) }]);
  expect(decodeLink(link)).toMatchObject({
    text: MAP,
    step: 5,
    own: { form: "log", judgedAs: "astar", source: "0,0\n0,1\n1,0\n" },
  });
});

test.each([
  [
    "json",
    JSON.stringify({
      version: "1.4.0",
      events: [0, 1].flatMap((x) => [
        { type: "expanding", x, y: 0 },
        { type: "generating", x: 7, y: 7 },
      ]),
    }),
  ],
  [
    "yaml",
    "version: 1.4.0\nevents:\n  - { type: source, id: 0, x: 0, y: 0 }\n  - { type: expand, id: 0, x: 0, y: 0 }\n  - type: expand\n    y: 0\n    x: 1\n",
  ],
])("check takes a Posthoc trace as %s", (ending, trace) => {
  const { status, stdout } = cli(
    ["check", "-", "--algorithm", "bfs", "--log", file(`a.trace.${ending}`, trace)],
    "S.G\n",
  );
  expect([status, stdout.split("\n")[0]]).toEqual([0, "OK     a true run of bfs, 3 expanded"]);
});

test("check says how a program died, and refuses what it cannot use", () => {
  const died = cli([
    "check",
    map,
    "--algorithm",
    "astar",
    "--command",
    `${running(file("bad.js", "function search(problem) {\n  nothing();\n}"))} --log`,
  ]);
  expect([died.status, died.stdout]).toEqual([1, expect.stringMatching(/Line 2: ReferenceError: nothing/)]);
  expect(cli(["check", map, "--algorithm", "jps", "--log", map])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bfs, dijkstra/),
  });
  expect(cli(["check", map, "--algorithm", "astar"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--log or --command/),
  });
});

test.each([
  ["path", STARTERS, MAP],
  ["blizzard", STARTERS, gridlight.generate("blizzard", { width: 6, height: 4 }).text],
  ["slide", STARTERS, gridlight.generate("slide").text],
  ["regions", undefined, rows("..#./###./.#.#")],
  ["cephalopod", undefined, "6\n0 6 0\n2 2 2\n1 6 1\n"],
])("the starting programs answer a %s puzzle in both languages", (kind, starters, text) => {
  for (const [language, ending] of [
    ["javascript", "js"],
    ["python", "py"],
  ]) {
    const program = file(`${kind}.${ending}`, starters?.[language].astar ?? COUNTING_STARTERS[kind][language]);
    expect(Number(cli(["run", program], text).stdout)).toBeCloseTo(gridlight.solve(text).answer, 4);
  }
});

test("run reads the symbols once, and takes the options of a link", () => {
  const program = file("once.js", STARTERS.javascript.astar);
  expect(cli(["run", program, "--symbols", ".=wall _=floor"], rows("S.G/___")).stdout).toBe("4\n");
  expect(cli(["run", program], gridlight.link(rows("S./.G"), { diagonal: "none" })).stdout).toBe("2\n");
});

test("test --tricky catches and shrinks an A* that ignores terrain on diagonals, which the plain puzzles pass", () => {
  const args = [
    "test",
    "--kind",
    "path",
    "--command",
    running(file("terrain.js", bug("ignores terrain on diagonals"))),
    "--json",
  ];
  expect(cli([...args, "--random", "3"]).status).toBe(0);
  const { status, stdout } = cli([...args, "--random", "50", "--tricky"]);
  const { text, link } = JSON.parse(stdout).random.counterexample;
  expect([status, decodeLink(link).text]).toEqual([1, text]);
  expect(text.replaceAll("\n", "").length).toBeLessThanOrEqual(25);
});

test("mark gives a row for each program and puzzle, with a link for each failure, and a name stays text", () => {
  file("class/right.py", STARTERS.python.astar);
  file("class/=SUM(1) $(x).js", bug("leaves out the cost so far"));
  file("class/whole.mjs", 'console.log("0,0\\n0,1")');
  file("class/notes.txt", "Not a program.");
  const args = ["mark", join(folder, "class"), map];
  const { status, stdout } = cli([...args, "--algorithm", "astar"]);
  const table = Papa.parse(stdout.trim(), { header: true }).data;
  expect([status, ...table.map(({ program, verdict }) => `${program} ${verdict}`)]).toEqual([
    1,
    "'=SUM(1) $(x).js FAIL",
    "right.py OK",
    "whole.mjs FAIL",
  ]);
  expect([table[2].step, decodeLink(table[2].link).own.form, table[1].link]).toEqual(["2", "log", ""]);
  const byAnswer = JSON.parse(cli([...args, "--json"]).stdout);
  expect(byAnswer.map(({ verdict }) => verdict)).toEqual(["FAIL", "OK", "FAIL"]);
  expect(decodeLink(byAnswer[0].link).own.form).toBe("javascript");
});
