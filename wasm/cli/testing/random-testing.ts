/** Looks for the smallest generated puzzle on which a program is wrong. */
import { type AnyOptions, type Generators, InputError, type KindName } from "../../api/index.ts";
import { counterexampleAmong, type Failure } from "../../programs/counterexample.ts";
import type { Feature } from "../../programs/features.ts";
import { fixedPuzzles, showcaseOf } from "../../programs/fixed-puzzles.ts";
import { ProgramError } from "../../programs/program.ts";
import { trickyPuzzles } from "../../programs/tricky.ts";
import { callOn, type ProgramFile, type Puzzle } from "./calling.ts";
import { withoutAlgorithm } from "./canonical-puzzle.ts";
import { checkLog } from "./checking.ts";
import { isSearched, markFunction } from "./marking.ts";
import { runTrial, type Setup, type TestCase, type Trial, testCaseOf } from "./trial.ts";

const PUZZLES_COMPARED = 8;

interface Failed extends Failure, TestCase {
  trial: Trial;
  /** Those under which it fails. */
  options: AnyOptions;
  link(): string;
}

export interface Counterexample extends Failed {
  /** Of the generated puzzle that it is, or that it was shrunk from; null for one of the fixed puzzles. */
  seed: number | null;
  wasShrunk: boolean;
}

export interface RandomTest {
  count: number;
  firstSeed: number;
  generatorOptions: AnyOptions;
  tricky: boolean;
  features: Feature[];
  /** In place of the setup's command. */
  program?: ProgramFile;
}

/** Seeds in order of the work that Gridlight needs for their puzzles: a measure of size that every kind has. */
function puzzlesBySize({ gridlight, options }: Setup, { count, firstSeed, generatorOptions }: RandomTest) {
  const kind = options.kind as keyof Generators;
  return Array.from({ length: count }, (_, index) => {
    const seed = firstSeed + index;
    const made = gridlight.generate(kind, { ...generatorOptions, algorithm: undefined, seed } as never);
    if (made.status === "limit") throw new InputError(`seed ${seed} gave no puzzle: ${made.reason}`);
    return { seed, text: made.text, size: gridlight.solve(made.text, { kind }).stats.expanded };
  }).sort((a, b) => a.size - b.size);
}

/** A generated text holds all of its puzzle, so the options that shaped it must not override the simpler ones. */
function rulesOf({ gridlight, options }: Setup): AnyOptions {
  const shaping = gridlight.catalogue.kinds
    .find(({ name }) => name === options.kind)
    ?.options.filter(({ name, type }) => name === "depth" || type.startsWith("point"));
  return Object.fromEntries(Object.entries(options).filter(([name]) => !shaping?.some((each) => each.name === name)));
}

async function commandFails(setup: Setup, text: string): Promise<Failed | undefined> {
  const [{ gridlight, options }, testCase] = [setup, testCaseOf(setup, text)];
  const trial = await runTrial(setup, text, testCase);
  const link = () => gridlight.link(testCase.bare, options);
  return trial.verdict === "OK"
    ? undefined
    : { ...testCase, text: testCase.bare, trial, timedOut: trial.timedOut, options, link };
}

async function programFails(
  { gridlight, options: given }: Setup,
  program: ProgramFile,
  drawn: string,
): Promise<Failed | undefined> {
  const { algorithm, ...options } = given;
  const [testCase, { text }] = [testCaseOf({ gridlight, options, command: "" }, drawn), gridlight.read(drawn, options)];
  const [mark] = await markFunction({ gridlight, algorithm }, program, [{ ...testCase, text, options }]);
  const { reason, fault, timeMs, timedOut, link = () => "" } = mark;
  const complaint = fault?.due ? `step ${fault.step}: ${reason}` : reason;
  return reason
    ? {
        ...testCase,
        text: testCase.bare,
        trial: { verdict: "FAIL", answer: null, timeMs, complaint },
        fault,
        timedOut,
        options,
        link,
      }
    : undefined;
}

/** A tiny puzzle fits many searches, so a larger one settles which this is. */
async function withAlgorithm(setup: Setup, { program, features }: RandomTest): Promise<Setup> {
  const { gridlight, options } = setup;
  if (!program || !isSearched(gridlight, options.kind) || (options.algorithm ?? "auto") !== "auto") return setup;
  const [text, rules] = [showcaseOf(options.kind as KindName, features), { ...rulesOf(setup), algorithm: undefined }];
  const [{ outcome }] = await callOn(program, [{ text, options: rules }]);
  const algorithm = outcome ? checkLog(gridlight, text, rules, outcome.log).algorithm : "auto";
  return { ...setup, options: { ...options, algorithm } as Setup["options"] };
}

/** The same error on every puzzle means that the program itself is broken. */
async function refuseIfBroken(program: ProgramFile, [first, ...others]: Puzzle[]): Promise<void> {
  const [{ error, timedOut }] = await callOn(program, [first]);
  if (error && !timedOut && (await callOn(program, others)).every((each) => each.error === error))
    throw new ProgramError(error);
}

export async function findCounterexample(given: Setup, settings: RandomTest): Promise<Counterexample | undefined> {
  const [setup, kind] = [await withAlgorithm(given, settings), given.options.kind as KindName];
  const tricky = settings.tricky ? trickyPuzzles(kind, settings.count, settings.firstSeed, settings.features) : [];
  const generated = puzzlesBySize(setup, settings);
  const puzzles = [
    ...fixedPuzzles(kind, settings.features).map((text) => ({ text, seed: null })),
    ...tricky,
    ...generated,
  ];
  const [shaped, plain] = [new Set(generated.map(({ text }) => text)), { ...setup, options: rulesOf(setup) }];
  if (settings.program)
    await refuseIfBroken(
      settings.program,
      puzzles.slice(0, PUZZLES_COMPARED).map(({ text }) => ({ text, options: withoutAlgorithm(plain.options) })),
    );
  const fails = (asked: Setup, text: string) =>
    settings.program ? programFails(asked, settings.program, text) : commandFails(asked, text);
  async function failureOn(text: string): Promise<Failed | undefined> {
    try {
      return await fails(shaped.has(text) ? setup : plain, text);
    } catch (error) {
      // Shrinking makes texts that are not valid puzzles.
      if (error instanceof InputError && !shaped.has(text)) return undefined;
      throw error;
    }
  }
  const simpler = (text: string) => setup.gridlight.run("simpler", text, { kind }).texts;
  const found = await counterexampleAmong(
    puzzles.map(({ text }) => text),
    { kind, simpler, failureOn },
  );
  return found && { ...found, seed: puzzles[found.index].seed };
}
