import { fromBase64 } from "../bytes/base64.ts";
import { inflateStream } from "../bytes/inflate-stream.ts";
import { InputError } from "../input-error.ts";
import { Trace, WORDS } from "../trace.ts";
import {
  FLOAT_WORDS,
  MOST_RECORDED_BYTES,
  RECORDING_VERSION,
  type RecordedCall,
  type Recording,
  TYPED_ARRAYS,
} from "./format.ts";

/** What JSON cannot hold is `{ $: type, value }`. */
function revive(_: string, each: { $?: keyof typeof TYPED_ARRAYS | "number"; value: number[] } | null): unknown {
  if (!each?.$) return each;
  return each.$ === "number" ? Number(each.value) : new TYPED_ARRAYS[each.$]([...each.value]);
}

export async function decodeRecording(text: string): Promise<Recording> {
  const [, version, data] = /^r(\d+)\.(.*)/.exec(text.replace(/\s/g, "")) ?? [];
  if (Number(version) > RECORDING_VERSION)
    throw new InputError(`this figure's recording was made by a newer version of Gridlight (format ${version})`);
  try {
    const json = new TextDecoder().decode(await inflateStream(fromBase64(data), MOST_RECORDED_BYTES));
    const { catalogue, calls }: Recording = JSON.parse(json, revive);
    return { catalogue: { options: [...catalogue.options], kinds: [...catalogue.kinds] }, calls: { ...calls } };
  } catch {
    throw new InputError("this figure's recording is damaged, or was cut short. Copy the whole tag again.");
  }
}

export function traceOf({ columns = [[]], payload = [] }: RecordedCall): Trace {
  const events = new Int32Array(columns[0].length * WORDS);
  const floats = new Float32Array(events.buffer);
  for (const [word, column] of columns.entries()) {
    const isFloat = FLOAT_WORDS.includes(word);
    for (let event = 0, at = word; event < column.length; event++, at += WORDS) {
      if (isFloat) floats[at] = column[event];
      else events[at] = (event ? events[at - WORDS] : 0) + column[event];
    }
  }
  return new Trace({ events, payload: Int32Array.from(payload) });
}
