/** Runs a command of the sandbox's own core, on a puzzle whose rules are code. */
import type { Engine } from "../../../wasm/api/engine/engine.ts";
import { jsonOf } from "../../../wasm/api/json-text.ts";
import { joinBatches, type TraceBatch } from "../../../wasm/api/trace.ts";
import type { Progress } from "../../../wasm/api/types.ts";
import type { RunRequest } from "../../contract/source.ts";
import type { Ran } from "./protocol.ts";

const PROGRESS_EVERY_MS = 100;
/** Each event asks the rules for its cell, so a trace is kept shorter than that of another kind. */
const TRACE_CAP = 1_000_000;

export async function runRequest(
  engine: Engine,
  { command, text, options, traced }: RunRequest,
  report: (progress: Progress) => void,
): Promise<Ran> {
  const [puzzle, batches] = [engine.open(text), [] as TraceBatch[]];
  let reportedAt = performance.now();
  const onProgress = (progress: Progress) => {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report(progress);
  };
  try {
    const tracing = traced ? { cap: TRACE_CAP, onBatch: (batch: TraceBatch) => batches.push(batch) } : undefined;
    const reply = await puzzle.runAsync(command, { ...options, onProgress }, tracing);
    return { log: jsonOf(reply), trace: traced ? joinBatches(batches) : undefined };
  } finally {
    puzzle.dispose();
  }
}
