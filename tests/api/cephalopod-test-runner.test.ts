import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, test } from "vitest";
import { countGames } from "../support/cephalopod-reference.mjs";
import { cli, gridlight, rows } from "../support/gridlight.ts";
import { coreSamples } from "../support/samples.ts";

const folder = mkdtempSync(join(tmpdir(), "gridlight-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const RIGHT = file("right.txt", "# Mine\r\n# Expected: 306066666\r\n1\r\n0 2 6\r\n1 6 6\r\n6 6 6\r\n");
const WRONG = file("wrong.txt", rows("# Expected: 5/0/0 0 0/0 0 0/0 0 4"));
const ENTRY = "node tests/support/cephalopod-reference.mjs";
const run = (...args) => cli(["test", ...args]);

describe("files", () => {
  test("each gets a verdict and a time, and a wrong answer fails the run", () => {
    const { status, stdout } = run(RIGHT, WRONG);
    expect(stdout).toMatch(/^OK +\S+right.txt +[\d.]+ ms\nFAIL +\S+ +[\d.]+ ms +expected 5, got 4\n1 of 2 passed, /);
    expect(status).toBe(1);
  });

  test("every sample that records an answer passes, whatever its kind", () => {
    const paths = coreSamples
      .filter(({ text, options }) => gridlight.read(text, options).expected !== undefined)
      .map(({ path }) => path);
    expect(run(...paths)).toMatchObject({ status: 0, stdout: expect.stringContaining(`${paths.length} passed`) });
  });

  test("a file that cannot be tested is reported, and the rest still run", () => {
    const { status, stdout } = run(file("bare.txt", rows("1/0 0 0/0 0 0/0 0 0")), join(folder, "none"), RIGHT);
    expect(stdout).toMatch(/^ERROR .*records no answer.*\nERROR .*no such file\nOK /);
    expect(status).toBe(2);
  });

  test("a limit is not a wrong answer", () => {
    const { status, stdout } = run(file("big.txt", rows("# Expected: 1/40/000/000/000")), "--memory-limit-mb", "1");
    expect([status, stdout.slice(0, 5)]).toEqual([3, "LIMIT"]);
  });
});

describe("baselines", () => {
  test("a saved run is compared by puzzle, not by file name", () => {
    const saved = join(folder, "saved.json");
    run(RIGHT, "--save", saved);
    const { stdout } = run(file("renamed.txt", readFileSync(RIGHT)), WRONG, "--baseline", saved, "--save", saved);
    expect(stdout).toMatch(/renamed.* baseline [\d.]+ ms.*\n.*not in the baseline\n.*on the 1 in both/);
    expect(JSON.parse(readFileSync(saved, "utf8")).tests).toHaveLength(2);
  });

  test("a file of version 1 stays readable, and a later version is refused", () => {
    const tests = [{ file: "a", puzzle: "1dd78305436d87c3", verdict: "FAIL", answer: "0", timeMs: 1 }];
    const saved = (version) => file("old.json", JSON.stringify({ format: "gridlight-baseline", version, tests }));
    expect(run(RIGHT, "--baseline", saved(1)).stdout).toContain("was FAIL");
    expect(run(RIGHT, "--baseline", saved(2))).toMatchObject({ status: 2, stderr: expect.stringMatching(/version 2/) });
  });

  test("--save never writes over a test", () => {
    expect(run("--save", WRONG, RIGHT).status).toBe(2);
    expect(readFileSync(WRONG, "utf8")).toContain("Expected: 5");
  });
});

describe("a user's program", () => {
  test("gets the contest's input, with no comments", () => {
    const seen = join(folder, "seen");
    expect(run(RIGHT, "--command", `tee '${seen}' | ${ENTRY}`).status).toBe(0);
    expect(readFileSync(seen, "utf8")).toBe(rows("1/0 2 6/1 6 6/6 6 6"));
  });

  test.each([
    ["echo 306066667", "expected 306066666, got 306066667"],
    ["true", "got no output"],
    ["echo 306066666; echo oops >&2; exit 3", 'exited with status 3: "oops"'],
  ])("%s fails", (command, words) => {
    expect(run(RIGHT, "--command", command)).toMatchObject({ status: 1, stdout: expect.stringContaining(words) });
  });

  test("is ended at the time limit, with all that it started", async () => {
    const late = join(folder, "late");
    const { status, stdout } = run(RIGHT, "--time-limit-ms", "50", "--command", `(sleep 1; touch '${late}') & wait`);
    expect([status, stdout]).toEqual([1, expect.stringContaining("did not finish within 50 ms")]);
    await sleep(1200);
    expect(existsSync(late)).toBe(false);
  });

  test.each([false, true])("has finished, though a child holds its output (in a group of its own: %s)", (detached) => {
    const program = file(
      "parent.cjs",
      `const options = { detached: ${detached}, stdio: "inherit" };
      require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 6000)"], options).unref();
      console.log(306066666);`,
    );
    expect(run(RIGHT, "--time-limit-ms", "5000", "--command", `node '${program}'`).stdout).toMatch(/^OK /);
  });

  test("passes --random when it is right", () => {
    const { status, stdout } = run("--random", "4", "--seed", "3", "--depth", "4", "--command", ENTRY);
    expect([status, stdout]).toEqual([0, "OK     4 random cephalopod puzzles, seeds 3 to 6\n"]);
  });

  test("is shown a board of one move and three dice when it forgets larger captures", () => {
    const { status, stdout } = run("--random", "6", "--depth", "4", "--dice", "5", "--command", `${ENTRY} pairs-only`);
    const { cells, depth } = gridlight.read(stdout.slice(stdout.indexOf("\n")));
    expect([status, depth, cells.filter(Boolean).length]).toEqual([1, 1, 3]);
    expect(stdout).toContain(`expected ${countGames(cells, 1).answer}, got ${countGames(cells, 1, 2).answer}`);
  });

  test.each([[[]], [["--random", "3"]], [["--random", "x", "--command", "true"]]])("%j is bad usage", (args) => {
    expect(run(...args).status).toBe(2);
  });
});
