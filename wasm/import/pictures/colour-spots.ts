/** People mark the ends of a black and white maze with spots of colour, which may be as dark as its walls. */

/** A spot reaches over no more of the picture's width and height. */
const MAX_EXTENT = 1 / 4;

/** As bits for red, green and blue. */
export const [RED, GREEN] = [1, 2];

export interface Spots {
  /** The pixels of each of six hues that makes just one spot. */
  byHue: Map<number, number[]>;
  /** Whether there is colour elsewhere too. */
  hasMoreColour: boolean;
}

/** Gathers a picture's vivid pixels by hue. */
export class ColourSpots {
  readonly #width: number;
  readonly #height: number;
  /** By hue; nothing for one that has spread too far. */
  readonly #spots: (number[] | undefined)[] = Array.from({ length: 8 }, () => []);

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  /** The colours run from 0 to 1. */
  see(pixel: number, red: number, green: number, blue: number): void {
    const most = Math.max(red, green, blue);
    const least = Math.min(red, green, blue);
    if (most - least < 0.4) return;
    const middle = (most + least) / 2;
    const hue = Number(red > middle) + 2 * Number(green > middle) + 4 * Number(blue > middle);
    const spot = this.#spots[hue];
    if (!spot) return;
    spot.push(pixel);
    const across = Math.abs((pixel % this.#width) - (spot[0] % this.#width)) + 1;
    const down = Math.abs(Math.floor(pixel / this.#width) - Math.floor(spot[0] / this.#width)) + 1;
    if (across > MAX_EXTENT * this.#width || down > MAX_EXTENT * this.#height) this.#spots[hue] = undefined;
  }

  found(): Spots {
    const byHue = new Map(this.#spots.flatMap((spot, hue) => (spot?.length ? [[hue, spot] as const] : [])));
    return { byHue, hasMoreColour: this.#spots.includes(undefined) };
  }
}
