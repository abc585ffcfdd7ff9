/** People mark the ends of a black and white maze with spots of colour, which may be as dark as its walls. */

/** A spot reaches over no more of the picture's width and height. */
const MOST_REACH = 1 / 5;

/**
 * Gathers a picture's vivid pixels by colour. Strictly, all its colour must be in one spot for each of two or three of
 * red, green and blue. Loosely, any of six hues that makes just one spot counts, whatever other colour there is.
 */
export class ColourSpots {
  readonly #width: number;
  readonly #height: number;
  readonly #isLoose: boolean;
  /** By hue; nothing for one that has spread too far. */
  readonly #spots: (number[] | undefined)[] = Array.from({ length: 8 }, () => []);

  constructor(width: number, height: number, isLoose: boolean) {
    this.#width = width;
    this.#height = height;
    this.#isLoose = isLoose;
  }

  /** The colours run from 0 to 1. */
  see(pixel: number, red: number, green: number, blue: number): void {
    if (this.#isTooColourful()) return;
    const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
    if (most - least < 0.4) return;
    const middle = (most + least) / 2;
    const hue = this.#isLoose
      ? Number(red > middle) + 2 * Number(green > middle) + 4 * Number(blue > middle)
      : [red, green, blue].indexOf(most);
    const spot = this.#spots[hue];
    if (!spot) return;
    spot.push(pixel);
    const across = Math.abs((pixel % this.#width) - (spot[0] % this.#width)) + 1;
    const down = Math.abs(Math.floor(pixel / this.#width) - Math.floor(spot[0] / this.#width)) + 1;
    if (across > MOST_REACH * this.#width || down > MOST_REACH * this.#height) this.#spots[hue] = undefined;
  }

  pixels(): number[] {
    const spots = this.#spots.flatMap((spot) => (spot?.length ? [spot] : []));
    return this.#isTooColourful() || (!this.#isLoose && spots.length < 2) ? [] : spots.flat();
  }

  #isTooColourful(): boolean {
    return !this.#isLoose && this.#spots.includes(undefined);
  }
}
