/** Pawns and their moves by name. The core treats pawns of one type as interchangeable, but a user follows each one. */
import type { SlideMove, SlidePawn } from "./slide.ts";

/** By side, as the core numbers them. */
export const WAYS = ["up", "right", "down", "left"] as const;

export interface NamedMove extends SlideMove {
  /** Its index among the pawns given. */
  pawn: number;
  /** "Fox 1", "Monster A". */
  name: string;
  way: (typeof WAYS)[number];
}

/** Foxes have numbers and monsters letters. Foxes come first in `pawns`. */
export function badgeOf(pawns: readonly SlidePawn[], pawn: number): string {
  if (pawns[pawn].fox) return String(pawn + 1);
  const monster = pawn - pawns.findIndex(({ fox }) => !fox);
  return String.fromCharCode(65 + (monster % 26)).repeat(monster < 26 ? 1 : 2);
}

export const nameOf = (pawns: readonly SlidePawn[], pawn: number): string =>
  `${pawns[pawn].fox ? "Fox" : "Monster"} ${badgeOf(pawns, pawn)}`;

/** The side that a move, or a swipe, mostly heads for. */
export function sideOf({ from, to }: SlideMove): number {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  return Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : down > 0 ? 2 : 0;
}

export function nameMoves(pawns: readonly SlidePawn[], moves: readonly SlideMove[]): NamedMove[] {
  const places = pawns.map(({ at }) => at);
  return moves.map((move) => {
    const pawn = places.findIndex(([x, y]) => x === move.from[0] && y === move.from[1]);
    if (pawn < 0) throw new RangeError(`There is no pawn at ${move.from} to move.`);
    places[pawn] = move.to;
    return { ...move, pawn, name: nameOf(pawns, pawn), way: WAYS[sideOf(move)] };
  });
}

/** A numbered line for each: "1. Fox 1 right, from (0, 2) to (3, 2)". */
export const listMoves = (moves: readonly NamedMove[]): string =>
  moves
    .map(({ name, way, from, to }, i) => `${i + 1}. ${name} ${way}, from (${from.join(", ")}) to (${to.join(", ")})\n`)
    .join("");
