import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";

const matrixOf = (slashed) => slashed.split("/").map((row) => [...row].map(Number));
const mapOf = (slashed, wall) => rows(slashed.replace(/\d/g, (digit) => (digit === wall ? "#" : ".")));
const isDoubted = (input, options = {}) =>
  gridlight.read(input, options).notes.some((note) => /hang together/.test(note));

const SWAPPED = {
  "a way from corner to corner": "100110/111100/000101/110111/100001",
  "a net in a field": "00000000000/00010001000/01111111110/00010001000/01111001110/00010001000/00010001110/00000000000",
  "a field with a few obstacles": "111111/101111/111101/110111/111111",
};
const USUAL = {
  "a walled maze": "1011111/1000101/1110101/1000001/1111101",
  "a walled maze with a margin": "000000000/011111110/010001010/011101010/010000010/011111110/000000000",
  "a maze with no outer wall": "010000/010110/000100/110101/000100",
  "a few obstacles": "000000/010000/000010/001000/000000",
  "a wall across a field": "001000/001000/001000/001000/001000",
};
const FORMS = {
  digits: rows,
  CSV: (slashed) => rows(matrixOf(slashed).join("/")),
  JSON: (slashed) => JSON.stringify(matrixOf(slashed)),
  "a literal": (slashed) => `maze = ${JSON.stringify(matrixOf(slashed))}`,
};

describe.each(Object.entries(FORMS))("a matrix as %s", (_, write) => {
  test.each(Object.entries(SWAPPED))("keeps 1 for its walls, with a note, if they are %s", (_, slashed) => {
    expect(gridlight.read(write(slashed)).text).toBe(mapOf(slashed, "1"));
    expect(isDoubted(write(slashed))).toBe(true);
    expect(gridlight.read(write(slashed), { wallValue: 0 }).text).toBe(mapOf(slashed, "0"));
    for (const wallValue of [0, 1]) expect(isDoubted(write(slashed), { wallValue })).toBe(false);
  });

  test.each(Object.entries(USUAL))("has no such note if it is %s", (_, slashed) =>
    expect(isDoubted(write(slashed))).toBe(false),
  );
});

test("no layout keeps a program's matrix from opening with 1 for its walls", () => {
  const row = fc.array(fc.constantFrom(0, 1), { minLength: 9, maxLength: 9 });
  const matrices = fc.oneof(fc.array(row, { minLength: 4 }), fc.constantFrom(...Object.values(SWAPPED).map(matrixOf)));
  fc.assert(
    fc.property(matrices, (matrix) => {
      const map = mapOf(matrix.map((each) => each.join("")).join("/"), "1");
      expect(gridlight.read(JSON.stringify(matrix)).text).toBe(map);
      expect(gridlight.openMap(matrix).width).toBe(matrix[0].length);
    }),
  );
});

test("a picture has such a note too, unless the caller has chosen", () => {
  const pictureOf = (slashed) => `P1 ${slashed.indexOf("/")} ${slashed.split("/").length}\n${rows(slashed)}`;
  const net = pictureOf(SWAPPED["a net in a field"]);
  expect([isDoubted(net), isDoubted(net, { invert: true }), isDoubted(pictureOf(USUAL["a walled maze"]))]).toEqual([
    true,
    false,
    false,
  ]);
});
