/** Timing, in Node or in a tab. */

/** A tab's clock is coarse, so a sample there is the mean of calls that last this long. */
const SHORTEST_MS = globalThis.document ? 5 : 0;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of one call, warm. Calls are repeated for about `seconds`, and at least three times. */
export function time(action, seconds = 0.5) {
  const sample = (duration, least) => {
    const times = [];
    for (const end = performance.now() + duration * 1000; times.length < least || performance.now() < end; ) {
      const began = performance.now();
      let calls = 0;
      for (; calls === 0 || performance.now() - began < SHORTEST_MS; calls++) action();
      times.push((performance.now() - began) / calls);
    }
    return times;
  };
  sample(seconds / 2, 1);
  return median(sample(seconds, 3));
}

/**
 * A shared machine's speed drifts from second to second, so rivals take turns, and each keeps its best round. A rival
 * gives its milliseconds, or undefined if it is absent.
 */
export function inTurns(rivals, rounds = 5) {
  const all = Array.from({ length: rounds }, () => rivals.map((rival) => rival()));
  return rivals.map((_, index) =>
    all[0][index] === undefined ? undefined : Math.min(...all.map((times) => times[index])),
  );
}
