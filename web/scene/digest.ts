/**
 * Tables that a scene makes from a trace, in one pass. A trace may have two million events, so a pane fills those that
 * its view names a slice at a time, before the scene asks for them.
 */
import { SLICE_MS, yieldToEventLoop } from "../../wasm/api/engine/yield.ts";
import type { Trace } from "../../wasm/api/trace.ts";
import type { Digest, Digester } from "../contract/kind.ts";

const EVENTS_AT_ONCE = 2048;
/** On the trace itself, since the pane and the scene may come from different scripts. */
const DIGESTS = Symbol.for("gridlight.digests");
type Digested = Trace & { [DIGESTS]?: Map<unknown, { digest: Digest; done: number }> };

/** Digests at most so many more events. */
function advance<Board>(digester: Digester<Board>, trace: Digested, board: Board, most: number) {
  const all = trace[DIGESTS] ?? new Map();
  const state: { digest: Digest; done: number } = all.get(digester) ?? {
    digest: new digester(trace, board),
    done: 0,
  };
  // One empty trace stands in for those of all boards.
  if (trace.length > 0) trace[DIGESTS] = all.set(digester, state);
  const begin = state.done;
  state.done = Math.min(trace.length, begin + most);
  state.digest.take(begin, state.done);
  return state;
}

/** Complete, whether or not a pane has prepared it. */
export function digestOf<Board, Made extends Digest>(
  digester: Digester<Board, Made>,
  trace: Trace,
  board: Board,
): Made {
  return advance(digester, trace, board, Infinity).digest as Made;
}

export async function digestInSlices<Board>(
  digesters: Digester<Board>[],
  trace: Trace,
  board: Board,
  signal: AbortSignal,
): Promise<void> {
  let sliceBegan = performance.now();
  for (const digester of digesters) {
    while (advance(digester, trace, board, EVENTS_AT_ONCE).done < trace.length) {
      if (performance.now() - sliceBegan < SLICE_MS) continue;
      await yieldToEventLoop();
      signal.throwIfAborted();
      sliceBegan = performance.now();
    }
  }
}
