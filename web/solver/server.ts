/** The solver's side: runs requests in slices, several at a time. It is bundled apart, as `built:worker`. */
import { Engine } from "../../wasm/api/engine/engine.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import { joinBatches, TRACE_CAP, type TraceBatch } from "../../wasm/api/trace.ts";
import type { Progress } from "../../wasm/api/types.ts";
import type { RunRequest } from "../contract/source.ts";
import type { Port, Request, Response } from "./protocol.ts";
import { PuzzleCache } from "./puzzle-cache.ts";

const PROGRESS_EVERY_MS = 100;

export function serve(port: Port<Request, Response>): void {
  const running = new Map<number, AbortController>();
  const send = (response: Response, transfer: Transferable[] = []) => port.postMessage(response, transfer);
  const cache = new PuzzleCache();
  let engine: Engine;

  async function run(
    id: number,
    { command, text, options, traced, attachments }: RunRequest,
    signal: AbortSignal,
  ): Promise<void> {
    const batches: TraceBatch[] = [];
    const tracing = traced ? { cap: TRACE_CAP, onBatch: (batch: TraceBatch) => batches.push(batch) } : undefined;
    let reportedAt = performance.now();
    const onProgress = (progress: Progress) => {
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      send({ type: "progress", id, progress });
    };
    // A plain solve starts afresh, so that its time and memory are its own; `read` depends on how the text is taken.
    const fresh = command === "read" || (command === "solve" && !traced);
    const puzzle = (!fresh && cache.take(text, options.algorithm)) || engine.open(text);
    try {
      const reply = await puzzle.runAsync(command, { ...options, signal, onProgress }, tracing, attachments);
      const trace = traced ? joinBatches(batches) : undefined;
      const transfer = trace ? [trace.events.buffer, trace.payload.buffer] : [];
      send({ type: "reply", id, reply, trace, moduleBytes: engine.memoryBytes }, transfer);
      cache.put(text, reply.algorithm, puzzle);
    } catch (error) {
      puzzle.dispose();
      throw error;
    }
  }

  port.onmessage = async ({ data: request }) => {
    if (request.type === "cancel") return running.get(request.id)?.abort();
    if (request.type === "start") {
      try {
        engine = await Engine.start(request.wasm);
        return send({ type: "ready", catalogue: engine.catalogue });
      } catch (error) {
        return send({ type: "unavailable", message: String(error) });
      }
    }
    const { id } = request;
    const controller = new AbortController();
    running.set(id, controller);
    try {
      await run(id, request, controller.signal);
    } catch (error) {
      if (error instanceof InputError) send({ type: "refused", id, reason: error.reason, detail: { ...error } });
      else send(controller.signal.aborted ? { type: "cancelled", id } : { type: "crashed", message: String(error) });
    } finally {
      running.delete(id);
    }
  };
}
