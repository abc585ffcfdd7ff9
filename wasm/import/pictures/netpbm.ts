/** PGM, in which robots save their maps, and its relatives PBM and PPM; each as text or as bytes. */
import { InputError } from "../../api/input-error.ts";
import { checkSides } from "../cells.ts";
import { type Steps, WorkMeter } from "../steps.ts";
import { ColourSpots } from "./colour-spots.ts";
import { brightness, type Image } from "./image.ts";

/** In a robot's map, what was never seen. */
export const UNKNOWN_GREY = 205;

export const startsAsNetpbm = (head: string): boolean => /^P[1-6]\s+(#|\d)/.test(head);

const isDigit = (byte: number) => byte >= 48 && byte <= 57;

export function* readNetpbm(bytes: Uint8Array): Steps<Image> {
  const type = bytes[1] - 48;
  const [name, channels] = [["PBM", "PGM", "PPM"][(type - 1) % 3], type % 3 === 0 ? 3 : 1];
  const damaged = (why: string) => new InputError(`this ${name} is damaged: ${why}`);
  let at = 2;
  const nextNumber = (mostDigits = 10) => {
    for (let inComment = false; at < bytes.length && (inComment || !isDigit(bytes[at])); at++) {
      inComment = bytes[at] === 35 || (inComment && bytes[at] !== 10 && bytes[at] !== 13);
      if (!inComment && bytes[at] > 32)
        throw damaged(`it has "${String.fromCharCode(bytes[at])}" where a number belongs`);
    }
    if (at === bytes.length) throw damaged("it is cut short");
    let number = 0;
    for (const end = at + mostDigits; at < end && isDigit(bytes[at]); at++) number = 10 * number + bytes[at] - 48;
    return number;
  };

  const [width, height, full] = [nextNumber(), nextNumber(), name === "PBM" ? 1 : nextNumber()];
  checkSides(width, height, "an image");
  if (full < 1 || full > 65535) throw damaged(`its white is ${full}`);
  const isBinary = type > 3;
  const sampleBytes = isBinary && full > 255 ? 2 : 1;
  const rowBytes = type === 4 ? Math.ceil(width / 8) : width * channels * sampleBytes;
  const left = bytes.length - at - 1;
  if (left < rowBytes * height) throw damaged("it is cut short");
  // One blank ends the header, unless a Windows program wrote two.
  if (isBinary) at += bytes[at] === 13 && bytes[at + 1] === 10 && left > rowBytes * height ? 2 : 1;

  const nextSample = () => {
    if (!isBinary) return Math.min(1, nextNumber(type === 1 ? 1 : 10) / full);
    return Math.min(1, (sampleBytes === 2 ? 256 * bytes[at++] + bytes[at++] : bytes[at++]) / full);
  };
  const [shades, spots, meter] = [new Uint8Array(width * height), new ColourSpots(width, height), new WorkMeter()];
  const shadeOf = (pixel: number, red: number, green: number, blue: number) => {
    spots.see(pixel, red, green, blue);
    return brightness(red, green, blue, 1);
  };
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (type === 4) shades[pixel] = (bytes[at + y * rowBytes + (x >> 3)] << (x & 7)) & 128 ? 0 : 255;
      else if (type === 1) shades[pixel] = nextSample() ? 0 : 255;
      else if (channels === 1) shades[pixel] = Math.round(255 * nextSample());
      else shades[pixel] = shadeOf(pixel, nextSample(), nextSample(), nextSample());
    }
    if (meter.shouldPause(width)) yield;
  }
  return { width, height, shades, spots: spots.found() };
}
