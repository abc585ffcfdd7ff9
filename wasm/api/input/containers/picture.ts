/** A PNG or PGM picture: dark pixels are walls. */
import { type Container, optionSpec } from "../container.ts";
import { wallsLookLikeWays } from "../grid/walls-as-ways.ts";
import { INVERT, integerOption, isInverted, MAX_SIDE, mapText, refuseSymbolOptions } from "../maps/cells.ts";
import type { Cuts } from "../pictures/drawn-cells.ts";
import { findCellsOfFigure } from "../pictures/figure.ts";
import { readNetpbm, startsAsNetpbm, UNKNOWN_GREY } from "../pictures/netpbm.ts";
import { PNG_SIGNATURE, readPng } from "../pictures/png-image.ts";
import { betterThreshold } from "../pictures/threshold.ts";

const THRESHOLD = optionSpec({
  name: "threshold",
  type: "integer",
  label: "Darker than",
  help: "Pictures: a pixel darker than this is a wall",
  fallback: "128",
  most: 256,
});
const CELL_SIZE = optionSpec({
  name: "cellSize",
  type: "integer",
  label: "Cell size",
  help: "Pictures: pixels to a side of one cell, or 0 to find a drawn maze's cells",
  fallback: "1",
  most: MAX_SIDE,
});

const isPng = (bytes: Uint8Array) => PNG_SIGNATURE.every((byte, index) => bytes[index] === byte);

export const isPicture = (bytes: Uint8Array): boolean =>
  isPng(bytes) || startsAsNetpbm(String.fromCharCode(...bytes.subarray(0, 16)));

const evenCuts = (size: number, side: number): Cuts =>
  Array.from({ length: Math.ceil(size / side) + 1 }, (_, index) => Math.min(index * side, size));

/** A cell goes by its middle pixel, so that grid lines in a screenshot do not count. */
function sampled(dark: Uint8Array, width: number, columns: Cuts, rows: Cuts): Uint8Array {
  const [xs, ys] = [columns, rows].map((cuts) => cuts.slice(1).map((end, index) => (cuts[index] + end) >> 1));
  const cells = new Uint8Array(xs.length * ys.length);
  for (let y = 0, cell = 0; y < ys.length; y++) {
    for (let x = 0; x < xs.length; x++) cells[cell++] = dark[ys[y] * width + xs[x]];
  }
  return cells;
}

export default {
  options: [THRESHOLD, CELL_SIZE, INVERT],
  claims: ({ bytes, text }) => (bytes ? isPicture(bytes) : startsAsNetpbm(text)),
  unpack({ text, bytes = new TextEncoder().encode(text) }, options) {
    refuseSymbolOptions(options, "the option threshold, for an image");
    const [given, side] = [integerOption(options, THRESHOLD), integerOption(options, CELL_SIZE)];
    const inverted = isInverted(options);
    const { width, height, shades, spots = [] } = isPng(bytes) ? readPng(bytes, side === 0) : readNetpbm(bytes);

    const isPgm = /[25]/.test(String.fromCharCode(bytes[1]));
    const better = options.threshold === undefined && !isPgm ? betterThreshold(shades, given) : undefined;
    // Programs rely on the usual one, so it moves only where the cells are to be found too.
    const threshold = side === 0 ? (better ?? given) : given;
    const hasUnknown = isPgm && threshold <= UNKNOWN_GREY && shades.includes(UNKNOWN_GREY);
    const isDark = Uint8Array.from({ length: 256 }, (_, shade) => (shade < threshold ? 1 : 0));
    if (hasUnknown) isDark[UNKNOWN_GREY] = inverted ? 0 : 1;
    for (let pixel = 0; pixel < shades.length; pixel++) shades[pixel] = isDark[shades[pixel]];
    const hasDarkSpots = !inverted && given === Number(THRESHOLD.fallback) && spots.some((pixel) => shades[pixel]);
    if (hasDarkSpots) for (const pixel of spots) shades[pixel] = 0;

    const found = side === 0 ? findCellsOfFigure(shades, width, height) : undefined;
    const { columns, rows } = found ?? { columns: evenCuts(width, side || 1), rows: evenCuts(height, side || 1) };
    const notes = [
      `Read a ${width} by ${height} image, with pixels darker than ${threshold} as ${inverted ? "open" : "walls"}.`,
    ];
    if (better !== undefined && better !== threshold)
      notes.push(`That leaves it nearly all of one kind. The option threshold would part it at ${better}.`);
    if (hasUnknown) notes.push(`The grey ${UNKNOWN_GREY} is unknown space in a robot's map, so it is a wall too.`);
    if (hasDarkSpots) notes.push("Its spots of colour mark places, so they are open.");
    if (found) {
      const pitch = Number(((columns[columns.length - 1] - columns[0]) / (columns.length - 1)).toFixed(1));
      notes.push(`Found ${columns.length - 1} by ${rows.length - 1} cells in it, about ${pitch} pixels to a cell.`);
    }
    const [walls, across] = [sampled(shades, width, columns, rows), columns.length - 1];
    const isWall = (x: number, y: number) => walls[y * across + x] > 0;
    if (options.invert === undefined && (found?.isLight || wallsLookLikeWays(across, rows.length - 1, isWall)))
      notes.push("The dark cells hang together as ways do. If the light ones are the walls, set the option invert.");
    return {
      text: mapText(walls, across, inverted),
      notes,
      settings: [
        { ...THRESHOLD, fallback: String(threshold) },
        { ...CELL_SIZE, fallback: String(side), most: Math.max(width, height) },
        { ...INVERT, fallback: String(inverted) },
      ],
    };
  },
} satisfies Container;
