/** A program on puzzles other than the one that a pane plays: to check a count, and to look for a counterexample. */
import { InputError } from "../../../wasm/api/input-error.ts";
import type { Judgement } from "../../../wasm/api/judgement.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { AnyOptions, KindName } from "../../../wasm/api/types.ts";
import type { Failure } from "../../../wasm/programs/counterexample.ts";
import { isProgramError } from "../../../wasm/programs/program.ts";
import { core } from "../../player/installed.ts";
import { OwnRun, type ProgramRunner } from "../../player/own-run.ts";
import { count } from "../../scene/wording.ts";
import { loadCoding } from "./coding.ts";
import type { Programs } from "./programs.ts";

export const PUZZLES_TRIED = 400;
/** An error that repeats on this many puzzles is not caused by the puzzle. */
const PUZZLES_COMPARED = 5;

export interface Trial {
  own: OwnSearch;
  kind: KindName;
  options: AnyOptions;
  /** Its order is judged, and not only its answer. */
  isSearched: boolean;
  signal: AbortSignal;
}

const requestFor = (text: string, { kind, options }: Trial) =>
  ({ command: "solve", text, options: { ...options, kind, algorithm: undefined }, traced: false }) as const;

async function judgementOn(text: string, trial: Trial, runner: ProgramRunner): Promise<Judgement | undefined> {
  const run = new OwnRun(trial.own, core, runner);
  await run.run(requestFor(text, trial), { signal: trial.signal });
  return run.verdict;
}

/** For a puzzle that is counted: what is wrong, as a sentence; undefined if nothing is. */
export async function wrongCountOn(text: string, trial: Trial, runner: ProgramRunner): Promise<string | undefined> {
  const [request, { own, signal }] = [requestFor(text, trial), trial];
  const { reply } = await core.run(request, { signal });
  if (reply.status !== "solved") throw new InputError(reply.reason);
  const { answer = 0 } = await runner.run(own, text, request.options, { signal });
  return answer === reply.answer
    ? undefined
    : `It answers ${count(answer)}, but the right answer is ${count(reply.answer)}.`;
}

/**
 * A smallest puzzle on which the program is wrong, or throws, with only the features that the reader's own puzzle has;
 * and the program as it must be judged there. `onTried` is paragraph how many have passed.
 */
export async function findCounterexample(
  given: Trial,
  puzzle: { text: string; options: AnyOptions },
  programs: Programs,
  onTried: (tried: number) => void,
): Promise<{ text?: string; own: OwnSearch }> {
  const [coding, { kind, signal }, trial] = [await loadCoding(), given, { ...given }];
  const background: ProgramRunner = {
    mayRun: () => true,
    allow() {},
    run: (own, text, options) => programs.runInBackground(own, text, options, signal),
  };
  async function failureOn(text: string): Promise<(Failure & { error?: string }) | undefined> {
    try {
      if (!trial.isSearched) return (await wrongCountOn(text, trial, background)) ? { text } : undefined;
      const fault = (await judgementOn(text, trial, background))?.fault;
      return fault ? { text, fault } : undefined;
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof InputError) return undefined;
      if (isProgramError(error)) return { text, error: error.sentence, timedOut: error.wasStopped };
      throw error;
    }
  }
  const features = coding.featuresOf(puzzle.text, { ...puzzle.options, kind });
  const texts = coding.testPuzzles(kind, PUZZLES_TRIED, features).map(({ text }) => text);
  const first = await failureOn(texts[0]);
  if (first?.timedOut) return { text: first.text, own: trial.own };
  let sameErrors = 0;
  for (const text of first?.error ? texts.slice(-PUZZLES_COMPARED) : [])
    if ((await failureOn(text))?.error === first?.error) sameErrors++;
  if (sameErrors === PUZZLES_COMPARED) throw new Error(first?.error);
  // A tiny puzzle fits many searches, so a larger one settles which this is.
  if (trial.isSearched && trial.own.judgedAs === "auto") {
    const found = await judgementOn(coding.showcaseOf(kind, features), trial, background).catch(() => undefined);
    trial.own = { ...trial.own, judgedAs: found?.algorithm ?? "auto" };
  }
  const simpler = async (text: string) =>
    (await core.run({ command: "simpler", text, options: { kind }, traced: false })).reply.texts;
  const found = await coding.counterexampleAmong(texts, { kind, simpler, failureOn }, onTried);
  if (!found?.fault) return { text: found?.text, own: given.own };
  // The algorithm is left to be detected, unless the counterexample would then be judged as another.
  const detected = await judgementOn(found.text, given, background);
  return { text: found.text, own: detected?.fault?.reason === found.fault.reason ? given.own : trial.own };
}
