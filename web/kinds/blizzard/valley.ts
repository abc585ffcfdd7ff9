import type { Point } from "../../../wasm/api/types.ts";
import type { Situation } from "../../contract/host.ts";
import { Sheet } from "../../scene/sheet.ts";

export const HEADINGS = [
  { symbol: "^", name: "north", dx: 0, dy: -1 },
  { symbol: ">", name: "east", dx: 1, dy: 0 },
  { symbol: "v", name: "south", dx: 0, dy: 1 },
  { symbol: "<", name: "west", dx: -1, dy: 0 },
] as const;
export type Heading = (typeof HEADINGS)[number];

export type ValleySituation = Situation<Valley, "blizzard">;

export const legsOf = ({ options }: ValleySituation): number => Number(options.legs ?? 1);
export const goalOf = (leg: number): string => (leg % 2 ? "entrance" : "exit");

/** Undefined for a wait. */
export const headingOf = ([x, y]: Point, to: Point): Heading | undefined =>
  HEADINGS.find(({ dx, dy }) => to[0] === x + dx && to[1] === y + dy);

/** A path as the arrows and dots that the core's `walk` reads. */
export const movesOf = (path: Point[]): string =>
  path
    .slice(1)
    .map((cell, before) => headingOf(path[before], cell)?.symbol ?? ".")
    .join("");

const [NORTH, EAST, SOUTH, WEST] = HEADINGS.map(({ symbol }) => symbol.charCodeAt(0));

/** Into 1 to `size`, from at most `size` outside that. */
const wrapped = (at: number, size: number) => (at < 1 ? at + size : at > size ? at - size : at);

export class Valley {
  readonly sheet: Sheet;
  readonly width: number;
  readonly height: number;
  readonly entrance: Point;
  readonly exit: Point;
  readonly codes: Uint8Array;

  constructor(text: string) {
    this.sheet = Sheet.parse(text);
    const { width, height, rows } = this.sheet;
    this.codes = this.sheet.codes();
    this.width = width;
    this.height = height;
    this.entrance = [rows[0].indexOf("."), 0];
    this.exit = [rows[height - 1].indexOf("."), height - 1];
  }

  isInside([x, y]: Readonly<Point>): boolean {
    return x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
  }

  /** The blizzards to draw on a cell, a bit for each of HEADINGS. Just past a wall lies the far side, to glide in from. */
  sky(minute: number): (x: number, y: number) => number {
    const { codes, width } = this;
    const [columns, rows] = [width - 2, this.height - 2];
    const [across, down] = [minute % columns, minute % rows];
    return (atX, atY) => {
      const x = wrapped(atX, columns);
      const y = wrapped(atY, rows);
      return (
        (codes[wrapped(y + down, rows) * width + x] === NORTH ? 1 : 0) |
        (codes[y * width + wrapped(x - across, columns)] === EAST ? 2 : 0) |
        (codes[wrapped(y - down, rows) * width + x] === SOUTH ? 4 : 0) |
        (codes[y * width + wrapped(x + across, columns)] === WEST ? 8 : 0)
      );
    };
  }

  /** For a reader who points at a cell. */
  conditions(cell: Point, minute: number): string {
    if (this.sheet.at(cell) === "#") return "Wall";
    if (!this.isInside(cell)) return `The ${cell[1] ? "exit" : "entrance"}: always safe`;
    const names = HEADINGS.filter((_, bit) => (this.sky(minute)(...cell) >> bit) & 1).map(({ name }) => name);
    return `Minute ${minute}: ${names.length ? `blizzard heading ${names.join(", ")}` : "clear"}`;
  }
}
