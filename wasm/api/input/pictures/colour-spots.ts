/** People mark the ends of a black and white maze with spots of colour, which may be as dark as its walls. */

/** A spot reaches over no more of the picture's width and height. */
const MOST_REACH = 1 / 5;

/** Gathers a picture's vivid pixels, by whether they are mostly red, green or blue. */
export class ColourSpots {
  readonly #width: number;
  readonly #height: number;
  readonly #spots: number[][] = [[], [], []];
  #isColourful = false;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  /** The colours run from 0 to 1. */
  see(pixel: number, red: number, green: number, blue: number): void {
    const most = Math.max(red, green, blue);
    if (this.#isColourful || most - Math.min(red, green, blue) < 0.4) return;
    const spot = this.#spots[[red, green, blue].indexOf(most)];
    spot.push(pixel);
    const across = Math.abs((pixel % this.#width) - (spot[0] % this.#width)) + 1;
    const down = Math.abs(Math.floor(pixel / this.#width) - Math.floor(spot[0] / this.#width)) + 1;
    this.#isColourful = across > MOST_REACH * this.#width || down > MOST_REACH * this.#height;
  }

  /** None unless all the colour is in one small spot for each of two or three colours. */
  pixels(): number[] {
    return this.#isColourful || this.#spots.filter(({ length }) => length > 0).length < 2 ? [] : this.#spots.flat();
  }
}
