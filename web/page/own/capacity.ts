/** Whether a puzzle is more than one of our starting programs can finish, so that the reader is told before it runs. */
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import { MOST_EXPANSIONS } from "../../../wasm/api/own-search/states.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import { core } from "../../player/installed.ts";
import { count } from "../../scene/wording.ts";
import { loadCoding } from "./coding.ts";

/** The states that a starter expands in a second on a slow machine, by whether it is given its moves or makes them. */
const RATES = {
  javascript: { searched: 100_000, counted: 30_000 },
  python: { searched: 15_000, counted: 5000 },
};
/** Our own solver is so much faster that whatever takes it longer is too large. */
const LONGEST_TRIAL_MS = 1000;

/** A sentence; undefined if the program is not a starter as we wrote it, or should finish in that many seconds. */
export async function whyTooLarge(
  { form, source }: OwnSearch,
  text: string,
  options: AnyOptions,
  seconds: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (form !== "javascript" && form !== "python") return undefined;
  const [{ STARTERS, COUNTING_STARTERS }, kind] = [await loadCoding(), String(options.kind)];
  const counting = COUNTING_STARTERS[kind]?.[form];
  if (counting ? source !== counting : !Object.values(STARTERS[form]).includes(source)) return undefined;
  const { algorithms } = (await core.catalogue(kind)).kinds.find(({ name }) => name === kind) ?? { algorithms: [] };
  const algorithm = (algorithms.find(({ order }) => order === "queue") ?? algorithms[0]).name;
  const request = {
    command: "solve",
    text,
    options: { ...options, algorithm, timeLimitMs: LONGEST_TRIAL_MS },
    traced: false,
  } as const;
  const { reply } = await core.run(request, { signal });
  const moves = "flooded" in reply && reply.flooded ? Math.sqrt(reply.stats.expanded) : (reply.answer ?? 0);
  // Iterative deepening has a round for each move, and an average round expands up to half of the states.
  const rounds = source === STARTERS[form].iddfs ? Math.max(1, moves / 2) : 1;
  const work = Math.round(reply.stats.expanded * rounds);
  const most = counting ? Infinity : MOST_EXPANSIONS;
  const isEndless = (reply.status === "limit" && reply.limit === "timeLimitMs") || work > most;
  if (!isEndless && work <= seconds * RATES[form][counting ? "counted" : "searched"]) return undefined;
  const need =
    reply.status === "limit"
      ? `it needs more than ${count(work)} expansions`
      : `it could need ${count(work)} expansions`;
  const remedy = isEndless
    ? "Choose a smaller one."
    : "Choose a smaller one, or raise the time limit under Rules and options.";
  return `This puzzle is too large for the starting program, so it was not run: ${need}. ${remedy}`;
}
