import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeLink, encodeLink, InputError } from "../../dist/index.js";
import { fuzzRuns, fuzzTimeout } from "../support/fuzzing.ts";
import { gridlight } from "../support/gridlight.ts";
import { linkHolding, sealed } from "../support/links.ts";
import { samples } from "../support/samples.ts";

const gridText = fc.string({ unit: fc.constantFrom(..."..##<>^v\nSG 1é"), maxLength: 400, size: "max" });
const anyText = fc.oneof(gridText, fc.string({ unit: "grapheme" }));
const sampleText = fc.constantFrom(...samples.flatMap(({ text }) => text ?? []));
const optionNames = gridlight.catalogue.kinds.flatMap(({ options }) => options.map(({ name }) => name));
const header = fc.record(
  {
    kind: fc.oneof(fc.constantFrom("path", "slide", "regions"), fc.jsonValue()),
    options: fc.dictionary(fc.constantFrom("algorithm", "__proto__", ...optionNames), fc.jsonValue(), { maxKeys: 2 }),
    compare: fc.jsonValue(),
    range: fc.jsonValue(),
  },
  { requiredKeys: [] },
);

// Each has a true checksum, so that the decoder is reached.
const hostileLink = fc.oneof(
  fc.uint8Array({ maxLength: 60 }).map((frame) => sealed(frame)),
  fc.uint8Array({ maxLength: 200 }).map((packed) => linkHolding(Buffer.from(packed), { packing: 1 })),
  fc.tuple(anyText, fc.nat()).map(([text, declared]) => linkHolding(text, { declared })),
  fc
    .tuple(header, fc.oneof(sampleText, anyText))
    .map(([fields, text]) => linkHolding(`${JSON.stringify(fields)}\n${text}`)),
  fc.string().map((rest) => `#g1.${rest}`),
);

test("what is encoded decodes the same, and any other link is read or refused as bad input", {
  timeout: fuzzTimeout,
}, () => {
  const property = fc.property(anyText, anyText, hostileLink, (text, title, link) => {
    expect(decodeLink(encodeLink({ text, title }))).toEqual({ text, title });
    try {
      expect(gridlight.solve(link, { timeLimitMs: 5, memoryLimitMb: 8 }).status).toBeTypeOf("string");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, fuzzRuns(600));
});
