/** `check`, `run` and `test --random`, on programs and logs in a folder of their own. */
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { COUNTING_STARTERS } from "../../wasm/programs/counting-starters.ts";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { DIJKSTRAS, PLAIN_BFS } from "../support/correct-programs.ts";
import { cli, gridlight, rows } from "../support/gridlight.ts";
import { PLANTED } from "../support/planted-bugs.ts";
import { useScratch } from "../support/scratch.ts";

const { file } = useScratch();

const running = (program) => `"${process.execPath}" "${resolve("dist/cli.js")}" run "${program}"`;
const bug = (name, form = "javascript") =>
  PLANTED.find((each) => each.name === name && each.own.form === form).own.source;
const MAP = rows("S..#.../.2.#.5./.9...#G");
const map = file("map.txt", MAP);

test("check prints the first wrong step, and a link that opens there with the log as far as it matters", () => {
  const log = file("wrong.log", `0,0\n0,1\n${"1,0\n".repeat(500)}`);
  const { status, stdout } = cli([
    "check",
    map,
    "--algorithm",
    "astar",
    "--log",
    log,
    "--column-first",
    "--heuristic",
    "octile",
    "--json",
  ]);
  const { fault, link } = JSON.parse(stdout);
  expect([status, fault]).toMatchObject([
    1,
    { step: 2, reason: expect.stringMatching(/expanded \(0, 1\).*but \(1, 0\)/) },
  ]);
  expect(decodeLink(link)).toMatchObject({
    text: MAP,
    step: 5,
    own: { form: "log", judgedAs: "astar", source: "conventions: column-first\n0,0\n0,1\n1,0\n" },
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
  expect([status, stdout.split("\n")[0]]).toEqual([0, "OK     a correct run of bfs, 3 expanded"]);
});

test("check reads a log that PowerShell saved as UTF-16", () => {
  const log = file("utf16.log", Buffer.from("\uFEFF0,0\r\n1,0\r\n", "utf16le"));
  const { status, stdout } = cli(["check", "-", "--algorithm", "bfs", "--log", log], "S.G\n");
  expect([status, stdout.split("\n")[0]]).toEqual([0, "OK     a correct run of bfs, 3 expanded"]);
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
  ...["odd-r", "even-r", "odd-q", "even-q"].map((hex) => [
    "regions",
    undefined,
    rows(`; hex: ${hex}/.#.#.#./#.###.#/##.#.##/.###.#./#.#.###`),
  ]),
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

test("Python's pipes are UTF-8 where its default is not, as on Windows", () => {
  const args = ["dist/cli.js", "run", file("quotes.py", DIJKSTRAS["quotes.py"]), "-"];
  const env = { ...process.env, PYTHONIOENCODING: "cp1252" };
  expect(execFileSync(process.execPath, args, { env, input: "S.G\n", encoding: "utf8" })).toBe("2\n");
});

test("run reads the symbols once, and takes the options of a link", () => {
  const program = file("once.js", STARTERS.javascript.astar);
  expect(cli(["run", program, "--symbols", ".=wall _=floor"], rows("S.G/___")).stdout).toBe("4\n");
  expect(cli(["run", program], gridlight.link(rows("S./.G"), { diagonal: "none" })).stdout).toBe("2\n");
});

const hunted = (...flags) =>
  JSON.parse(cli(["test", "--random", "5", "--json", ...flags]).stdout).random.counterexample;

test("test --random gives a command costs when they are asked for, and shrinks its failure", () => {
  const args = ["--kind", "path", "--command", running(file("terrain.js", bug("ignores terrain on diagonals")))];
  const { text, link } = hunted(...args, "--features", "costs");
  expect(decodeLink(link).text).toBe(text);
  expect(text.replaceAll("\n", "").length).toBeLessThanOrEqual(25);
});

test("its first puzzles need every direction, which generated maps do not", () => {
  const command = running(file("direction.js", bug("never moves up and to the left")));
  expect(hunted("--kind", "path", "--command", command, "--diagonal", "any", "--diagonal-cost", "1")).toMatchObject({
    seed: null,
  });
});

test("test --program finds the search, and its counterexample keeps the cause", () => {
  const forgetful = STARTERS.javascript.bfs
    .replace("const queue", "const seen = new Set([String(problem.start.slice(0, 2))]), queue")
    .replace("if (parent.has(next)) continue;", "if (seen.size === seen.add(String(next.slice(0, 2))).size) continue;");
  expect(hunted("--kind", "blizzard", "--program", file("forgetful.js", forgetful))).toMatchObject({
    text: expect.stringMatching(/[<>^v]/),
    complaint: expect.stringMatching(/^step \d+: .* leaves out the minute/),
  });
});

const checked = (text, source, ...flags) => cli(["check", "-", "--program", file("mine.py", source), ...flags], text);

test("a function with its own grid is judged under its own conventions, which are named", () => {
  const { status, stdout } = checked(MAP, PLAIN_BFS);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/the row first, four-way moves, 1 for a wall and no terrain costs/),
  ]);
  const { own } = decodeLink(stdout);
  expect(gridlight.check(MAP, { algorithm: "auto", log: own.source }).judgement.read.slice(0, 2).join(" ")).toBe(
    "0,1 1,0",
  );
  expect(checked(MAP, PLAIN_BFS.replace(" and maze[cell[0]][cell[1]] != 1", "")).stdout).toMatch(/FAIL.*is a wall/);
  expect(
    checked(
      rows("..../S..G/...."),
      PLAIN_BFS.replace("popleft", "pop").replace(
        "(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)",
        "(r, c - 1), (r, c + 1), (r + 1, c), (r - 1, c)",
      ),
    ).stdout,
  ).toMatch(/FAIL.*the shortest costs 3/);
  expect(checked(MAP, PLAIN_BFS.replace("return path", "return print(path)")).stderr).toMatch(/not only print it/);
  expect(checked(rows("S_5G/.___"), PLAIN_BFS, "--symbols", ".=wall _=floor").status).toBe(0);
  expect(checked(rows("G.S.G"), PLAIN_BFS).stderr).toMatch(/needs a map of squares with one goal/);
});

test("of several functions, one must be named", () => {
  const both = `${PLAIN_BFS}\n${DIJKSTRAS["maze.py"]}`;
  expect(checked(MAP, both).stderr).toMatch(/several functions.*: bfs, shortest\./);
  expect(checked(MAP, both, "--function", "shortest").stdout).toMatch(/^OK.*eight-way moves that cut no corner/);
  expect(checked(MAP, both, "--function", "other").stderr).toMatch(/no function named other/);
});
