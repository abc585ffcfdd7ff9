/** The entry point of coding.js, which the playground loads when a reader first wants to write or run code. */

export { counterexampleAmong } from "../../wasm/programs/counterexample.ts";
export { COUNTING_STARTERS } from "../../wasm/programs/counting-starters.ts";
export { featuresOf } from "../../wasm/programs/features.ts";
export { showcaseOf } from "../../wasm/programs/fixed-puzzles.ts";
export { plainLog } from "../../wasm/programs/posthoc-log.ts";
export { ESTIMATE_STARTER, STARTERS } from "../../wasm/programs/starters.ts";
export { testPuzzles } from "../../wasm/programs/tricky.ts";
export { CodeEditor } from "./code-editor.ts";
export { Sandbox } from "./sandbox/sandbox.ts";
