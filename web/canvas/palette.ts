/** The colours as the page has them, from its CSS custom properties: see element/theme.ts. */
import { COLOURS, type ColourName } from "./colours.ts";
import { platform } from "./platform.ts";

export interface Palette {
  /** For a pen. */
  css: Record<ColourName, string>;
  /** For Painter.cells. */
  pixel: Record<ColourName, number>;
  dark: boolean;
  /** For text on a canvas. An SVG keeps the system's, since it is read elsewhere. */
  font?: string;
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

/** Any CSS colour. */
export function pixelOf(css: string): number {
  const pixel = pixels.get(css) ?? platform.pixelOf(css);
  pixels.set(css, pixel);
  return pixel;
}

export function paletteOf(cssOf: (name: ColourName) => string): Palette {
  const table = <T>(make: (name: ColourName) => T) =>
    Object.fromEntries((Object.keys(COLOURS) as ColourName[]).map((name) => [name, make(name)])) as Record<
      ColourName,
      T
    >;
  const css = table(cssOf);
  const pixel = table((name) => pixelOf(css[name]));
  return { css, pixel, dark: ((pixel.floor >> 8) & 255) < 128 };
}

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  return { ...paletteOf((name) => style.getPropertyValue(`--${name}`).trim()), font: style.fontFamily };
}

export const SHADES = 24;

/** From the first cell visited to the last. */
export function visitedShades({ pixel }: Palette): number[] {
  const [early, late] = [mix(pixel.visited, pixel.floor, 0.55), mix(pixel.visited, pixel.accent, 0.22)];
  return Array.from({ length: SHADES }, (_, shade) => mix(early, late, shade / (SHADES - 1)));
}
