/**
 * Puts a module's functions in an order in which each resembles those just before it. Deflate looks back only 32 KB, and
 * the linker scatters a template's instances, so this takes 2 to 4% off the compressed size.
 */
import binaryen from "binaryen";
import { codeSectionOf } from "./code-section.ts";

/** Binaryen has put the most called functions first, where an index takes one byte. */
const SHORT_INDICES = 128;
/** Functions are compared by the runs of so many bytes that they share, leaving out runs that very many have. */
const [RUN, MOST_SHARING] = [6, 60];
/** In bytes: how soon a function that has been placed stops counting. */
const MEMORY = 4000;

/** Greedily: the next is the one that shares most with the last few. */
function orderOf(bodies: Buffer[]): number[] {
  const runs = bodies.map(
    (body) => new Set(Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN))),
  );
  const having = new Map<number, number[]>();
  for (const [index, own] of runs.entries())
    for (const run of own) if (!having.get(run)?.push(index)) having.set(run, [index]);
  const [likeness, left, order] = [new Float64Array(bodies.length), new Set(bodies.keys()), [] as number[]];
  const merit = (index: number) => likeness[index] / Math.sqrt(runs[index].size + 10);
  while (left.size > 0) {
    const next = [...left].reduce((best, index) => (merit(index) > merit(best) ? index : best));
    left.delete(next);
    order.push(next);
    for (const index of left) likeness[index] *= Math.exp(-bodies[next].length / MEMORY);
    for (const run of runs[next]) {
      const sharing = having.get(run) ?? [];
      if (sharing.length < MOST_SHARING) for (const index of sharing) likeness[index] += 1 / sharing.length;
    }
  }
  return order;
}

const leb = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >> 7)]);
const withSize = (bytes: number[]) => [...leb(bytes.length), ...bytes];
const textBytes = (text: string) => withSize([...Buffer.from(text)]);

/** Binaryen renumbers the calls. It sorts by name, so each function is given its place as a name. */
export function withSimilarFunctionsTogether(wasm: Buffer): Uint8Array {
  const { bodies } = codeSectionOf(wasm);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const places = Array.from({ length: imported + bodies.length }, (_, index) => index);
  for (const [place, index] of orderOf(bodies.slice(SHORT_INDICES - imported)).entries())
    places[SHORT_INDICES + index] = SHORT_INDICES + place;
  const names = places.flatMap((place, index) => [...leb(index), ...textBytes(`f${String(place).padStart(6, "0")}`)]);
  const section = [0, ...withSize([...textBytes("name"), 1, ...withSize([...leb(places.length), ...names])])];
  const module = binaryen.readBinary(Buffer.concat([wasm, Buffer.from(section)]));
  const { Features } = binaryen;
  module.setFeatures(
    Features.SIMD128 | Features.BulkMemory | Features.SignExt | Features.NontrappingFPToInt | Features.MutableGlobals,
  );
  // As wasm-opt wrote it. The package's types lack these two.
  const writer = binaryen as unknown as Record<"setGenerateStackIR" | "setOptimizeStackIR", (on: boolean) => void>;
  writer.setGenerateStackIR(true);
  writer.setOptimizeStackIR(true);
  module.runPasses(["reorder-functions-by-name"]);
  return module.emitBinary();
}
