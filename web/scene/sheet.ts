/** A canonical text as a rectangle of characters under its header lines: what most tools change. */

import type { Point } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";

export const textOfRows = (...rows: string[]): string => `${rows.join("\n")}\n`;

export class Sheet implements Size {
  /** The lines above the rows. */
  readonly header: readonly string[];
  readonly rows: readonly string[];
  readonly width: number;
  readonly height: number;

  constructor(header: readonly string[], rows: readonly string[]) {
    this.header = header;
    this.rows = rows;
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
  }

  /** The header is the lines that start with the comment marker. */
  static parse(text: string, marker = ";"): Sheet {
    const lines = text.split("\n").filter(Boolean);
    return new Sheet(
      lines.filter((line) => line.startsWith(marker)),
      lines.filter((line) => !line.startsWith(marker)),
    );
  }

  static filled({ width, height }: Size, symbolAt: (cell: Point) => string, header: readonly string[] = []): Sheet {
    const row = (y: number) => Array.from({ length: width }, (_, x) => symbolAt([x, y])).join("");
    return new Sheet(
      header,
      Array.from({ length: height }, (_, y) => row(y)),
    );
  }

  get text(): string {
    return `${[...this.header, ...this.rows].join("\n")}\n`;
  }

  /** Undefined outside the rectangle. */
  at([x, y]: Readonly<Point>): string | undefined {
    return this.rows[y]?.[x];
  }

  /** The cells that hold any of these symbols, row by row for each symbol. */
  find(symbols: string): Point[] {
    const cells: Point[] = [];
    for (const symbol of symbols) {
      for (const [y, row] of this.rows.entries()) {
        for (let x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) cells.push([x, y]);
      }
    }
    return cells;
  }

  /** How many cells hold this symbol. */
  count(symbol: string): number {
    const code = symbol.charCodeAt(0);
    let found = 0;
    for (const row of this.rows) for (let x = 0; x < row.length; x++) found += row.charCodeAt(x) === code ? 1 : 0;
    return found;
  }

  /** The character codes, row by row, for drawing. */
  codes(): Uint8Array {
    return new TextEncoder().encode(this.rows.join(""));
  }

  /** A copy with these cells changed; those outside the rectangle are ignored. */
  with(cells: readonly Readonly<Point>[], symbol: string | ((old: string) => string)): Sheet {
    const changed = new Map<number, string[]>();
    for (const [x, y] of cells) {
      const old = this.at([x, y]);
      if (old === undefined) continue;
      const row = changed.get(y) ?? [...this.rows[y]];
      row[x] = typeof symbol === "string" ? symbol : symbol(old);
      changed.set(y, row);
    }
    return new Sheet(
      this.header,
      this.rows.map((row, y) => changed.get(y)?.join("") ?? row),
    );
  }

  withHeader(header: readonly string[]): Sheet {
    return new Sheet(header, this.rows);
  }

  /** Cropped or padded on the right and at the bottom. */
  resized({ width, height }: Size, padding: string): Sheet {
    const row = (y: number) => (this.rows[y] ?? "").slice(0, width).padEnd(width, padding);
    return new Sheet(
      this.header,
      Array.from({ length: height }, (_, y) => row(y)),
    );
  }
}
