import { spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { compileNative } from "../../wasm/toolchain/compile.ts";
import { answerOf, gridlight } from "../support/gridlight.ts";
import { coreSamples } from "../support/samples.ts";

beforeAll(() => compileNative("print_trace"), 900_000);

const bytesOf = (words) => Buffer.from(words.buffer, words.byteOffset, words.byteLength);

const runs = coreSamples.flatMap(({ kind, name, text, options }) =>
  gridlight.catalogue.kinds
    .find((each) => each.name === kind)
    .algorithms.map((algorithm) => ({ name, text, options, algorithm: algorithm.name }))
    .filter(({ algorithm }) => answerOf(text, { ...options, algorithm }) !== "error"),
);

test.each(runs)("$algorithm traces $name alike natively and in WebAssembly", ({ text, options, algorithm }) => {
  const native = spawnSync("build/native/tests/print_trace", ["algorithm", algorithm], {
    input: text,
    maxBuffer: 1 << 28,
  });
  expect(native.status, String(native.error ?? native.stderr)).toBe(0);
  const { trace, result } = gridlight.trace(text, { ...options, algorithm });
  expect(trace.length).toBeGreaterThan(0);
  expect(Buffer.concat([bytesOf(trace.words.events), bytesOf(trace.words.payload)]).equals(native.stdout)).toBe(true);
  expect(result.answer).toBe(gridlight.solve(text, { ...options, algorithm }).answer);
});
