/** A program on puzzles other than the one that a pane plays: to check a count, and to look for a counterexample. */
import { InputError } from "../../../wasm/api/input-error.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { AnyOptions, KindName } from "../../../wasm/api/types.ts";
import { isProgramError, type ProgramError } from "../../../wasm/programs/program.ts";
import { core } from "../../player/installed.ts";
import { OwnRun, type ProgramRunner } from "../../player/own-run.ts";
import { count } from "../../scene/wording.ts";
import { loadCoding } from "./coding.ts";
import type { Programs } from "./programs.ts";

export const PUZZLES_TRIED = 400;
/** The same error on so many more is no puzzle's doing. */
const PUZZLES_COMPARED = 5;

export interface Trial {
  own: OwnSearch;
  kind: KindName;
  options: AnyOptions;
  /** Its order is judged, and not only its answer. */
  isSearched: boolean;
  signal: AbortSignal;
}

/** What is wrong, as a sentence; undefined if nothing is. */
export async function faultOn(
  text: string,
  { own, kind, options: given, isSearched, signal }: Trial,
  runner: ProgramRunner,
): Promise<string | undefined> {
  const request = { command: "solve", text, options: { ...given, kind, algorithm: undefined }, traced: false } as const;
  if (isSearched) {
    const run = new OwnRun(own, core, runner);
    await run.run(request, { signal });
    return run.verdict?.fault?.reason;
  }
  const { reply } = await core.run(request, { signal });
  if (reply.status !== "solved") throw new InputError(reply.reason);
  const { answer = 0 } = await runner.run(own, text, request.options, { signal });
  return answer === reply.answer
    ? undefined
    : `It answers ${count(answer)}, and the right answer is ${count(reply.answer)}.`;
}

/** A smallest puzzle on which the program is wrong, or throws. `onTried` is told how many have passed. */
export async function findCounterexample(
  trial: Trial,
  programs: Programs,
  onTried: (tried: number) => void,
): Promise<string | undefined> {
  const [{ shrink, trickyPuzzles }, { kind, signal }] = [await loadCoding(), trial];
  const unseen: ProgramRunner = {
    mayRun: () => true,
    allow() {},
    run: (own, text, options) => programs.runUnseen(own, text, options, signal),
  };
  async function failureOn(text: string): Promise<{ text: string; error?: ProgramError } | undefined> {
    try {
      return (await faultOn(text, trial, unseen)) ? { text } : undefined;
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof InputError) return undefined;
      if (isProgramError(error)) return { text, error };
      throw error;
    }
  }
  const puzzles = trickyPuzzles(kind, PUZZLES_TRIED);
  async function throwsAlways({ sentence }: ProgramError): Promise<boolean> {
    for (const { text } of puzzles.slice(-PUZZLES_COMPARED))
      if ((await failureOn(text))?.error?.sentence !== sentence) return false;
    return true;
  }
  const simpler = async (text: string) =>
    (await core.run({ command: "simpler", text, options: { kind }, traced: false })).reply.texts;
  for (const [tried, { text }] of puzzles.entries()) {
    onTried(tried);
    const failure = await failureOn(text);
    if (!failure) continue;
    if (failure.error?.wasStopped) return text;
    if (tried === 0 && failure.error && (await throwsAlways(failure.error))) throw new Error(failure.error.sentence);
    return (await shrink(failure, { kind, simpler, failureOn })).text;
  }
  return undefined;
}
