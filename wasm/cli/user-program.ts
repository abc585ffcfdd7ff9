/** Runs the program that a user names with `--command`, and ensures that nothing it started outlives the run. */
import { spawn } from "node:child_process";

const MAX_OUTPUT_BYTES = 64 << 20;
const KEPT_ERROR_CHARACTERS = 2000;
/** A timer fires at once when asked to wait longer than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** What a program printed before it ended has arrived by then. */
const LAST_OUTPUT_MS = 250;
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const HAS_GROUPS = process.platform !== "win32";

export interface ProgramRun {
  output: string;
  /** The end of its standard error. */
  errors: string;
  /** Null if a signal ended it. */
  status: number | null;
  timedOut: boolean;
  /** What went wrong, to follow "the program": "exited with status 3". Absent after a clean exit. */
  fault?: string;
  /** From start to exit, the start of the shell included. */
  timeMs: number;
  /** When each line of output arrived, in milliseconds from the start. */
  lineTimesMs: number[];
}

/**
 * `command` is a line for the shell, or a program and its arguments. The time limit is for the whole run, or for each
 * line of its output. The promise never rejects: a program that cannot start has a `fault`.
 */
export function runUserProgram(
  command: string | string[],
  input: string,
  timeLimitMs: number,
  each: "run" | "line" = "run",
): Promise<ProgramRun> {
  const began = performance.now();
  const child = Array.isArray(command)
    ? spawn(command[0], command.slice(1), { detached: HAS_GROUPS })
    : spawn(command, { shell: true, detached: HAS_GROUPS });
  const run: ProgramRun = { output: "", errors: "", status: null, timedOut: false, timeMs: 0, lineTimesMs: [] };

  function endGroup(): void {
    try {
      if (HAS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
      else child.kill("SIGKILL");
    } catch {
      // The group has no process left.
    }
  }
  // A process that left the group could hold the pipes open for ever.
  function closePipes(): void {
    child.stdout.destroy();
    child.stderr.destroy();
  }
  function stop(fault: string): void {
    run.fault ??= fault;
    endGroup();
    closePipes();
  }
  // A group of its own does not receive the terminal's Ctrl-C.
  function interrupt(signal: NodeJS.Signals): void {
    endGroup();
    process.kill(process.pid, signal);
  }

  for (const signal of INTERRUPTS) process.once(signal, interrupt);
  let timer = setTimeout(
    () => {
      run.timedOut = true;
      stop(`did not finish within ${timeLimitMs} ms`);
    },
    Math.min(timeLimitMs, LONGEST_TIMER_MS),
  );

  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    const now = performance.now() - began;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) run.lineTimesMs.push(now);
    run.output += text;
    if (each === "line" && text.includes("\n") && run.timeMs === 0) timer.refresh();
    if (run.output.length > MAX_OUTPUT_BYTES) stop("printed more than 64 MB");
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    run.errors = (run.errors + text).slice(-KEPT_ERROR_CHARACTERS);
  });
  // A program need not read all its input.
  child.stdin.on("error", () => {}).end(input);
  child.on("error", (error) => stop(`could not be started: ${error.message}`));
  child.on("exit", (status, signal) => {
    run.timeMs = performance.now() - began;
    run.status = status;
    if (status !== 0) run.fault ??= signal ? `was ended by ${signal}` : `exited with status ${status}`;
    endGroup();
    clearTimeout(timer);
    // An immediate runs after the pipes have been read once more, however late the timer is.
    timer = setTimeout(() => setImmediate(closePipes), LAST_OUTPUT_MS);
  });

  return new Promise((resolve) => {
    child.on("close", () => {
      clearTimeout(timer);
      for (const signal of INTERRUPTS) process.off(signal, interrupt);
      resolve(run);
    });
  });
}
