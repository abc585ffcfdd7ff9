import { readFileSync } from "node:fs";
import { constants, deflateRawSync, deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dataPath, hasData } from "../support/data.ts";
import { answerOf, cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { pngChunk, pngFile, pngOf, TILE_ENCODINGS, tmjOf, tmxOf } from "../support/map-files.ts";
import { offeredTexts, readWithOneForWalls } from "../support/questions.ts";
import { grids, matrixOf, textOf } from "../support/regions.ts";
import { samples } from "../support/samples.ts";

const read = (input, options) => readWithOneForWalls(input, options).text;
const forGrids = (check, numRuns = 25) =>
  fc.assert(
    fc.property(grids(20, 12), (grid) => void check(grid)),
    { numRuns },
  );

/** A zlib stream of 4 GB of zeros. */
function bomb() {
  const block = deflateRawSync(Buffer.alloc(1 << 22), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.of(0x78, 0x9c), ...Array(1024).fill(block)]);
}

test("the samples are one map in every format", () => {
  const texts = samples.filter(({ kind }) => kind === "regions").map(({ bytes }) => read(bytes));
  expect(new Set(texts)).toEqual(new Set([readFileSync("tests/samples/regions/plain.txt", "utf8")]));
});

test("a warehouse map's stations are open", () => {
  expect(read(rows("type octile/height 1/width 4/map/E@S."))).toBe(rows(".#.."));
});

test("a title is distinguished from a Moving AI header, whatever its words", () => {
  const header = "type octile/height 1/width 2/map/.@";
  for (const title of ["Puzzling, I think", "Type two"])
    expect(read(rows(`${title}/${header}`))).toBe(rows(`; ${title}/.#`));
  expect(read(rows("Type two/.#"))).toBe(rows("; Type two/.#"));
});

test("CodinGame's map has regions too", () => {
  expect(answerOf(rows("3 2/.#./.#."), { kind: "regions" })).toBe(2);
});

describe("a matrix", () => {
  test.each([
    "0,1,1/0,0,1",
    "0;1;1/0;0;1",
    "0\t1\t1/0\t0\t1",
    "0 1 1/0  0 1",
    "0, 1, 1,/0, 0, 1",
    '"0","1","1"/"0","0","1"',
    "0.0e+00 1.0e+00 1.0e+00/0.0e+00 0.0e+00 1.0e+00",
    "011/001",
    "[[0,1,1],/[0,0,1]]",
    "[[false,true,true],[false,false,true]]",
    '{"width":3,"height":2,"cells":[0,1,1,0,0,1]}',
  ])("written as %j has a switch for which value is wall", (slashed) => {
    expect(gridlight.read(rows(slashed), { wallValue: 1 })).toMatchObject({
      text: rows(".##/..#"),
      settings: ["wallValue"],
    });
    expect(read(rows(slashed), { wallValue: 0 })).toBe(rows("#../##."));
  });

  test("as JSON is a map whatever its shape", () => {
    forGrids((grid) => expect(read(JSON.stringify(matrixOf(grid)))).toBe(textOf(grid)), 100);
  });

  test("of other numbers is read once its walls are named", () => {
    expect(read(rows("-1,12,1/3,-1,12"), { walls: "12,3" })).toBe(rows(".#./#.#"));
    expect(read("[[7,12]]", { walls: "12" })).toBe(rows(".#"));
  });

  test("given as bytes takes the switch too", () => {
    const map = gridlight.openMap({ width: 3, height: 1, cells: Uint8Array.of(1, 0, 7) }, { wallValue: 0 });
    expect(map.regions().answer).toBe(2);
    map.dispose();
  });
});

describe("a dump", () => {
  test.each([
    ["monsters and items are open", "####/#@g#/#F$+", "#+", "####/#..#/#..#"],
    ["# may be a corridor, and a space rock", " ---/ |.+##/ ---  #", "|- ", "######/#....#/#####."],
    ["a blank row is a row", "|.|//|.|", "| ", "#.#/###/#.#"],
    ["a space may be floor", "+-+-+/|   |/+-+ +", "+-|", "#####/#...#/###.#"],
    ["symbols may be wider than a byte", "┌─┐/│·│/└░┘", "┌─┐│└┘", "###/#.#/#.#"],
    ["cells may be spaced out", "X _ X/_ _ X", "X", "#.#/..#"],
    ["a first row of its own symbols is no title", "TTT/X_X", "X", ".../#.#"],
    ["a title is kept as a comment", "Level three/X_X/___", "X", "; Level three/#.#/..."],
    ["a lone S and G are endpoints", "S~G", "~", "S#G"],
    ["several are monsters", "S~GS", "~", ".#.."],
  ])("%s", (_, dump, walls, expected) => expect(read(rows(dump), { walls })).toBe(rows(expected)));

  test("is read by the command line", () => {
    expect(cli(["solve", "-", "--walls", "-|"], rows("a|b/-|-")).stdout).toBe("2\n");
  });

  test("makes a link that opens the same map", () => {
    expect(read(gridlight.link(rows("#|#"), { walls: "|" }))).toBe(rows(".#."));
  });
});

describe("a PNG", () => {
  const palette = pngChunk("PLTE", [250, 240, 200, 20, 30, 90]);
  const formats = [
    ...[1, 2, 4, 8, 16].map((depth) => ({ depth, colourType: 0, open: [2 ** depth - 1], wall: [0] })),
    ...[1, 4, 8].map((depth) => ({ depth, colourType: 3, extra: [palette], open: [0], wall: [1] })),
    { colourType: 3, extra: [palette, pngChunk("tRNS", [255, 0])], open: [1], wall: [0], threshold: 250 },
    { colourType: 2, open: [0, 255, 0], wall: [255, 0, 0] },
    { colourType: 2, extra: [pngChunk("tRNS", [0, 0, 0, 0, 0, 9])], open: [0, 0, 9], wall: [0, 0, 0] },
    { colourType: 4, open: [0, 0], wall: [0, 255] },
    { colourType: 6, depth: 16, open: [0, 0, 0, 9], wall: [300, 300, 300, 65535] },
  ];

  test.each(formats)("of colour type $colourType and depth $depth is read, interlaced or not", (format) => {
    forGrids((grid) => {
      for (const interlaced of [false, true]) {
        const png = pngOf({ ...grid, ...format, interlaced }, (cell) => (grid.cells[cell] ? format.wall : format.open));
        expect(read(png, { threshold: format.threshold, cellSize: 1 })).toBe(textOf(grid));
      }
    }, 8);
  });

  test("takes a threshold, a cell size and inversion", () => {
    const ramp = pngOf({ width: 6, height: 1 }, (cell) => [cell * 50]);
    const options = [{ cellSize: 1 }, { threshold: 100 }, { threshold: "101", invert: true }, { cellSize: 2 }];
    expect(options.map((each) => read(ramp, each).trim())).toEqual(["###...", "##....", "...###", "#.."]);
    expect(refusal(() => read(ramp, { threshold: Number.NaN })).expected).toMatch(/from 0 to 256/);
  });

  test("has its colour profile left packed", () => {
    const profile = pngChunk("iCCP", Buffer.concat([Buffer.from("p\0\0"), bomb()]));
    expect(read(pngOf({ width: 1, height: 1, extra: [profile] }, () => [0]))).toBe("#\n");
  });
});

describe.each([
  ["tmx", tmxOf],
  ["tmj", tmjOf],
])("a .%s map", (_, write) => {
  const size = { width: 3, height: 1 };
  const layers = { Ground: [1, 2, 1], Trees: [0, 0, 9], Water: [0x80000005, 0, 0] };

  test.each(TILE_ENCODINGS)("is read from %s, flipped tiles included", (style) => {
    forGrids((grid) => {
      const tiles = Array.from(grid.cells, (wall, cell) => (wall ? 3 : 1) + (cell % 16) * 2 ** 28);
      expect(read(write(grid, { Ground: tiles }, style), { tiles: 3 })).toBe(textOf(grid));
    }, 8);
  });

  test.each([
    [{ layer: "Trees" }, "..#"],
    [{ layer: "trees, water" }, "#.#"],
    [{ layer: "Trees", invert: true }, "##."],
    [{ tiles: "2,4-6" }, "##."],
    [{ tiles: [2, 9], layer: "Ground" }, ".#."],
  ])("takes its walls from %o", (options, expected) => expect(read(write(size, layers), options)).toBe(rows(expected)));

  test("asks which are the walls, unless it says so or has just one layer on a plain ground", () => {
    expect(read(write(size, { ...layers, Collision: [0, 4, 0] }))).toBe(rows(".#."));
    expect(read(write(size, { Ground: [1, 1, 1], Trees: [0, 0, 9] }))).toBe(rows("..#"));
    expect(offeredTexts(write(size, layers))).toEqual(["#.#", "..#", "#..", "##.", ".#."].map(rows));
    expect(offeredTexts(write(size, { Ground: [5, 2, 5] }))).toEqual([".#.", "#.#"].map(rows));
  });

  test("lists its layers when given another", () => {
    expect(refusal(() => read(write(size, layers), { layer: "Rock" })).expected).toMatch(/"Ground", "Trees", "Water"/);
  });
});

test("chunks and groups of an infinite map are put together", () => {
  const chunk = (x, data) => ({ x, y: -1, width: 2, height: 1, data });
  const layer = { type: "tilelayer", name: "Rock", chunks: [chunk(2, [0, 1]), chunk(-2, [1, 0])] };
  const map = JSON.stringify({ infinite: true, layers: [{ type: "group", name: "Level", layers: [layer] }] });
  expect(gridlight.read(map, { layer: "Level/Rock" })).toMatchObject({
    text: rows("#....#"),
    notes: expect.arrayContaining(["The cell 0,0 is the map's tile -2,-1."]),
  });
});

describe.skipIf(!hasData)("maps saved by Tiled", () => {
  const file = (name) => readFileSync(dataPath(`tiled/${name}.tmx`));
  const wallCount = (name, options) => read(file(name), options).split("#").length - 1;

  test.each([
    ["forest", "platforms", 22],
    ["island", "Fringe", 81],
    ["sewers", "Top", 30],
    ["infinite", "set", 24],
    ["desert", "Ground", 1600],
  ])("%s has in its layer %s %i walls", (name, layer, count) => expect(wallCount(name, { layer })).toBe(count));

  test("flipped tiles are matched by their plain numbers", () => {
    expect(wallCount("island", { layer: "Ground", tiles: "1-9999" })).toBe(wallCount("island", { layer: "Ground" }));
  });

  test("a hexagonal one keeps its layout", () =>
    expect(read(file("hexagonal-mini"), { tiles: 2 })).toMatch(/^; hex: odd-r\n([.#]{20}\n){20}$/));
});

describe("refusals", () => {
  const tiny = tmxOf({ width: 2, height: 1 }, { Walls: [1, 0] }, "zlib");
  const withData = (bytes) => tiny.replace(/ {3}\S+/, bytes.toString("base64"));
  const sized = (text, side) => text.replaceAll(/(width|height)="\d"/g, `$1="${side}"`);
  const png = pngOf({ width: 9, height: 9 }, (cell) => [cell]);

  test.each([
    ["an unknown symbol", () => rows("..#/.@#"), /"@".*"symbols"/s, 2, 2],
    ["a word among numbers", () => rows("0,1/0,lava"), /"lava".*"symbols"/s, 2, 3],
    ["a ragged table", () => rows("0,1/0,1,1"), /row of 3 cells, expected 2/, 2, 5],

    ["too wide a table", () => "0,".repeat(9000), /8192 a side/, 1, 16385],
    ["a ragged JSON matrix", () => "[[0,1],\n [0]]", /row of 1 cells, expected 2/, 2, 2],
    ["a word in a JSON matrix", () => '[[0,1],\n [0,"x"]]', /"x", whose meaning is not clear/, 2, 5],
    ["a huge JSON grid", () => '{"width":1e9,"height":1e9,"cells":[]}', /8192, the limit/, 1, 10],
    ["a huge Tiled map", () => sized(tiny, 100000), /8192, the limit/, 2, 1],
    ["a layer past 128 MB", () => sized(tiny, 8000), /128 MB, the limit/],
    ["a layer that unpacks to gigabytes", () => withData(bomb().subarray(0, 60000)), /more than the 8 bytes/, 4, 1],
    ["a large layer that does", () => sized(withData(bomb()), 1000), /more than the 4000000 bytes/, 4, 1],
    ["a short layer", () => withData(deflateSync(Buffer.alloc(4))), /less than the 8 bytes/, 4, 1],
    ["Zstandard", () => tiny.replace("zlib", "zstd"), /"zstd", expected zlib, gzip or none/, 4, 1],
    ["a staggered map", () => tiny.replace("orthogonal", "staggered"), /staggered/, 2, 1],
    ["an XML entity", () => tiny.replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'), /XML entity/, 2, 16],
    ["deep XML", () => `<map>${'<group name="/>">'.repeat(100000)}`, /nested too deeply/, 1, 1077],
    ["broken XML", () => tiny.replace("</layer>", ""), /valid XML \(Missing end tag for element layer/, 7, 1],
    ["a tileset", () => '<?xml version="1.0"?>\n<tileset/>', /<tileset>, expected a Tiled <map>/, 2, 1],
    ["a huge PNG", () => pngFile({ width: 1e9, height: 1e9 }, bomb()), /8192, the limit/],
    ["a PNG past 128 MB", () => pngFile({ width: 8192, height: 8192, colourType: 6 }, bomb()), /128 MB, the limit/],
    [
      "a PNG that unpacks to gigabytes",
      () => pngFile({ width: 2000, height: 2000 }, bomb()),
      /damaged: it unpacks to more/,
    ],
    ["half a PNG", () => png.subarray(0, 60), /damaged: it is cut short/],
    ["a PNG with a changed byte", () => png.map((byte, at) => (at === png.length - 18 ? ~byte : byte)), /checksum/],
  ])("%s is refused with its cause and place", (_, make, message, line = undefined, column = undefined) => {
    const error = refusal(() => read(make()));
    expect(error.message).toMatch(message);
    expect([error.line, error.column]).toEqual([line, column]);
    expect(answerOf(rows(".#."))).toBe(2);
  });

  test("a ragged dump is refused unless spaces are its cells", () => {
    expect(refusal(() => read(rows("X_X/X_"), { walls: "X" }))).toMatchObject({ line: 2, column: 3 });
  });

  test("the option walls is refused where it would be misread", () => {
    expect(refusal(() => read(tiny, { walls: "1" })).expected).toMatch(/layer or tiles/);
    expect(refusal(() => read(png, { walls: "1" })).expected).toMatch(/threshold/);
  });
});
