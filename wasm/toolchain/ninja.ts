/** Ninja decides what is out of date: in CMake's folders, and for the steps that are listed in TypeScript. */
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type RunOptions, run, TaskError } from "./programs.ts";
import { findNinja } from "./tools.ts";

const LOGGED_EVERY_MS = 5000;

/** On a terminal, Ninja keeps its progress on one line. A log gets such a line every few seconds. */
export async function runNinja(title: string, args: string[], { env, signal }: RunOptions = {}): Promise<void> {
  let logged = Date.now();
  const onLine = (line: string) => {
    if (/^ninja: (no work|Entering|build stopped)/.test(line)) return;
    if (line.startsWith(`${title} [`)) {
      if (Date.now() - logged < LOGGED_EVERY_MS) return;
      logged = Date.now();
    }
    console.error(line);
  };
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  await run(await findNinja(), ["-j", jobs, ...args], {
    env: { ...env, NINJA_STATUS: `${title} [%f/%t] ` },
    onLine: process.stderr.isTTY ? undefined : onLine,
    signal,
  }).catch(() => {
    throw new TaskError(`${title} failed.`);
  });
}

/** A step runs again when its command or inputs have changed, or one of its outputs is missing. */
export interface Step {
  name: string;
  command: string[];
  /** Files, and the names of other steps. */
  inputs: string[];
  /** Steps that must come first, but whose changes do not matter. */
  after?: string[];
  outputs?: string[];
  /** Where the command lists, in Make's syntax, further files that it read. */
  depfile?: string;
  /** The environment variables that it reads. */
  settings?: string[];
}

const escaped = (text: string) => text.replace(/[$ :]/g, "$$$&");
const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Brings the steps named in `targets` up to date, or all of them. Their records are kept in `folder`. */
export async function runSteps(
  title: string,
  folder: string,
  steps: Step[],
  { targets = [], signal }: { targets?: string[]; signal?: AbortSignal } = {},
): Promise<void> {
  const names = new Set(steps.map(({ name }) => name));
  const fileOf = (name: string) => (names.has(name) ? join(folder, `${name}.done`) : name);
  const list = (files: string[]) => files.map(fileOf).map(escaped).join(" ");
  const edges = steps.map(({ name, command, inputs, after = [], outputs = [], depfile = "", settings = [] }) => {
    const values = settings.map((setting) => JSON.stringify(process.env[setting] ?? ""));
    return `build ${list([name])} | ${list(outputs)}: step ${list(inputs)} || ${list(after)}
  description = ${escaped(name)}
  run = ${escaped(command.map(quoted).join(" "))}
  depfile = ${escaped(depfile)}
  settings = ${escaped(values.join(" "))}`;
  });
  // A step's record has the time when it began, so an edit made while it runs is not missed.
  // Ninja counts a response file as part of the command, so it notices a removed input or a changed setting.
  const rule = `rule step
  command = touch $out.begun && $run && mv $out.begun $out
  rspfile = $out.inputs
  rspfile_content = $in $settings`;
  const file = join(folder, "build.ninja");
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, `${[`builddir = ${escaped(folder)}`, rule, ...edges].join("\n\n")}\n`);
  // Deletes the outputs of steps that are gone.
  await run(await findNinja(), ["-f", file, "-t", "cleandead"], { quiet: true });
  await runNinja(title, ["-f", file, "-k", "0", ...targets.map(fileOf)], { signal });
}
