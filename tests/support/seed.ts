import fc from "fast-check";

// The same cases on every run, unless a seed is given.
fc.configureGlobal({ seed: Number(process.env.GRIDLIGHT_SEED ?? 1) });
