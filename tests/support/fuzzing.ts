/** fast-check's settings: a short run, or with GRIDLIGHT_FUZZ_SECONDS a long one. */
const seconds = Number(process.env.GRIDLIGHT_FUZZ_SECONDS ?? 0);

export const fuzzTimeout = (seconds + 180) * 1000;
export const fuzzRuns = (short) =>
  seconds ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: seconds * 1000 } : { numRuns: short };
