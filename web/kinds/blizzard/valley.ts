/** A valley as the page sees it: enough to draw it and to edit it. What is safe to walk is the core's business. */
import type { BlizzardResult } from "../../../wasm/api/kinds/blizzard.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { Sheet } from "../../editor/sheet.ts";
import type { Situation } from "../kind.ts";

export const HEADINGS = [
  { symbol: "^", name: "north", dx: 0, dy: -1 },
  { symbol: ">", name: "east", dx: 1, dy: 0 },
  { symbol: "v", name: "south", dx: 0, dy: 1 },
  { symbol: "<", name: "west", dx: -1, dy: 0 },
] as const;
export type Heading = (typeof HEADINGS)[number];

export type ValleySituation = Situation<Valley, BlizzardResult>;

export const legsOf = ({ options }: ValleySituation): number => Number(options.legs ?? 1);
export const same = (a: Readonly<Point>, b: Readonly<Point>): boolean => a[0] === b[0] && a[1] === b[1];

/** Into 1 to `size`. */
const wrapped = (at: number, size: number) => ((((at - 1) % size) + size) % size) + 1;

export class Valley {
  readonly sheet: Sheet;
  readonly width: number;
  readonly height: number;
  readonly entrance: Point;
  readonly exit: Point;

  constructor(text: string) {
    this.sheet = Sheet.parse(text);
    const { width, height, rows } = this.sheet;
    this.width = width;
    this.height = height;
    this.entrance = [rows[0].indexOf("."), 0];
    this.exit = [rows[height - 1].indexOf("."), height - 1];
  }

  isInside([x, y]: Readonly<Point>): boolean {
    return x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
  }

  point(cell: number): Point {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** Whether to draw a blizzard of this heading on a cell. The sky goes on past the walls, so that one can glide in. */
  shows({ symbol, dx, dy }: Heading, x: number, y: number, minute: number): boolean {
    return (
      this.sheet.rows[wrapped(y - dy * minute, this.height - 2)][wrapped(x - dx * minute, this.width - 2)] === symbol
    );
  }

  /** For a reader who points at a cell. */
  conditions(cell: Point, minute: number): string {
    if (this.sheet.at(cell) === "#") return "Wall";
    if (!this.isInside(cell)) return `The ${cell[1] ? "exit" : "entrance"}: always safe`;
    const names = HEADINGS.filter((heading) => this.shows(heading, ...cell, minute)).map(({ name }) => name);
    return `Minute ${minute}: ${names.length ? `blizzard heading ${names.join(", ")}` : "clear"}`;
  }
}
