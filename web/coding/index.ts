/** The entry point of coding.js, which the playground loads when a reader first wants to write or run code. */
export { COUNTING_STARTERS } from "../../wasm/programs/counting-starters.ts";
export { plainLog } from "../../wasm/programs/posthoc-log.ts";
export { shrink } from "../../wasm/programs/shrink.ts";
export { ESTIMATE_STARTER, STARTERS } from "../../wasm/programs/starters.ts";
export { trickyPuzzles } from "../../wasm/programs/tricky.ts";
export { CodeEditor } from "./code-editor.ts";
export { Sandbox } from "./sandbox/sandbox.ts";
