/** The smallest puzzle on which a program fails, and on which its failure says the most. */
import type { SearchFault } from "../api/judgement.ts";
import { type Shrinking, shrink } from "./shrink.ts";

export interface Failure {
  text: string;
  fault?: SearchFault | null;
  /** It is not shrunk, since every try would take the whole time limit. */
  timedOut?: boolean;
}

/** A counterexample with more characters than this is worth a second look among the smaller puzzles. */
const SMALL = 30;

/** A tiny puzzle's log often fits another algorithm by chance, so that does not count as a cause. */
const causeOf = ({ fault }: Failure) => (fault?.cause === "other-search" ? null : (fault?.cause ?? null));

/** A flaw that loses the shortest path says more than one that does no harm. */
const isWorse = (failure: Failure, before: Failure) =>
  causeOf(before) === "inadmissible" && causeOf(failure) === "overestimate";

/**
 * On a tiny puzzle a log fits mistakes by chance, so the cause must stay that of the first failure. So must a wrong
 * step.
 */
const showsAsMuch = (failure: Failure, before: Failure) =>
  !failure.timedOut &&
  (causeOf(failure) === causeOf(before) || isWorse(failure, before)) &&
  Boolean(failure.fault?.due || !before.fault?.due);

/** `texts` begin with the largest of the fixed puzzles. `index` is of the one that the counterexample came from. */
export async function counterexampleAmong<Found extends Failure>(
  texts: string[],
  shrinking: Shrinking<Found>,
  onTried: (tried: number) => void = () => {},
): Promise<(Found & { index: number; wasShrunk: boolean }) | undefined> {
  let [first, index]: [Found | undefined, number] = [undefined, -1];
  while (!first && ++index < texts.length) {
    onTried(index);
    first = await shrinking.failureOn(texts[index]);
  }
  if (!first || first.timedOut) return first && { ...first, index, wasShrunk: false };
  let best = first;
  const failureOn = async (text: string) => {
    const failure = await shrinking.failureOn(text);
    if (!failure || !showsAsMuch(failure, best)) return undefined;
    best = failure;
    return failure;
  };
  for (let at = index + 1; at < texts.length && causeOf(best) === "inadmissible"; at++) {
    if (await failureOn(texts[at])) index = at;
  }
  await shrink(best, { ...shrinking, failureOn });
  // Shrinking takes one step at a time, and can end far from the smallest.
  for (let at = index + 1; at < texts.length && best.text.length > SMALL; at++) {
    if (texts[at].length >= best.text.length || !(await failureOn(texts[at]))) continue;
    index = at;
    await shrink(best, { ...shrinking, failureOn });
  }
  return { ...best, index, wasShrunk: best.text !== texts[index] };
}
