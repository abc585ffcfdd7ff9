/** A PNG, or a PGM or one of its relatives: dark pixels are walls. */
import type { AnyOptions } from "../../api/types.ts";
import { kindByEndpoints } from "../endpoints.ts";
import type { Format, Puzzle } from "../format.ts";
import { movementNote, rowsText } from "../map-text.ts";
import { CELL_SIZE, INVERT, integerOption, isInverted, refuseSymbolOptions, THRESHOLD } from "../options.ts";
import { GREEN, RED } from "../pictures/colour-spots.ts";
import type { Cuts } from "../pictures/drawn-cells.ts";
import { type Figure, findCellsOfFigure } from "../pictures/figure.ts";
import type { Image } from "../pictures/image.ts";
import { readNetpbm, startsAsNetpbm, UNKNOWN_GREY } from "../pictures/netpbm.ts";
import { PNG_SIGNATURE, readPng } from "../pictures/png-image.ts";
import { middlesOf, wallsOf } from "../pictures/sampling.ts";
import { betterThreshold, histogramOf, isBlackAndWhite } from "../pictures/threshold.ts";
import type { Steps } from "../steps.ts";

const USUAL_THRESHOLD = Number(THRESHOLD.fallback);

const isPng = (bytes: Uint8Array) => PNG_SIGNATURE.every((byte, index) => bytes[index] === byte);

export const isPicture = (bytes: Uint8Array): boolean =>
  isPng(bytes) || startsAsNetpbm(String.fromCharCode(...bytes.subarray(0, 16)));

const evenCuts = (size: number, side: number): Cuts =>
  Array.from({ length: Math.ceil(size / side) + 1 }, (_, index) => Math.min(index * side, size));

interface Source extends Image {
  isPgm: boolean;
  histogram: Float64Array;
}

/** Which pixels are dark, and where the cells are, under some options. */
interface Division {
  dark: Uint8Array;
  threshold: number;
  /** Those that are open although they may be dark. */
  spots: Map<number, number[]>;
  figure?: Figure;
  notes: string[];
}

function* divide(
  { width, height, shades, spots: { byHue, hasMoreColour }, isPgm, histogram }: Source,
  options: AnyOptions,
): Steps<Division> {
  const [given = USUAL_THRESHOLD, side] = [integerOption(options, THRESHOLD), integerOption(options, CELL_SIZE)];
  const mayMove = side === 0 && options.threshold === undefined && !isPgm;
  const threshold = (mayMove ? betterThreshold(histogram, given) : undefined) ?? given;
  const isDark = Uint8Array.from({ length: 256 }, (_, shade) => Number(shade < threshold));
  const notes: string[] = [];
  if (isPgm && threshold <= UNKNOWN_GREY && histogram[UNKNOWN_GREY] > 0) {
    isDark[UNKNOWN_GREY] = Number(!isInverted(options));
    notes.push(`The grey ${UNKNOWN_GREY} is unknown space in a robot's map, so it is a wall too.`);
  }
  const dark = new Uint8Array(shades.length);
  for (let pixel = 0; pixel < shades.length; pixel++) dark[pixel] = isDark[shades[pixel]];
  yield;
  const isAsUsual = !isInverted(options) && given === USUAL_THRESHOLD && !hasMoreColour && byHue.size > 1;
  const spots = side === 0 || isAsUsual ? byHue : new Map<number, number[]>();
  for (const spot of spots.values()) for (const pixel of spot) dark[pixel] = Number(isInverted(options));
  return {
    dark,
    threshold,
    spots,
    notes,
    figure: side === 0 ? yield* findCellsOfFigure(dark, width, height) : undefined,
  };
}

/** A green spot is the start and a red one the goal, if the picture has both. */
function endpointsOf({ spots }: Division, width: number, cuts: Cuts[], notes: string[]): string {
  const cellOf = (pixels: number[] = []) =>
    cuts.map((along, axis) => {
      const middle =
        pixels.reduce((sum, pixel) => sum + (axis ? Math.floor(pixel / width) : pixel % width), 0) / pixels.length;
      return Math.max(
        0,
        along.slice(0, -1).findLastIndex((cut) => cut <= middle),
      );
    });
  if (!spots.has(GREEN) || !spots.has(RED)) {
    if (spots.size > 0)
      notes.push("Its spots of colour are floor. They were skipped as endpoints, which are green and red.");
    return "";
  }
  const [start, goal] = [GREEN, RED].map((hue) => cellOf(spots.get(hue)));
  notes.push(`The green spot is the start, at ${start}, and the red one is the goal, at ${goal}.`);
  return `; start: ${start}\n; goal: ${goal}\n`;
}

function* puzzleOf({ width, height }: Source, division: Division, options: AnyOptions): Steps<Puzzle> {
  const [{ dark, threshold, figure }, side = 1, inverted] = [
    division,
    integerOption(options, CELL_SIZE),
    isInverted(options),
  ];
  const { columns, rows } = figure ?? { columns: evenCuts(width, side || 1), rows: evenCuts(height, side || 1) };
  const notes = [
    `Read a ${width} by ${height} picture, with pixels darker than ${threshold} as ${inverted ? "floor" : "walls"}.`,
    ...division.notes,
  ];
  if (figure) notes.push(`Found ${columns.length - 1} by ${rows.length - 1} cells in it.`);
  const header = endpointsOf(division, width, [columns, rows], notes);
  const kind = header ? kindByEndpoints({ start: true, goal: true }, options, notes) : undefined;
  if (header) notes.push(...movementNote(options, header));
  const cells = figure ? wallsOf(figure, width) : middlesOf(dark, width, columns, rows);
  return {
    text: header + (yield* rowsText(cells, columns.length - 1, inverted ? "#." : ".#")),
    notes,
    kind,
    settings: [
      { ...THRESHOLD, fallback: String(threshold) },
      { ...CELL_SIZE, fallback: String(side), most: Math.max(width, height) },
      { ...INVERT, fallback: String(inverted) },
    ],
  };
}

/** With no `cellSize`, a picture has one reading only if it is black and white, and has no larger cells in it. */
function* read(bytes: Uint8Array, options: AnyOptions): Steps<Puzzle[] | undefined> {
  if (!isPicture(bytes)) return undefined;
  refuseSymbolOptions(options, "the option threshold, for a picture");
  const image = yield* isPng(bytes) ? readPng(bytes) : readNetpbm(bytes);
  const source = { ...image, isPgm: /[25]/.test(String.fromCharCode(bytes[1])), histogram: histogramOf(image.shades) };
  const readWith = function* (all: AnyOptions): Steps<Puzzle> {
    return yield* puzzleOf(source, yield* divide(source, all), all);
  };
  if (options.cellSize !== undefined) return [yield* readWith(options)];

  const division = yield* divide(source, { ...options, cellSize: 0 });
  const { figure, spots } = division;
  const hasReadingOptions = source.isPgm || (options.threshold ?? options.invert) !== undefined;
  if (!figure && (hasReadingOptions || (isBlackAndWhite(source.histogram) && spots.size === 0)))
    return [yield* readWith(options)];
  const size = figure ? `${figure.columns.length - 1} by ${figure.rows.length - 1} cells` : "A cell for each pixel";
  const inversions = options.invert === undefined ? [Boolean(figure?.isLight), !figure?.isLight] : [undefined];
  const proposals = [
    ...inversions.map((invert) => ({
      label: `${size}, with ${(invert ?? isInverted(options)) ? "light" : "dark"} for walls`,
      options: { cellSize: 0, ...(invert && { invert }) },
    })),
    {
      label: `A cell for each pixel, with ${isInverted(options) ? "light" : "dark"} for walls`,
      options: { cellSize: 1 },
    },
  ];
  const ambiguity = figure
    ? "a picture whose cells may be larger than a pixel"
    : "a picture that is not black and white";
  const found: Puzzle[] = [];
  for (const proposal of proposals)
    found.push({ ...(yield* readWith({ ...options, ...proposal.options })), proposal, ambiguity });
  const [first] = found;
  if (first.kind && options.kind === undefined) {
    const proposal = {
      label: `${proposals[0].label}, to count its regions`,
      options: { ...proposals[0].options, kind: "regions" },
    };
    found.splice(1, 0, { ...first, proposal });
  }
  return found;
}

export const picture: Format<Uint8Array> = { name: "picture", label: "A picture", read };
