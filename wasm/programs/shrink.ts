/** From a puzzle on which a program fails to a smallest one on which it still does. */
import type { KindName } from "../api/types.ts";

interface Drawing {
  /** Characters to a cell, and those of the frame on each side. */
  stride: number;
  frame: number;
  /** What each symbol can be replaced with, the simplest first. */
  plainer: Record<string, string>;
}

const costs = Object.fromEntries(
  [..."23456789"].map((digit) => [digit, digit === "2" ? "." : `.${Number(digit) - 1}`]),
);

/** A kind that is not here has the core's command `simpler`. */
const DRAWINGS: Partial<Record<KindName, Drawing>> = {
  path: { stride: 1, frame: 0, plainer: { "#": ".", ...costs } },
  regions: { stride: 1, frame: 0, plainer: { "#": "." } },
  blizzard: { stride: 1, frame: 1, plainer: { "<": ".", ">": ".", "^": ".", v: ".", "#": "." } },
  slide: { stride: 2, frame: 1, plainer: { "|": " ", "-": " ", M: ".", "#": ".", F: ".", o: "." } },
};

/** The stretches of lines that can go, as start and length, the longest first. */
function* cuts(lines: number, { stride, frame }: Drawing): Generator<[number, number]> {
  const cells = Math.ceil((lines - 2 * frame) / stride);
  for (let span = cells >> 1; span >= 1; span >>= 1) {
    for (let cell = 0; cell + span <= cells; cell += span)
      yield [Math.min(frame + cell * stride, lines - frame - span * stride), span * stride];
    if (cells % span > 0) yield [lines - frame - span * stride, span * stride];
  }
}

/** Each is made only when it is wanted. Some are not valid puzzles. */
function simplerDrawings(text: string, drawing: Drawing): (() => string)[] {
  const lines = text.split("\n").filter(Boolean);
  const [header, rows] = [true, false].map((is) => lines.filter((line) => line.startsWith(";") === is));
  const written = (changed: string[]) => `${[...header, ...changed].join("\n")}\n`;
  const spliced = (row: string, at: number, length: number, symbol = "") =>
    row.slice(0, at) + symbol + row.slice(at + length);
  const { frame, plainer } = drawing;
  const isInside = (at: number, length: number) => at >= frame && at < length - frame;
  return [
    ...[...cuts(rows.length, drawing)].map(
      ([at, length]) =>
        () =>
          written(rows.toSpliced(at, length)),
    ),
    ...[...cuts(rows[0].length, drawing)].map(
      ([at, length]) =>
        () =>
          written(rows.map((row) => spliced(row, at, length))),
    ),
    ...rows.flatMap((row, y) =>
      [...row].flatMap((symbol, x) =>
        [...((isInside(x, row.length) && isInside(y, rows.length) && plainer[symbol]) || "")].map(
          (plain) => () => written(rows.with(y, spliced(row, x, 1, plain))),
        ),
      ),
    ),
  ];
}

export interface Shrinking<Failure> {
  kind: KindName;
  /** The reply of the core's `simpler`. */
  simpler(text: string): Promise<string[]> | string[];
  /** Undefined if the program is right on it, or if it is not a valid puzzle. */
  failureOn(text: string): Promise<Failure | undefined>;
}

/** Ends when no simpler puzzle fails. A drawing has many, so the next try goes on from where the last one failed. */
export async function shrink<Failure extends { text: string }>(
  first: Failure,
  { kind, simpler, failureOn }: Shrinking<Failure>,
): Promise<Failure> {
  const drawing = DRAWINGS[kind];
  let [smallest, from] = [first, 0];
  for (let shrunk = true; shrunk; ) {
    const { text } = smallest;
    const candidates = drawing ? simplerDrawings(text, drawing) : (await simpler(text)).map((each) => () => each);
    shrunk = false;
    for (let tried = 0; tried < candidates.length && !shrunk; tried++) {
      const index = (from + tried) % candidates.length;
      const failure = await failureOn(candidates[index]());
      if (failure)
        [smallest, from, shrunk] = [failure, drawing && failure.text.length === text.length ? index : 0, true];
    }
  }
  return smallest;
}
