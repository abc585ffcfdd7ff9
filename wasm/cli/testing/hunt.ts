/** Looks for the smallest generated puzzle on which a program is wrong. */
import { type AnyOptions, type Generators, InputError, type KindName } from "../../api/index.ts";
import { shrink } from "../../programs/shrink.ts";
import { trickyPuzzles } from "../../programs/tricky.ts";
import { attempt, type Question, questionOf, type Setup, type Trial } from "./trial.ts";

export interface Counterexample extends Question {
  trial: Trial;
  /** Of the generated puzzle that it is, or that it was shrunk from. */
  seed: number;
  shrunk: boolean;
  /** Those under which it fails. */
  options: AnyOptions;
}

export interface Hunt {
  count: number;
  firstSeed: number;
  generatorOptions: AnyOptions;
  tricky: boolean;
}

/** Seeds in order of the work that Gridlight needs for their puzzles: a measure of size that every kind has. */
function puzzlesBySize({ gridlight, options }: Setup, { count, firstSeed, generatorOptions }: Hunt) {
  const kind = options.kind as keyof Generators;
  return Array.from({ length: count }, (_, index) => {
    const seed = firstSeed + index;
    const made = gridlight.generate(kind, { ...generatorOptions, seed } as never);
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

async function shrunk(setup: Setup, found: Counterexample): Promise<Counterexample> {
  const [{ gridlight }, kind] = [setup, setup.options.kind as KindName];
  const options = rulesOf(setup);
  const failureOn = async (text: string) => {
    const asked = { ...setup, options };
    try {
      const question = questionOf(asked, text);
      const trial = await attempt(asked, text, question);
      return trial.verdict === "OK" || trial.timedOut
        ? undefined
        : { ...found, ...question, text: question.bare, trial, shrunk: true };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  const simpler = (text: string) => gridlight.run("simpler", text, { kind }).texts;
  return {
    ...(await shrink<Counterexample & { text: string }>({ ...found, text: found.bare }, { kind, simpler, failureOn })),
    options,
  };
}

export async function findCounterexample(setup: Setup, hunt: Hunt): Promise<Counterexample | undefined> {
  const tricky = hunt.tricky ? trickyPuzzles(setup.options.kind as KindName, hunt.count, hunt.firstSeed) : [];
  for (const { seed, text } of [...tricky, ...puzzlesBySize(setup, hunt)]) {
    const question = questionOf(setup, text);
    const trial = await attempt(setup, text, question);
    if (trial.verdict === "OK") continue;
    const found = { ...question, trial, seed, shrunk: false, options: setup.options };
    return trial.timedOut ? found : shrunk(setup, found);
  }
  return undefined;
}
