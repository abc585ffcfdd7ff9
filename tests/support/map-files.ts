/** Writers of the files that maps come in, built on Node's own zlib. */
import { deflateSync, gzipSync } from "node:zlib";

export function pngChunk(type, content) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(content), Buffer.alloc(4)]);
  chunk.writeUInt32BE(content.length);
  // A gzip file ends with the same checksum, and then a length.
  chunk.set(gzipSync(chunk.subarray(4, -4)).subarray(-8, -4).reverse(), chunk.length - 4);
  return chunk;
}

export function pngFile({ width, height, depth = 8, colourType = 0, interlaced = false, extra = [] }, packed) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, +interlaced]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [pngChunk("IHDR", header), ...extra, pngChunk("IDAT", packed), pngChunk("IEND", [])];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
}

/** Which of the seven passes holds each pixel of an 8 by 8 block. */
const PASS_OF = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

/** `samplesAt(cell)` gives a pixel's channels. */
export function pngOf(format, samplesAt) {
  const { width, height, depth = 8, interlaced } = format;
  const bytes = [];
  for (const pass of interlaced ? "1234567" : "*") {
    for (let y = 0; y < height; y++) {
      const columns = [...Array(width).keys()].filter((x) => !interlaced || PASS_OF[y % 8][x % 8] === pass);
      const bits = columns
        .flatMap((x) => samplesAt(y * width + x))
        .map((sample) => sample.toString(2).padStart(depth, "0"));
      const row = bits.join("").match(/.{1,8}/g);
      if (row) bytes.push(0, ...row.map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2)));
    }
  }
  return pngFile(format, deflateSync(Buffer.from(bytes)));
}

export const TILE_ENCODINGS = ["csv", "base64", "zlib", "gzip", "elements"];

function packed(tiles, style) {
  const bytes = Buffer.from(Uint32Array.from(tiles).buffer);
  return (style === "zlib" ? deflateSync(bytes) : style === "gzip" ? gzipSync(bytes) : bytes).toString("base64");
}

/** `layers` gives each layer's tiles by its name. */
export function tmxOf({ width, height }, layers, style = "csv") {
  const data = (tiles) => {
    if (style === "elements") return `<data>${tiles.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}`;
    if (style === "csv") return `<data encoding="csv">\n${tiles.join()}\n`;
    return `<data encoding="base64"${style === "base64" ? "" : ` compression="${style}"`}>\n   ${packed(tiles, style)}\n`;
  };
  const size = `width="${width}" height="${height}"`;
  const body = Object.entries(layers).map(
    ([name, tiles]) => `<layer name="${name}" ${size}>\n${data(tiles)}</data></layer>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" ${size}>\n${body.join("")}</map>\n`;
}

export function tmjOf({ width, height }, layers, style = "csv") {
  const data = (tiles) =>
    style === "csv" || style === "elements"
      ? { data: tiles }
      : { encoding: "base64", compression: style === "base64" ? "" : style, data: packed(tiles, style) };
  const list = Object.entries(layers).map(([name, tiles]) => ({
    type: "tilelayer",
    name,
    width,
    height,
    ...data(tiles),
  }));
  return JSON.stringify({ type: "map", orientation: "orthogonal", width, height, layers: list });
}
