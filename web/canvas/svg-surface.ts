import type { Size } from "./cells.ts";
import { clamp } from "./clamp.ts";
import { pixelOf } from "./palette.ts";
import { platform } from "./platform.ts";
import { BASELINE, type Box, FONT, type Lettering, type Surface } from "./surface.ts";
import { boxData, paintOf, rounded, SvgPen } from "./svg-pen.ts";

/** Past this many cells, an image inside the picture is smaller than their shapes. */
const MOST_SHAPES = 600;
const ANCHORS = { left: "start", center: "middle", right: "end" };

/** XML has no way to write most control characters, or half a surrogate pair. */
const escaped = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

export class SvgSurface implements Surface {
  readonly pen = new SvgPen();
  readonly size: Size;

  constructor(size: Size) {
    this.size = size;
  }

  /** A standalone file. */
  document(description: string): string {
    const { width, height } = this.size;
    const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${box} font-family="${FONT}" role="img"><title>${escaped(description)}</title>${this.pen.markup}</svg>\n`;
  }

  bitmap(image: Size, box: Box, fill: (pixels: Int32Array, stride: number) => void): void {
    const { pen } = this;
    pen.save();
    pen.transform(box.width / image.width, 0, 0, box.height / image.height, box.x, box.y);
    const { width, height } = image;
    const pixels = new Int32Array(width * height);
    fill(pixels, width);
    if (pixels.length <= MOST_SHAPES) this.#runs(pixels, width);
    else {
      // Enlarged, since not every reader of SVG can be told to keep pixels sharp.
      const zoom = clamp(Math.floor(720 / Math.max(width, height)), 1, 8);
      const enlarged = new Int32Array(pixels.length * zoom * zoom).map(
        (_, at) => pixels[Math.floor(at / (width * zoom * zoom)) * width + (Math.floor(at / zoom) % width)],
      );
      const png = platform.pngOf(new Uint8ClampedArray(enlarged.buffer), width * zoom, height * zoom);
      const picture = `<image width="${width}" height="${height}" href="${png}"/>`;
      pen.add(picture, `image-rendering="optimizeSpeed" opacity="${rounded(pen.globalAlpha)}"`);
    }
    pen.restore();
  }

  /** One path for each colour, of the stretches of a row that have it. */
  #runs(pixels: Int32Array, width: number): void {
    const shapes = new Map<number, string>();
    for (let begin = 0, end = 1; begin < pixels.length; begin = end++) {
      const pixel = pixels[begin];
      while (end % width !== 0 && pixels[end] === pixel) end++;
      if (pixel >>> 24)
        shapes.set(
          pixel,
          (shapes.get(pixel) ?? "") + boxData(begin % width, Math.floor(begin / width), end - begin, 1),
        );
    }
    for (const [pixel, data] of shapes) {
      this.pen.add(
        `<path ${paintOf("fill", pixel, this.pen.globalAlpha)} d="${data}"/>`,
        'shape-rendering="crispEdges"',
      );
    }
  }

  path(data: string, how: "fill" | "stroke"): void {
    this.pen.draw(data, how);
  }

  text(text: string, x: number, y: number, { size, colour, align, bold, halo }: Lettering): void {
    const { matrix, globalAlpha } = this.pen;
    const [left, top] = this.pen.placed(x, y);
    const pixels = size * Math.hypot(matrix[0], matrix[1]);
    const style = [
      `font-size="${rounded(pixels)}" font-weight="${bold ? 650 : 450}" text-anchor="${ANCHORS[align]}"`,
      paintOf("fill", pixelOf(colour), globalAlpha),
      ...(halo
        ? [
            paintOf("stroke", pixelOf(halo), globalAlpha),
            `stroke-width="${rounded(pixels / 4)}" stroke-linejoin="round" paint-order="stroke"`,
          ]
        : []),
    ];
    this.pen.add(
      `<text x="${left.toFixed(1)}" y="${(top + BASELINE * pixels).toFixed(1)}">${escaped(text)}</text>`,
      style.join(" "),
      true,
    );
  }
}
