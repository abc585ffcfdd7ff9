/** Runs a scenario file's queries under one algorithm, and times them. */

import { matchesScenario } from "../../../wasm/api/kinds/path.ts";
import type { AnyOptions, Point } from "../../../wasm/api/types.ts";
import type { Call, Host } from "../../contract/host.ts";
import { finished } from "../../scene/replies.ts";

/** A browser's clock is too coarse for one query, so queries of like length are timed together, for at least this long. */
const LEAST_MS = 3;
const GROUPS = 40;

export interface Query {
  start: Point;
  goal: Point;
  length: number;
}

export interface Sample {
  /** Its place in the file. */
  query: number;
  length: number;
  value: number;
}

export interface Series {
  algorithm: string;
  label: string;
  /** The rules of movement under which it runs. */
  rules: AnyOptions;
  /** Why the algorithm does not support this map, if so. */
  refusal?: string;
  /** For each query. */
  expanded: Sample[];
  /** For each group: the mean, at its middle query. */
  micros: Sample[];
  totalMs: number;
  wrong: number;
}

export async function readQueries(
  host: Host<"path">,
  scenario: string,
  call: Call,
): Promise<{ queries: Query[]; skipped: number }> {
  const reply = finished(await host.ask("scenario", { scenario }, call));
  const cell = (index: number): Point => [reply.queries[2 * index], reply.queries[2 * index + 1]];
  const queries = Array.from(reply.lengths, (length, query) => ({
    start: cell(2 * query),
    goal: cell(2 * query + 1),
    length,
  }));
  return { queries, skipped: reply.skipped };
}

/** Fills in `series`, calling `onGroup` as it grows. */
export async function runSeries(host: Host<"path">, queries: Query[], series: Series, call: Call, onGroup: () => void) {
  const find = async (chosen: number[]) => {
    const ends = chosen.flatMap((query) => [queries[query].start, queries[query].goal]);
    const options = { ...series.rules, algorithm: series.algorithm, queries: ends, costsOnly: true };
    return finished(await host.ask("findPaths", options, call));
  };
  const byLength = [...queries.keys()].sort((a, b) => queries[a].length - queries[b].length);
  const size = Math.ceil(queries.length / GROUPS);
  // The first call prepares the map, and is not counted.
  await find(byLength.slice(0, 1));
  for (let first = 0; first < queries.length; first += size) {
    const group = byLength.slice(first, first + size);
    let batch = await find(group);
    for (let times = 8; batch.stats.timeMs < LEAST_MS && times * size < 40_000; times *= 4) {
      batch = await find(Array(times).fill(group).flat());
    }
    const sample = (query: number, value: number) => ({ query, length: queries[query].length, value });
    const meanMs = batch.stats.timeMs / batch.costs.length;
    series.micros.push(sample(group[group.length >> 1], meanMs * 1000));
    series.totalMs += meanMs * group.length;
    for (const [index, query] of group.entries()) {
      series.expanded.push(sample(query, batch.expanded[index]));
      if (!matchesScenario(batch.costs[index], queries[query].length)) series.wrong++;
    }
    onGroup();
  }
}
