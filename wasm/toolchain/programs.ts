/** Finding and running other programs. */
import { spawn, spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

/** A failure whose message is all the user needs: no stack is printed. */
export class TaskError extends Error {}

export type Environment = Record<string, string | undefined>;

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of `names` that is on PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** The major and minor version that `program --version` prints; zeros if it does not run. */
export function versionOf(program: string): [number, number] {
  const { status, stdout } = spawnSync(program, ["--version"], { encoding: "utf8" });
  const match = status === 0 ? /(\d+)\.(\d+)\.\d+/.exec(stdout) : null;
  return match ? [Number(match[1]), Number(match[2])] : [0, 0];
}

export interface RunOptions {
  env?: Environment;
  /** Show the program's output only if it fails. */
  quiet?: boolean;
  /** Let it write to standard output. */
  stdout?: boolean;
  /** Takes its output, a line at a time. */
  onLine?: (line: string) => void;
  /** Ends the program. */
  signal?: AbortSignal;
}

/** Runs a program to its end. Its output goes to standard error, which leaves `npm pack` its standard output. */
export function run(program: string, args: string[], options: RunOptions = {}): Promise<void> {
  const { env, quiet, stdout, onLine, signal } = options;
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: quiet || onLine ? ["ignore", "pipe", "pipe"] : ["ignore", stdout ? 1 : 2, 2],
    signal,
  });
  const output: Buffer[] = [];
  for (const input of [child.stdout, child.stderr]) {
    if (input && onLine) createInterface({ input }).on("line", onLine);
    else input?.on("data", (chunk) => output.push(chunk));
  }
  return new Promise((resolve, reject) => {
    child.on("error", (error) => {
      if (!signal?.aborted) reject(new TaskError(`Could not start ${program}: ${error.message}`));
    });
    child.on("close", (status) => {
      if (status === 0) resolve();
      else reject(new TaskError(`${Buffer.concat(output)}${program} ${args.slice(0, 3).join(" ")} failed.`));
    });
  });
}

/** Runs a program that an npm package installed. */
export function runPackage(name: string, args: string[], options?: RunOptions): Promise<void> {
  return run(join("node_modules", ".bin", name), args, options);
}
