/** The colours as the page has them, from its CSS custom properties: see element/theme.ts. */
import { COLOURS, type ColourName } from "./colours.ts";

export interface Palette {
  /** For a pen. */
  css: Record<ColourName, string>;
  /** For Painter.cells. */
  pixel: Record<ColourName, number>;
  dark: boolean;
}

/** A colour as ImageData holds it. */
export const rgb = (red: number, green: number, blue: number, alpha = 255): number =>
  red | (green << 8) | (blue << 16) | (alpha << 24);

/** From `a` at 0 to `b` at 1. */
export function mix(a: number, b: number, share: number): number {
  const channel = (shift: number) => ((a >>> shift) & 255) * (1 - share) + ((b >>> shift) & 255) * share;
  return rgb(channel(0), channel(8), channel(16), channel(24));
}

export const cssOf = (pixel: number): string =>
  `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255} / ${((pixel >>> 24) / 255).toFixed(2)})`;

const pixels = new Map<string, number>();
let probe: CanvasRenderingContext2D | undefined;

/** Any CSS colour, by drawing it. */
export function pixelOf(css: string): number {
  let pixel = pixels.get(css);
  if (pixel === undefined) {
    probe ??= document
      .createElement("canvas")
      .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    const context = probe;
    context.clearRect(0, 0, 1, 1);
    // A colour that cannot be read leaves the one before.
    context.fillStyle = "black";
    context.fillStyle = css;
    context.fillRect(0, 0, 1, 1);
    pixel = new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
    pixels.set(css, pixel);
  }
  return pixel;
}

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const table = <T>(make: (name: ColourName) => T) =>
    Object.fromEntries((Object.keys(COLOURS) as ColourName[]).map((name) => [name, make(name)])) as Record<
      ColourName,
      T
    >;
  const css = table((name) => style.getPropertyValue(`--${name}`).trim());
  const pixel = table((name) => pixelOf(css[name]));
  return { css, pixel, dark: ((pixel.floor >> 8) & 255) < 128 };
}
