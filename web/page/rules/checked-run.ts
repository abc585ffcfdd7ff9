/** A run as the sandbox reports it. The code in there is untrusted, and can report anything. */
import { EventType, Trace } from "../../../wasm/api/trace.ts";
import { validateTrace } from "../../../wasm/api/trace-validator.ts";
import type { Ran } from "../../coding/sandbox/protocol.ts";
import type { Run, RunRequest } from "../../contract/source.ts";
import { kindView } from "../../player/installed.ts";

/** The reply crosses as JSON, which holds only plain data, and cannot represent an infinite count. */
const revived = (name: string, value: unknown) => (name === "count" && value === null ? Infinity : value);

export function checkedRun({ text }: RunRequest, { log, trace: words }: Ran): Run {
  const [trace, { width, height }] = [new Trace(words), kindView("puzzle").parse(text)];
  let isSound = validateTrace(trace, { cells: width * height }) === null;
  for (let event = 0; isSound && event < trace.length; event++)
    // Past the trace's cap, only the goal's event has a node.
    isSound = trace.node(event) <= (trace.type(event) === EventType.found ? 2 ** 26 : event);
  if (!isSound) throw new Error("The rules returned an invalid trace, so it is not shown.");
  return { reply: { notes: [], ...JSON.parse(log, revived), kind: "puzzle" }, trace };
}
