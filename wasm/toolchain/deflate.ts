/** Compresses a small module with Zopfli, which takes seconds to save 5%: worth it where a script's size is limited. */
import { readFileSync, writeFileSync } from "node:fs";
import zopfli from "@gfx/zopfli";
import { inStreams } from "./code-section.ts";
import { withSimilarFunctionsTogether } from "./function-order.ts";
import { compiledFile, type Variant } from "./variants.ts";

const variant = process.argv[2] as Variant;
const [wasm, numiterations] = [readFileSync(compiledFile(variant, "wasm")), variant === "game_path" ? 15 : 2];
writeFileSync(
  compiledFile(variant, "deflated"),
  await zopfli.zlibAsync(inStreams(withSimilarFunctionsTogether(wasm)), { numiterations }),
);
