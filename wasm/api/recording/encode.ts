import { deflateSync } from "fflate";
import { toBase64Url } from "../bytes/base64.ts";
import { InputError } from "../input-error.ts";
import { type Trace, WORDS } from "../trace.ts";
import type { Catalogue, OptionSpec } from "../types.ts";
import { FLOAT_WORDS, MOST_RECORDED_BYTES, RECORDING_VERSION, type RecordedCall, type Recording } from "./format.ts";

/** The shortest decimal that is this single-precision number again. */
function shortest(value: number): number {
  const candidates = Number.isInteger(value) ? [] : [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return candidates.find((each) => Math.fround(each) === value) ?? value;
}

export function columnsOf({ words: { events, payload }, length }: Trace): Pick<RecordedCall, "columns" | "payload"> {
  if (length === 0) return {};
  const floats = new Float32Array(events.buffer, events.byteOffset, events.length);
  const columns = Array.from({ length: WORDS }, (_, word) =>
    Array.from({ length }, (_, event) => {
      const at = event * WORDS + word;
      return FLOAT_WORDS.includes(word) ? shortest(floats[at]) : events[at] - (event ? events[at - WORDS] : 0);
    }),
  );
  return { columns, payload: [...payload] };
}

/** One kind's catalogue, without the help and the other commands' options, which no figure shows. */
export function briefCatalogue({ options, kinds }: Catalogue, name: string): Catalogue {
  const brief = (spec: OptionSpec) => ({ ...spec, help: "" });
  return {
    options: options.map(brief),
    kinds: kinds
      .filter((kind) => kind.name === name)
      .map((kind) => ({
        ...kind,
        algorithms: kind.algorithms.map((algorithm) => ({ ...algorithm, help: "" })),
        options: kind.options.map(brief),
        commands: kind.commands.map((command) => ({ name: command.name, options: [] })),
      })),
  };
}

function tagged(_: string, each: unknown): unknown {
  if (ArrayBuffer.isView(each)) return { $: each.constructor.name, value: [...(each as Int32Array)] };
  return typeof each === "number" && !Number.isFinite(each) ? { $: "number", value: String(each) } : each;
}

export function encodeRecording(recording: Recording): string {
  const json = new TextEncoder().encode(JSON.stringify(recording, tagged));
  if (json.length > MOST_RECORDED_BYTES) throw new InputError("this run is too long to record");
  return `r${RECORDING_VERSION}.${toBase64Url(deflateSync(json, { level: 9 }))}`;
}
