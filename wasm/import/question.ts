/** The error for an ambiguous input. Each of its readings is known to work. */
import { type Choice, InputError } from "../api/input-error.ts";
import type { AnyOptions } from "../api/types.ts";
import type { Puzzle } from "./format.ts";
import { EAST, SOUTH } from "./sides.ts";

const PREVIEW = { width: 36, height: 12 };

/** A lattice's rows alone would look empty. */
function withWalls(rows: string[], exits: Uint8Array, width: number): string[] {
  const isClosed = (x: number, y: number, side: number) => (exits[y * width + x] >> side) & 1;
  const line = (row: string, at: (cell: string, x: number) => string) =>
    [...row.slice(0, PREVIEW.width / 2)].map(at).join("");
  return rows.flatMap((row, y) => [
    line(row, (cell, x) => cell + (isClosed(x, y, EAST) ? "|" : " ")),
    line(row, (_, x) => (isClosed(x, y, SOUTH) ? "-+" : " +")),
  ]);
}

/** The top left corner of the map, as plain text. */
function previewOf({ text, attachments }: Puzzle): string {
  const rows = text.split("\n", 200).filter((line) => line.trim() !== "" && line[0] !== ";");
  const { exits } = attachments ?? {};
  const drawn =
    exits instanceof Uint8Array ? withWalls(rows.slice(0, PREVIEW.height), exits, rows[0].length).slice(0, -1) : rows;
  return drawn
    .slice(0, PREVIEW.height)
    .map((row) => `${row.slice(0, PREVIEW.width).trimEnd()}\n`)
    .join("");
}

export class Question extends InputError {
  declare readonly choices: Choice[];
  readonly #readings: Puzzle[];

  /** `given` is the caller's options, which each choice repeats, so that it is complete. */
  constructor(ambiguity: InputError, readings: Puzzle[], given: AnyOptions) {
    const choices = readings.map(
      (reading): Choice => ({
        label: reading.proposal?.label ?? "",
        options: { ...given, ...reading.proposal?.options },
        preview: previewOf(reading),
      }),
    );
    super(ambiguity.reason, { ...ambiguity, expected: "the options of one of the choices", choices });
    this.#readings = readings;
    const lines = readings.map(({ proposal }) => `\n  ${JSON.stringify(proposal?.options)}: ${proposal?.label}`);
    this.message += `. To choose how to read it, add one of these options:${lines.join("")}`;
  }

  /** In the order of `choices`. */
  get readings(): Puzzle[] {
    return this.#readings;
  }
}
