/** A map, ready to draw. */

import type { ReplyOf } from "../../../wasm/api/types.ts";
import type { Size } from "../../canvas/cells.ts";
import type { Situation } from "../../contract/host.ts";
import { ARROWS, type Layout, parseLayout } from "./layout.ts";

/** A cell's grade is its cost, rounded up; or one of these. */
export const Grade = { wall: 0, highest: 10, cheap: 11, count: 12 } as const;

export const gradeOf = (cost: number): number => (cost < 1 ? Grade.cheap : Math.min(Math.ceil(cost), Grade.highest));

export interface Board extends Size, Layout {
  grades: Uint8Array;
  /** The distinct costs of its floor cells, other than 1, from the least. */
  costs: number[];
  hasArrows: boolean;
  /** Which of CodinGame's two puzzles the map came from. */
  codingame?: "preprocessing" | "runtime";
}

export type PathSituation<Reply = unknown> = Situation<Board, "path", Reply>;
export type SituationAfter<Name extends "distances" | "flowField" | "jumpTable"> = PathSituation<ReplyOf<Name, "path">>;

const GRADE_OF_SYMBOL = Uint8Array.from({ length: 256 }, (_, code) => {
  const symbol = String.fromCharCode(code);
  return symbol === "#" ? Grade.wall : Number(symbol) || 1;
});

export function parseBoard(text: string): Board {
  const layout = parseLayout(text);
  const { width, height, header, rows } = layout.terrain;
  const [grades, has] = [layout.terrain.codes(), (symbol: string) => rows.some((row) => row.includes(symbol))];
  for (let cell = 0; cell < grades.length; cell++) grades[cell] = GRADE_OF_SYMBOL[grades[cell]];
  const costs = new Set([..."23456789"].filter(has).map(Number));
  for (const [cell, cost] of layout.listed) {
    if (grades[cell] === Grade.wall) continue;
    grades[cell] = gradeOf(cost);
    costs.add(cost);
  }
  return {
    ...layout,
    width,
    height,
    grades,
    costs: [...costs].sort((a, b) => a - b),
    hasArrows: [...ARROWS].some(has),
    codingame: /^; CodinGame (preprocessing|runtime) input$/m.exec(header.join("\n"))?.[1] as Board["codingame"],
  };
}
