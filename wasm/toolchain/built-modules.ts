/** The Vite plugin behind `built:` imports, which bring the compiler's output into a bundle. */
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import type { Plugin } from "vite";
import { compiledFile, quick, type Variant } from "./compile.ts";

/** Zopfli takes seconds to save 5%, which only the scripts with a limit on their size are worth. */
async function deflated(variant: Variant): Promise<Buffer> {
  const wasm = readFileSync(compiledFile(variant, "wasm"));
  const numiterations = variant === "game" ? 15 : 2;
  if (variant !== "module" && !quick) return Buffer.from(await zopfli.deflateAsync(wasm, { numiterations }));
  return deflateRawSync(wasm, { level: 9 });
}

/** `worker` is the solver's side of the page, already bundled as a script that defines `worker.serve`. */
export function builtModules(variant: Variant, worker = ""): Plugin {
  return {
    name: "gridlight-built-modules",
    resolveId(id) {
      if (id === "built:glue") return compiledFile(variant, "cjs");
      return id.startsWith("built:") ? `\0${id}` : null;
    },
    async load(id) {
      if (id === "\0built:wasm") return `export default "${(await deflated(variant)).toString("base64")}";`;
      // One self-contained function: its source starts a worker, and calling it is the main-thread fallback.
      if (id === "\0built:worker") return `export default function (port) {\n${worker}\nworker.serve(port);\n}`;
      return null;
    },
  };
}
