/** A step of the build is skipped only when all that it depends on is the same. */
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runSteps } from "../../wasm/toolchain/ninja.ts";

const checkout = process.cwd();
beforeEach(() => {
  process.chdir(mkdtempSync(join(tmpdir(), "gridlight's $teps ")));
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => {
  const folder = process.cwd();
  process.chdir(checkout);
  rmSync(folder, { recursive: true });
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const stepOf = (name, script, rest) => ({
  name,
  command: ["sh", "-c", `echo ${name} >> runs; ${script}`],
  inputs: [],
  ...rest,
});
const runs = () => readFileSync("runs", "utf8").trim().split("\n");

/** A file's time may be too coarse to tell an edit from the run before it, so this waits for the next tick. */
async function edit(file) {
  await new Promise((resolve) => setTimeout(resolve, 20));
  writeFileSync(file, "");
}

test("a step runs again after a change to an input, to a file that it read or to a setting, or without its output", async () => {
  for (const file of ["a file", "b", "read"]) writeFileSync(file, "");
  const step = stepOf("copy", "touch \"it's $((1 + 1))\"; echo 'steps/copy.done: read' > copy.d", {
    inputs: ["a file", "b"],
    outputs: ["it's 2"],
    depfile: "copy.d",
    settings: ["GRIDLIGHT_SITE_URL"],
  });
  const changes = [
    () => {},
    () => edit("a file"),
    () => edit("read"),
    () => step.inputs.pop(),
    () => vi.stubEnv("GRIDLIGHT_SITE_URL", "https://example.org/$site"),
    () => rmSync("it's 2"),
  ];
  for (const [index, change] of changes.entries()) {
    await change();
    await runSteps("Test", "steps", [step]);
    await runSteps("Test", "steps", [step]);
    expect(runs(), String(change)).toHaveLength(index + 1);
  }
});

test("a target brings only the steps that it needs, and the output of a step that is gone is deleted", async () => {
  const [first, other] = [stepOf("first", "true"), stepOf("other", "touch made", { outputs: ["made"] })];
  const steps = [stepOf("second", "true", { inputs: ["first"] }), first];
  await runSteps("Test", "steps", [...steps, other], { targets: ["second"] });
  expect(runs()).toEqual(["first", "second"]);
  await runSteps("Test", "steps", [...steps, other]);
  expect(existsSync("made")).toBe(true);
  await runSteps("Test", "steps", steps);
  expect(existsSync("made")).toBe(false);
});

test("an input that is edited while its step runs is read again", async () => {
  writeFileSync("input", "");
  const steps = [
    stepOf("slow", "test -s input || { sleep 0.05; echo edit > input; sleep 0.05; }", { inputs: ["input"] }),
  ];
  for (const _ of [1, 2, 3]) await runSteps("Test", "steps", steps);
  expect(runs()).toEqual(["slow", "slow"]);
});

test("a step that fails is shown, and is tried again", async () => {
  const steps = [stepOf("broken", "echo no such $((6 * 7)); exit 1")];
  for (const _ of [1, 2]) await expect(runSteps("Test", "steps", steps)).rejects.toThrow("Test failed.");
  expect(runs()).toEqual(["broken", "broken"]);
  expect(console.error).toHaveBeenCalledWith("no such 42");
});
