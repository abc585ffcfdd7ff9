/** The options of a map, and those of one call on it. */
import { optionText } from "../engine/request.ts";
import { InputError } from "../input-error.ts";
import type { AnyOptions, KindSpec } from "../types.ts";

function knows(kind: KindSpec | undefined, name: string, value: unknown): boolean {
  return name === "algorithm"
    ? !!kind?.algorithms.some((each) => each.name === String(value).toLowerCase())
    : !!kind?.options.some((each) => each.name === name);
}

/** The options given on opening, as each kind is to get them. One that neither knows goes to both, to be refused. */
export function splitOptions(given: AnyOptions, [pathKind, regionsKind]: KindSpec[]) {
  const path: Record<string, AnyOptions[string]> = { kind: "path" };
  const regions: Record<string, AnyOptions[string]> = { kind: "regions" };
  let hasRegionOptions = false;
  for (const name in given) {
    if (given[name] === undefined || given[name] === null || name === "terrain") continue;
    const value = typeof given[name] === "object" ? optionText(given[name]) : given[name];
    if (name === "kind") {
      if (value !== "path" && value !== regionsKind?.name) throw InputError.mismatch(`the kind "${value}"`, "a map");
      continue;
    }
    const isPaths = knows(pathKind, name, value);
    const isRegions = knows(regionsKind, name, value);
    if (isPaths || !isRegions) path[name] = value;
    else hasRegionOptions = true;
    if (isRegions || !isPaths) regions[name] = value;
  }
  // Only a unit that squeezes between corners can reach a cell that it could not reach by the sides.
  if (String(path.diagonal).toLowerCase() === "any") regions.neighbours ??= 8;
  return { path, regions, hasRegionOptions };
}

/** A copy of the map's options with the call's over them. An option that is `undefined` or `null` is absent. */
export function withOptions(own: AnyOptions, given?: object): Record<string, unknown> {
  // Filled in field by field: spreading into a literal would cost more than a short search.
  const merged: Record<string, unknown> = Object.assign({}, own);
  for (const name in given) merged[name] = (given as Record<string, unknown>)[name] ?? merged[name];
  return merged;
}
