/**
 * A PNG as one brightness a pixel. fast-png unpacks without a bound, colour profiles too, and misreads interlaced
 * images of fewer than 8 bits; so the data is unpacked here, and each pass is handed to it as a plain image of its own.
 */

import { decode } from "fast-png";
import { zlibSync } from "fflate";
import { checkSize } from "../../api/bytes/limits.ts";
import { InputError } from "../../api/input-error.ts";
import { joined } from "../../api/joined.ts";
import { checkSides } from "../cells.ts";
import { inflateTo } from "../inflate.ts";
import { type Steps, WorkMeter } from "../steps.ts";
import { ColourSpots } from "./colour-spots.ts";
import { brightness, type Image } from "./image.ts";

export const PNG_SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];

const INDEXED = 3;
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Each pass's first column and row, and its steps across and down. */
const ADAM7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"].map((pass) => [...pass].map(Number));

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The contents of the chunks that bear on pixels, those of one type joined. */
function readChunks(bytes: Uint8Array) {
  const found = new Map(["IHDR", "PLTE", "tRNS", "IDAT"].map((type) => [type, [] as Uint8Array[]]));
  const view = viewOf(bytes);
  for (let at = PNG_SIGNATURE.length; ; ) {
    const end = at + 12 + (at + 12 <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw new Error("it is cut short");
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === "IEND") break;
    if (end > at + 12) found.get(type)?.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  const [header, palette, transparency, data] = [...found.values()].map((parts) => joined(Uint8Array, parts));
  if (header.length !== 13) throw new Error("it has no header");
  return { header, palette, transparency, data };
}

/** With no checksum, which the decoder does not look at. */
function chunk(type: string, content: Uint8Array): Uint8Array[] {
  const start = new TextEncoder().encode(`    ${type}`);
  viewOf(start).setUint32(0, content.length);
  return [start, content, new Uint8Array(4)];
}

/** Gives the sample at a position of a row. */
function decodePass(header: Uint8Array, width: number, height: number, filtered: Uint8Array) {
  const own = Uint8Array.of(...header.subarray(0, 12), 0);
  viewOf(own).setUint32(0, width);
  viewOf(own).setUint32(4, height);
  const chunks = [chunk("IHDR", own), chunk("IDAT", zlibSync(filtered, { level: 0 })), chunk("IEND", new Uint8Array())];
  const { data, depth } = decode(joined(Uint8Array, [PNG_SIGNATURE, ...chunks.flat()]));
  const stride = data.length / height;
  if (depth >= 8) return (y: number, index: number) => data[y * stride + index];
  return (y: number, index: number) =>
    (data[y * stride + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1);
}

function* readImage(bytes: Uint8Array): Steps<Image> {
  const { header, palette, transparency, data } = readChunks(bytes);
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)];
  const [depth, colourType, , , interlaced] = header.subarray(8);
  checkSides(width, height, "an image");
  const channels = CHANNELS[colourType];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth) || interlaced > 1) throw new Error("its header is not valid");

  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    const size = rows * (1 + Math.ceil((columns * channels * depth) / 8));
    return columns > 0 && rows > 0 ? [{ left, top, across, down, columns, rows, size }] : [];
  });
  const size = passes.reduce((sum, pass) => sum + pass.size, 0);
  checkSize(size, "an image that unpacks to data");
  let rest = inflateTo(size, data, "zlib");

  const full = 2 ** depth - 1;
  const [toGreen, toBlue] = channels >= 3 ? [1, 2] : [0, 0];
  const clear = transparency.length === 2 * channels ? viewOf(transparency) : undefined;
  const [clearRed, clearGreen, clearBlue] = [0, toGreen, toBlue].map((channel) => clear?.getUint16(2 * channel));
  const spots = new ColourSpots(width, height);
  const shadeOf = (pixel: number, red: number, green: number, blue: number, alpha: number) => {
    if (red !== green || red !== blue) spots.see(pixel, red * alpha, green * alpha, blue * alpha);
    return brightness(red, green, blue, alpha);
  };
  const shadeAt = (sample: (y: number, index: number) => number, y: number, index: number, pixel: number) => {
    const red = sample(y, index);
    if (colourType === INDEXED) {
      if (3 * red + 3 > palette.length) throw new Error("a pixel's colour is not in its palette");
      const alpha = (transparency[red] ?? 255) / 255;
      return shadeOf(pixel, palette[3 * red] / 255, palette[3 * red + 1] / 255, palette[3 * red + 2] / 255, alpha);
    }
    const green = sample(y, index + toGreen);
    const blue = sample(y, index + toBlue);
    if (red === clearRed && green === clearGreen && blue === clearBlue) return 255;
    return shadeOf(
      pixel,
      red / full,
      green / full,
      blue / full,
      channels % 2 ? 1 : sample(y, index + channels - 1) / full,
    );
  };

  const [shades, meter] = [new Uint8Array(width * height), new WorkMeter()];
  for (const { left, top, across, down, columns, rows, size } of passes) {
    if (meter.shouldPause(size)) yield;
    const sample = decodePass(header, columns, rows, rest.subarray(0, size));
    rest = rest.subarray(size);
    for (let y = 0; y < rows; y++) {
      const first = (top + y * down) * width + left;
      for (let x = 0, pixel = first; x < columns; x++, pixel += across)
        shades[pixel] = shadeAt(sample, y, x * channels, pixel);
      if (meter.shouldPause(columns)) yield;
    }
  }
  return { width, height, shades, spots: spots.found() };
}

export function* readPng(bytes: Uint8Array): Steps<Image> {
  try {
    return yield* readImage(bytes);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`this PNG is damaged: ${(error as Error).message}`);
  }
}
