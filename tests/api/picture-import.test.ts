import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { pngOf } from "../support/map-files.ts";
import { offeredTexts } from "../support/questions.ts";

const bytes = (text) => Buffer.from(text, "latin1");
const read = (input, options = {}) => gridlight.read(input, options).text;

describe("a PGM and its relatives", () => {
  test.each([
    "P5\n3 2\n255\n\xFE\0\xFE\0\xFE\xFE",
    "P5\r\n# CREATOR: a robot\r\n3 2\r\n255\r\n\xFE\x0A\xFE\x0D\xFE\xFE",
    "P5 3 2 65535\n\xFF\0\0\xFF\xFF\0\0\xFF\xFF\0\xFF\0",
    "P2\n3 2\n15\n15 0 15\n0 15 15\n",
    "P1\n3 2\n010\n1 0 0\n",
    "P4\n3 2\n\x40\x80",
    "P3 3 2 1\n1 1 1  0 0 0  1 1 1\n0 0 0  1 1 1  1 1 1\n",
  ])("%j is read", (file) => expect(read(bytes(file))).toBe(rows(".#./#..")));

  test("may be pasted as text", () => expect(read("P2\n2 1\n255\n0 255\n")).toBe(rows("#.")));

  test("has a robot's unknown space as wall, even when inverted", () => {
    const map = bytes("P5\n4 1\n255\n\xFE\0\xCD\xCC");
    expect(gridlight.read(map)).toMatchObject({
      text: rows(".##."),
      notes: [expect.any(String), expect.stringMatching(/205/)],
    });
    expect(read(map, { invert: true })).toBe(rows("#.##"));
  });

  test.each([
    ["P5\n3 2\n255\n\0\0", /PGM is damaged: it is cut short/],
    ["P2\n2 1\n255\n0 x5\n", /"x" where a number belongs/],
    ["P5\n99999 99999\n255\n", /8192, the limit/],
  ])("%j is refused", (file, message) => expect(refusal(() => read(bytes(file))).message).toMatch(message));
});

describe("a drawn maze's cells are found", () => {
  const mazes = fc
    .nat(1000)
    .map((seed) =>
      gridlight.generate("regions", { generator: "maze", width: 15, height: 11, seed }).text.replace(/^;.*\n/gm, ""),
    );

  /** `cellAt` gives the cell of a pixel along either axis. */
  function drawn(maze, cellAt, margin, retouch = (shade, _x, _y) => shade) {
    const cells = maze.trim().split("\n");
    const sizeOf = (count) => 2 * margin + Array.from({ length: 999 }, (_, pixel) => cellAt(pixel)).indexOf(count);
    const [width, height] = [sizeOf(cells[0].length), sizeOf(cells.length)];
    const at = (pixel) => (pixel < margin ? -1 : cellAt(pixel - margin));
    return pngOf({ width, height }, (pixel) => [
      retouch(
        cells[at(Math.floor(pixel / width))]?.[at(pixel % width)] === "#" ? 20 : 240,
        pixel % width,
        Math.floor(pixel / width),
      ),
    ]);
  }

  test.each([
    ["at a pixel a cell", (pixel) => pixel, 0],
    ["at two pixels a cell", (pixel) => pixel >> 1, 0],
    ["in a margin", (pixel) => Math.floor(pixel / 8), 13],
    ["at an odd scale", (pixel) => Math.floor(pixel / 6.4), 5],
    ["with thin walls", (pixel) => 2 * Math.floor(pixel / 12) + (pixel % 12 < 2 ? 0 : 1), 7],
    ["with hairlines", (pixel) => 2 * Math.floor(pixel / 9) + (pixel % 9 < 1 ? 0 : 1), 0],
  ])("%s", (_, cellAt, margin) => {
    fc.assert(
      fc.property(mazes, (maze) => void expect(read(drawn(maze, cellAt, margin), { cellSize: 0 })).toBe(maze)),
      { numRuns: 5 },
    );
  });

  const [maze] = fc.sample(mazes, { seed: 1, numRuns: 1 });

  test("with a letter in a cell", () => {
    const lettered = (shade, x, y) => (x > 15 && x < 24 && y > 14 && y < 26 && (x < 18 || y % 5 < 2) ? 0 : shade);
    expect(
      offeredTexts(drawn(maze, (pixel) => 2 * Math.floor(pixel / 24) + (pixel % 24 < 2 ? 0 : 1), 7, lettered))[0],
    ).toBe(maze);
  });

  test("under a title", () => {
    const titled = (shade, x, y) => (y > 3 && y < 11 && x > 40 && x < 110 && (x + y) % 3 === 0 ? 0 : shade);
    expect(
      read(
        drawn(maze, (pixel) => pixel >> 3, 17, titled),
        { cellSize: 0 },
      ),
    ).toBe(maze);
  });

  test("as thin light lines on dark, which is then the first choice", () => {
    const picture = drawn(
      maze,
      (pixel) => 2 * Math.floor(pixel / 9) + (pixel % 9 < 1 ? 0 : 1),
      0,
      (shade) => 255 - shade,
    );
    expect(read(picture, { cellSize: 0, invert: true })).toBe(maze);
    expect(offeredTexts(picture)[0]).toBe(maze);
  });

  test.each([
    ["grey on white", 170, 255],
    ["black on a dark ground", 0, 110],
  ])("in %s", (_, wall, ground) => {
    const picture = drawn(
      maze,
      (pixel) => pixel >> 2,
      0,
      (shade) => (shade < 128 ? wall : ground),
    );
    expect(read(picture, { cellSize: 0 })).toBe(maze);
    expect(offeredTexts(picture)[0]).toBe(maze);
    expect(read(picture, { cellSize: 0, threshold: 128 })).not.toBe(maze);
  });

  test.each([".#.../...#./##..#/.....", "#..#./#..../#.#../#####"])("between dark grid lines: %s", (slashed) => {
    const text = `${slashed.replaceAll("/", "\n")}\n`;
    const ruled = (shade, x, y) => (Math.min(x, y) < 2 || x % 12 < 2 || y % 12 < 2 ? 0 : shade);
    const picture = drawn(text, (pixel) => Math.floor(Math.max(0, pixel - 2) / 12), 0, ruled);
    expect(read(picture, { cellSize: 0 })).toBe(text);
  });

  test("but not in a picture that has none", () => {
    const disc = pngOf({ width: 60, height: 60 }, (pixel) => [
      Math.hypot((pixel % 60) - 30, pixel / 60 - 30) < 20 ? 0 : 255,
    ]);
    expect(read(disc, { cellSize: 0 })).toBe(read(disc));
  });
});

describe("colour in a black and white picture", () => {
  const [RED, BLUE, GREEN, BLACK, WHITE] = [
    [255, 0, 0],
    [0, 0, 255],
    [0, 160, 0],
    [0, 0, 0],
    [255, 255, 255],
  ];
  const firstRow = (colours, options = {}) =>
    read(
      pngOf({ width: 6, height: 6, colourType: 2 }, (cell) => colours[cell] ?? WHITE),
      { cellSize: 1, ...options },
    ).slice(0, 6);

  test("marks places if there is one spot of each of two colours", () => {
    expect(firstRow({ 0: RED, 2: BLACK, 5: BLUE })).toBe("..#...");
    expect(firstRow({ 0: RED, 2: BLACK, 5: BLUE }, { threshold: 100 })).toBe("#.#..#");
  });

  test("gives the start in green and the goal in red", () => {
    expect(firstRow({ 0: RED, 2: BLACK, 5: GREEN })).toBe("G.#..S");
  });

  test("marks a place with any one spot, where cells are to be found", () => {
    expect(firstRow({ 0: RED, 2: BLACK }, { cellSize: 0 })).toBe("..#...");
    expect(firstRow({ 0: RED, 2: RED, 5: BLUE }, { cellSize: 0 })).toBe("#.#...");
  });

  test("is wall if there is one colour, or more than spots of it", () => {
    expect(firstRow({ 0: RED, 2: BLACK })).toBe("#.#...");
    expect(firstRow({ 0: RED, 2: RED, 5: BLUE })).toBe("#.#..#");
  });
});
