/** The option `into`: arrays of the caller's own, which are filled where a reply would bring new ones. */
import type { Destinations } from "../engine/tape.ts";
import { InputError } from "../input-error.ts";

interface Arrays {
  regions: { labels: Int32Array };
  distances: { distances: Float64Array };
  flowField: { costs: Float64Array; nextCells: Int32Array };
}

export interface Into<Call> {
  /** Arrays to fill and hand back, in place of new ones. Each has one number for every cell of the map. */
  into?: Call extends keyof Arrays ? Partial<Arrays[Call]> : undefined;
}

/** By call and name: an array's type, and its field in the core's reply if that is called otherwise. */
const ARRAYS: Record<string, Record<string, [type: string, field?: string]> | undefined> = {
  regions: { labels: ["Int32Array"] },
  distances: { distances: ["Float64Array"] },
  flowField: { costs: ["Float64Array"], nextCells: ["Int32Array", "next"] },
} satisfies { [Call in keyof Arrays]: Record<keyof Arrays[Call], [string, string?]> };

/** Unlike `instanceof`, it knows an array that another frame has made. */
const typeOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

/** Takes `into` out of a command's options, which must be a copy of the caller's, and checks it. */
export function takeDestinations(
  command: string,
  options: { kind?: unknown; labels?: unknown; into?: unknown },
  cellCount: number,
): Destinations | undefined {
  const { into } = options;
  const arrays = ARRAYS[command === "solve" ? String(options.kind) : command];
  if (into === undefined || into === null || !arrays) return undefined;
  const expected = `{ ${Object.keys(arrays).join(", ")} }`;
  if (typeOf(into) !== "Object") throw InputError.mismatch(`a bare ${typeOf(into)} as the option into`, expected);
  const destinations: Destinations = new Map();
  for (const [name, array] of Object.entries(into)) {
    if (array === undefined) continue;
    if (!Object.hasOwn(arrays, name)) throw InputError.mismatch(`"${name}" in the option into`, expected);
    const [type, field = name] = arrays[name];
    if (typeOf(array) !== type || array.length !== cellCount) {
      const found = array?.length === undefined ? typeOf(array) : `${typeOf(array)}(${array.length})`;
      throw InputError.mismatch(`${found} as into.${name}`, `${type}(${cellCount}), with a number for each cell`);
    }
    destinations.set(field, array);
  }
  options.into = undefined;
  if (destinations.has("labels")) options.labels ??= true;
  return destinations;
}
