/** Unsupported formats, recognised by their first bytes, so that the error can name them. */
import { InputError } from "../api/input-error.ts";

const PICTURE = "PNG or PGM: save it as one of those, or open it in the playground";
const SHEET = "its cells as CSV, or copied and pasted";
const TEXT = "the grid as plain text";

const BINARY: [start: RegExp, name: string, instead: string][] = [
  [/^\xFF\xD8\xFF/, "a JPEG picture", PICTURE],
  [/^GIF8[79]a/, "a GIF picture", PICTURE],
  [/^BM.{4}\0{4}/s, "a BMP picture", PICTURE],
  [/^RIFF.{4}WEBP/s, "a WebP picture", PICTURE],
  [/^(II\*\0|MM\0\*)/, "a TIFF picture", PICTURE],
  [/^.{4}ftypavi[fs]/s, "an AVIF picture", PICTURE],
  [/^.{4}ftyp(hei[cx]|mif1)/s, "a HEIC picture", PICTURE],
  [/^8BPS/, "a Photoshop picture", PICTURE],
  [/^%PDF-/, "a PDF document", "a PNG picture of the map"],
  [/^PK..(.*(xl\/|\[Content_Types)|.*opendocument\.spreadsheet)/s, "an Excel or other office document", SHEET],
  [/^\xD0\xCF.\xE0/s, "an Excel or other office document", SHEET],
  [/^PK[^ -~]{2}/, "a ZIP archive", "one of the files in it"],
  [/^[^ -~]\x8B/, "a gzip archive", "the file in it"],
  [/^\x93NUMPY/, "a numpy .npy file", "the array as numpy.savetxt writes it"],
  [/^MATLAB \d\.\d MAT-file/, "a MATLAB .mat file", "the matrix as writematrix writes it"],
];

const WRITTEN: [start: RegExp, name: string, instead: string][] = [
  [/^\{\\rtf/, "an RTF document", TEXT],
  [/^(<[?!][^>]*>\s*)*<svg[\s>]/, "an SVG picture", PICTURE],
  [/^(<!doctype html|<html[\s>])/i, "an HTML page", TEXT],
  [/^\{\s*"__header__"|^\{[^{]*"jsonVersion"/, "an LDtk project", "a layer as its simple export writes it, in CSV"],
  [/^\[gd_(scene|resource)/, "a Godot scene", "a Tiled map, or the grid as plain text"],
  [/^image: .*\n(.*\n)*?resolution: /, "the YAML description of a robot's map", "the PGM or PNG picture that it names"],
];

function refuse(formats: typeof BINARY, head: string): void {
  const [, name, instead = ""] = formats.find(([start]) => start.test(head)) ?? [];
  if (name) throw InputError.mismatch(name, instead);
}

export function refuseForeignBytes(bytes: Uint8Array): void {
  refuse(BINARY, String.fromCharCode(...bytes.subarray(0, 128)));
}

export function refuseForeignText(text: string): void {
  const head = text.slice(0, 1024).trimStart().replaceAll("\r", "");
  refuse(WRITTEN, head);
  if (head.split("\0").length > 3)
    throw InputError.mismatch("binary data of an unknown format", "PNG, PGM, or text saved as UTF-8");
}
