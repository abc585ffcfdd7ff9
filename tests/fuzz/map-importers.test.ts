/**
 * Whatever a map's file holds, it is read or refused with an InputError, and what is read reads back the same.
 */
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../dist/index.js";
import { fuzzRuns, fuzzTimeout } from "../support/fuzzing.ts";
import { latticeOf, MATRIX_FORMS, STAGGERED, SYMBOL_FORMS, WIDE_FORMS } from "../support/grid-forms.ts";
import { gridlight } from "../support/gridlight.ts";
import { pngChunk, pngFile, pngOf, TILE_ENCODINGS, tmjOf, tmxOf } from "../support/map-files.ts";
import { grids, matrixOf, textOf } from "../support/regions.ts";

function readOrRefuse(input, options) {
  try {
    return gridlight.read(input, { ...options, kind: "regions" }).text;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function survives(input, options) {
  const text = readOrRefuse(input, options);
  if (text !== undefined) expect(readOrRefuse(text)).toBe(text);
}

const small = grids(6, 4);
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const odd = fc.constantFrom(0, -1, 1, 2, 0.5, 64, 8193, 2 ** 31, 2 ** 32, 1e300, "", "1", "x", null, true, [], {}, [
  null,
]);
const words = fc.constantFrom(
  ...'< > </ /> " = & &#0; <!-- <![CDATA[ <group> </group> <chunk x="-3" , - 0 99999999999 \n é 😀 infinite="1"'.split(
    " ",
  ),
);

/** A few stretches of each sequence are replaced. */
const damaged = (sequences, insertions) =>
  fc
    .tuple(sequences, fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(3), insertions), { maxLength: 3 }))
    .map(([sequence, edits]) => {
      const items = [...sequence];
      for (const [at, removed, inserted] of edits) items.splice(at % (items.length + 1), removed, ...inserted);
      return items;
    });
const damagedText = (texts) => damaged(texts, words).map((symbols) => symbols.join(""));

/** One value somewhere in each JSON text is replaced. */
const withOddValue = (texts) =>
  fc.tuple(texts, fc.noBias(fc.nat(40)), odd).map(([text, target, value]) => {
    let index = 0;
    return JSON.stringify(JSON.parse(text), (_, each) => (index++ === target ? value : each));
  });

const tiled = (write) =>
  fc
    .tuple(small, fc.constantFrom(...TILE_ENCODINGS))
    .map(([grid, style]) => write(grid, { A: [...grid.cells] }, style));
const infinite = fc
  .array(fc.record({ x: fc.integer({ min: -9, max: 9 }), y: fc.nat(9) }), { maxLength: 3 })
  .map((places) => places.map((place) => ({ ...place, width: 1, height: 2, data: [1, 2] })))
  .map((chunks) => JSON.stringify({ infinite: true, layers: [{ type: "group", layers: [{ name: "A", chunks }] }] }));
const oddAttribute = fc.tuple(tiled(tmxOf), fc.nat(12), odd).map(([text, target, value]) => {
  let index = 0;
  return text.replace(/"[^"]*"/g, (old) => (index++ === target ? `"${value}"` : old));
});
const tileOptions = optional({ layer: fc.oneof(fc.constant("A"), odd), tiles: fc.oneof(fc.constant("1-2"), odd) });

const header = fc.record({
  width: fc.nat(5),
  height: fc.nat(3),
  depth: fc.constantFrom(0, 1, 2, 3, 4, 8, 16),
  colourType: fc.nat(7),
  interlaced: fc.boolean(),
  extra: fc.array(
    fc.tuple(fc.constantFrom("PLTE", "tRNS", "IHDR", "iCCP"), fc.uint8Array()).map((chunk) => pngChunk(...chunk)),
    { maxLength: 2 },
  ),
});
const soundPngs = fc.tuple(header, fc.nat()).map(([format, seed]) => {
  const channels = [1, 1, 3, 1, 2, 1, 4, 1][format.colourType];
  return pngOf(format, (cell) => Array(channels).fill((seed + cell) % 2 ** format.depth));
});
const pngs = fc.oneof(
  soundPngs,
  damaged(soundPngs, fc.uint8Array({ maxLength: 3 })).map((bytes) => Uint8Array.from(bytes)),
  fc.tuple(header, fc.uint8Array({ max: 5 })).map(([format, data]) => pngFile(format, deflateSync(data))),
);

const matrices = fc.oneof(
  small.map((grid) => JSON.stringify(matrixOf(grid))),
  small.map((grid) => JSON.stringify({ ...matrixOf(grid).map((row) => ({ ...row })) })),
  small.map((grid) => JSON.stringify({ ...grid, cells: [...grid.cells] })),
  small.map((grid) => JSON.stringify(matrixOf(grid).map((row, y) => row.map((wall, x) => ({ x, y, wall }))))),
  small.map((grid) => JSON.stringify({ cells: matrixOf(grid).map((row) => row.map((wall) => [wall, 0, wall, 0])) })),
  small.map(({ width, height }) => JSON.stringify({ width, height, walls: [[0, 0], { x: 1, y: 0 }], goal: [0, 1] })),
);
const symbols = (alphabet) => fc.string({ unit: fc.constantFrom(...alphabet), maxLength: 40, size: "max" });
const textOptions = optional({
  walls: fc.oneof(fc.constantFrom("#", "1", "1,2", " █", "S"), odd),
  wallValue: fc.nat(1),
});

const drawn = small.map((grid) => textOf(grid).trim().split("\n"));
const writers = [...Object.values(MATRIX_FORMS), ...Object.values(SYMBOL_FORMS)];
const larger = fc.array(fc.stringMatching(/^[.#]{6}$/), { minLength: 5, maxLength: 7 });
const underSymbols = (rows) => `${rows.length}.#x\n${rows.join("\n")}`;
const forms = fc
  .oneof(
    fc.tuple(drawn, fc.constantFrom(...writers)),
    fc.tuple(larger, fc.constantFrom(...Object.values(WIDE_FORMS), STAGGERED, underSymbols)),
  )
  .map(([rows, write]) => write(rows));
const lattices = fc
  .tuple(drawn, fc.nat(), fc.constantFrom("+", "o"), fc.integer({ min: 1, max: 4 }))
  .map(([rows, seed, post, across]) => latticeOf(rows, (x, y) => (seed >> (x + 3 * y)) & 1, { post, across }));
const marks = fc.constantFrom(..."[]{}()\"'`,;|=+-_#/*<v\n\t S0", "\\n", "25", "⬛️", "‍", "```\n", "3 4\n");
const damagedGrids = (texts) => damaged(texts, marks).map((parts) => parts.join(""));
const symbolOptions = optional({
  symbols: fc.oneof(fc.constantFrom("", "X=2.5 space=wall", { 0: "goal" }, "S=floor 1=start"), odd),
  walls: fc.constantFrom("X", "1,2"),
});

const netpbms = fc
  .tuple(
    fc.integer({ min: 1, max: 6 }),
    fc.nat(4),
    fc.nat(4),
    fc.constantFrom(0, 1, 255, 999),
    symbols("0011 \n#\xCD\xFF"),
  )
  .map(([type, width, height, white, data]) => Buffer.from(`P${type} ${width} ${height} ${white}\n${data}`, "latin1"));
const blocks = fc
  .tuple(small, fc.integer({ min: 1, max: 5 }), fc.nat(3))
  .map(([{ width, height, cells }, side, extra]) => {
    const size = { width: width * side + extra, height: height * side + extra };
    const cellOf = (pixel) => Math.floor(pixel / size.width / side) * width + Math.floor((pixel % size.width) / side);
    return pngOf(size, (pixel) => [cells[cellOf(pixel)] ? 0 : 255]);
  });
const withObjects = fc.constantFrom("orthogonal", "isometric", "hexagonal").map((orientation) => {
  const objects = [
    { name: "Spawn", x: 9, y: 9 },
    { x: 0, y: 8, width: 8, height: 9, rotation: 30, ellipse: true },
    {
      x: 1,
      y: 1,
      polyline: [
        { x: 0, y: 0 },
        { x: 9, y: 9 },
      ],
    },
  ];
  const layers = [{ name: "Walls", type: "objectgroup", objects }, { data: [1, 2, 0, 1] }];
  const tilesets = [{ firstgid: 1, tiles: [{ id: 1, properties: [{ name: "solid", value: true }] }] }];
  return JSON.stringify({
    tilewidth: 8,
    hexsidelength: 4,
    tileheight: 8,
    layers,
    tilesets,
    orientation,
    width: 2,
    height: 2,
  });
});

test.each([
  ["a grid in any form", damagedGrids(forms), symbolOptions],
  [
    "a list of rectangles, of sides or of numbered rows",
    damagedGrids(
      fc.constantFrom(
        "[3,5]\n(0,0)\n(4,0) | (4,2)\n(1,0,1,2)\n",
        "3 3\n0 0\n2 2\n_77\n_*|\n*7|\n",
        "Maze:\n  01234\n0 #####\n1 #S  #\n2 #  G#\n3 #####\n\nSolved it\n",
      ),
    ),
    symbolOptions,
  ],
  ["a lattice", damagedGrids(lattices), symbolOptions],
  [
    "a mix of brackets, bars and quotes",
    fc.array(marks, { maxLength: 30, size: "max" }).map((parts) => parts.join("")),
    symbolOptions,
  ],
  ["PGM", netpbms, optional({ cellSize: fc.nat(2), invert: fc.boolean() })],
  ["a drawn picture", blocks, fc.constant({ cellSize: 0 })],
  ["Tiled's objects", withOddValue(withObjects), optional({ tilesets: odd })],
  ["Tiled XML", fc.oneof(damagedText(tiled(tmxOf)), oddAttribute), tileOptions],
  ["Tiled JSON", fc.oneof(damagedText(tiled(tmjOf)), withOddValue(tiled(tmjOf)), withOddValue(infinite)), tileOptions],
  ["PNG", pngs, optional({ threshold: odd, cellSize: fc.nat(4), invert: fc.boolean() })],
  ["a JSON matrix", fc.oneof(damagedText(matrices), withOddValue(matrices), fc.json()), textOptions],
  ["a table", symbols('0000111,,,;\t\n\n "-.e2'), textOptions],
  ["a dump", symbols("###...   \n\n\n\t█·SG;"), textOptions],
])("%s is read or refused", { timeout: fuzzTimeout }, (_, inputs, options) => {
  fc.assert(fc.property(inputs, options, survives), fuzzRuns(400));
});
