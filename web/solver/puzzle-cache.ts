import type { Puzzle } from "../../wasm/api/engine/puzzle.ts";

const MOST_KEPT = 4;

/** Keeps what the last few algorithms prepared from one text, so that tracing a run does not prepare it again. */
export class PuzzleCache {
  #text = "";
  readonly #puzzles = new Map<unknown, Puzzle>();

  take(text: string, algorithm: unknown): Puzzle | undefined {
    const puzzle = text === this.#text ? this.#puzzles.get(algorithm) : undefined;
    if (puzzle) this.#puzzles.delete(algorithm);
    return puzzle;
  }

  /** The cache disposes of the puzzle in its own time; at once if no algorithm ran. */
  put(text: string, algorithm: string | undefined, puzzle: Puzzle): void {
    if (algorithm === undefined) {
      puzzle.dispose();
      return;
    }
    for (const [key, old] of this.#puzzles) {
      if (text === this.#text && key !== algorithm && this.#puzzles.size < MOST_KEPT) continue;
      this.#puzzles.delete(key);
      old.dispose();
    }
    this.#text = text;
    this.#puzzles.set(algorithm, puzzle);
  }
}
