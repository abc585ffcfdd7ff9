import { expect, test } from "vitest";
import { cli, gridlight, rows } from "../support/gridlight.ts";

const SAMPLE = "tests/samples/blizzard/valley.txt";
const SQUALL = rows("#.####/#>..<#/#....#/####.#");

test("a generated valley can be piped into solve", () => {
  const { stdout } = cli(["generate", "blizzard", "--seed", "7", "--width", "30", "--density", "0.9"]);
  expect(stdout).toBe(gridlight.generate("blizzard", { seed: 7, width: 30, density: 0.9 }).text);
  expect(cli(["solve", "-", "--legs", "3"], stdout).stdout).toBe(`${gridlight.solve(stdout, { legs: 3 }).answer}\n`);
});

test("weather prints the valley at a minute", () => {
  expect(cli(["weather", "-", "--minute", "2"], SQUALL)).toMatchObject({
    status: 0,
    stdout: rows("#.####/#.<>.#/#....#/####.#"),
  });
});

test("walk passes a route that arrives, and fails one that is hit", () => {
  const { answer, solution } = gridlight.solve(cli(["weather", SAMPLE]).stdout);
  expect(cli(["walk", SAMPLE, "-"], JSON.stringify(solution.path))).toMatchObject({
    status: 0,
    stdout: `The walker arrives at minute ${answer}.\n`,
  });
  const hit = cli(["walk", "-", "--route", "v>", "--hint"], SQUALL);
  expect(hit.status).toBe(1);
  expect(hit.stdout).toMatch(
    /minute 2 the walker is hit .*\nFrom 1,1, .* step to 1,2; the route then ends at minute 6/,
  );
  expect(cli(["walk", SAMPLE]).status).toBe(2);
});
