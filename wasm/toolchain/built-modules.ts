/** The Vite plugin behind `built:` imports, which bring the compiler's output into a bundle. */
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Plugin } from "vite";
import { inStreams } from "./code-section.ts";
import { compiledFile, isSmall, type Variant } from "./variants.ts";

const deflated = (variant: Variant): Buffer =>
  isSmall(variant)
    ? readFileSync(compiledFile(variant, "deflated"))
    : deflateSync(inStreams(readFileSync(compiledFile(variant, "wasm"))), { level: 9 });

/** `worker` is the solver's side of the page, already bundled as a script that defines `worker.serve`. */
export function builtModules(variant: Variant, worker = ""): Plugin {
  return {
    name: "gridlight-built-modules",
    resolveId(id) {
      if (id === "built:glue") return compiledFile(variant, "cjs");
      return id.startsWith("built:") ? `\0${id}` : null;
    },
    load(id) {
      if (id === "\0built:wasm") return `export default "${deflated(variant).toString("base64")}";`;
      // One self-contained function: its source starts a worker, and calling it is the main-thread fallback.
      if (id === "\0built:worker") return `export default function (port) {\n${worker}\nworker.serve(port);\n}`;
      return null;
    },
  };
}
