/** The races as one script, for a tab, and for a copy that the engine has not yet optimised for another race. */
import { build } from "vite";

const [{ output }] = await build({
  configFile: false,
  logLevel: "error",
  define: { global: "globalThis" },
  build: { write: false, lib: { entry: "tests/bench/races/index.ts", formats: ["iife"], name: "bench" } },
});

let copies = 0;

/** An expression for them. A peer that had served other rules before would be up to 1.7 times slower. */
export const freshRaces = () => `(() => { ${output[0].code}; return bench.races; /* ${copies++} */ })()`;
