/** A PNG image: dark pixels are walls. */
import { type Container, optionSpec } from "../container.ts";
import { INVERT, integerOption, isInverted, MAX_SIDE, mapText, refuseWallsOption } from "../maps/cells.ts";
import { PNG_SIGNATURE, readPng } from "../maps/png-image.ts";

const THRESHOLD = optionSpec({
  name: "threshold",
  type: "integer",
  help: "PNG: a pixel darker than this is a wall",
  fallback: "128",
  most: 256,
});
const CELL_SIZE = optionSpec({
  name: "cellSize",
  type: "integer",
  help: "PNG: pixels to a side of one cell",
  fallback: "1",
  least: 1,
  most: MAX_SIDE,
});

export default {
  options: [THRESHOLD, CELL_SIZE, INVERT],
  claims: ({ bytes }) => PNG_SIGNATURE.every((byte, index) => bytes?.[index] === byte),
  unpack({ bytes }, options) {
    refuseWallsOption(options, "the option threshold, for an image");
    const [threshold, side] = [integerOption(options, THRESHOLD), integerOption(options, CELL_SIZE)];
    const inverted = isInverted(options);
    const { width, height, shades } = readPng(bytes as Uint8Array);

    // A cell goes by its middle pixel, so that grid lines in a screenshot do not count.
    const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
    const middle = (index: number, size: number) => (index * side + Math.min((index + 1) * side, size)) >> 1;
    const dark = new Uint8Array(columns * rows);
    for (let y = 0, cell = 0; y < rows; y++) {
      const first = middle(y, height) * width;
      for (let x = 0; x < columns; x++) dark[cell++] = shades[first + middle(x, width)] < threshold ? 1 : 0;
    }
    const meaning = inverted ? "open" : "walls";
    return {
      text: mapText(dark, columns, inverted),
      notes: [`Read a ${width} by ${height} image, with pixels darker than ${threshold} as ${meaning}.`],
      settings: [
        { ...THRESHOLD, fallback: String(threshold) },
        { ...CELL_SIZE, fallback: String(side), most: Math.max(width, height) },
        { ...INVERT, fallback: String(inverted) },
      ],
    };
  },
} satisfies Container;
