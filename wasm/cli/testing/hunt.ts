/** Looks for the smallest generated puzzle on which a program is wrong. */
import { type AnyOptions, type Generators, InputError } from "../../api/index.ts";
import { attempt, type Question, questionOf, type Setup, type Trial } from "./trial.ts";

export interface Counterexample extends Question {
  trial: Trial;
  /** Of the generated puzzle that it is, or that it was shrunk from. */
  seed: number;
  shrunk: boolean;
}

export interface Hunt {
  count: number;
  firstSeed: number;
  generatorOptions: AnyOptions;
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

/** Takes the first simpler puzzle that still fails, until none does. A kind takes part by having `simpler`. */
async function shrink(setup: Setup, found: Counterexample): Promise<Counterexample> {
  const { gridlight, options } = setup;
  const spec = gridlight.catalogue.kinds.find(({ name }) => name === options.kind);
  if (found.trial.timedOut || !spec?.commands.some(({ name }) => name === "simpler")) return found;
  for (const text of gridlight.run("simpler", found.bare, { kind: options.kind }).texts) {
    const question = questionOf(setup, text);
    const trial = await attempt(setup, text, question);
    if (trial.verdict === "OK" || trial.timedOut) continue;
    return shrink(setup, { ...found, ...question, trial, shrunk: true });
  }
  return found;
}

export async function findCounterexample(setup: Setup, hunt: Hunt): Promise<Counterexample | undefined> {
  for (const { seed, text } of puzzlesBySize(setup, hunt)) {
    const question = questionOf(setup, text);
    const trial = await attempt(setup, text, question);
    if (trial.verdict === "OK") continue;
    // A generated text holds all of its puzzle, so the options that shaped it must not override the simpler ones.
    const { kind, timeLimitMs } = setup.options;
    return shrink({ ...setup, options: { kind, timeLimitMs } }, { ...question, trial, seed, shrunk: false });
  }
  return undefined;
}
