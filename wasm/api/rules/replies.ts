/** Turns the lists of numbers in a reply of core/puzzle/commands/kind.cpp into states, and adds how to show them. */
import type { Point } from "../common.ts";
import type { HeuristicCheck, PuzzlePosition, PuzzleResult, PuzzleSolution, PuzzleState } from "../kinds/puzzle.ts";
import type { RulesBinding } from "./binding.ts";
import { shown } from "./faults.ts";

/** Of the drawings of one path. */
const MOST_CHARACTERS = 1_000_000;

export type RulesReply = Partial<Pick<PuzzleResult, "solution" | "stats" | "shown">> &
  Partial<Extract<HeuristicCheck, { checked: number }>> &
  Partial<Pick<Extract<PuzzlePosition, { solved: boolean }>, "played" | "moves">> & { reason?: string };

/** What the reply's types call states is still numbers here. */
const numbersIn = (list: unknown) => list as Float64Array;

function statesIn(binding: RulesBinding, list: unknown): PuzzleState[] {
  const [numbers, states] = [numbersIn(list), [] as PuzzleState[]];
  for (let at = 0; at < numbers.length; at += numbers[at] + 1)
    states.push(binding.stateAt(numbers, at + 1, numbers[at]));
  return states;
}

const stateIn = (binding: RulesBinding, list: unknown): PuzzleState =>
  binding.stateAt(numbersIn(list), 0, numbersIn(list).length);

function cellsCovered(binding: RulesBinding, states: PuzzleState[]): Point[] {
  const cells = states.flatMap((state) => [binding.cellOf(state)].filter((cell) => cell !== null));
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

function completeList(binding: RulesBinding, list: PuzzleSolution, hasGrid: boolean): void {
  list.path = statesIn(binding, list.path);
  list.costs = [...list.costs];
  list.states &&= statesIn(binding, list.states);
  if (!hasGrid) return;
  list.cells = list.path.map((state) => binding.cellOf(state));
  if (list.states) list.covered = cellsCovered(binding, list.states);
  if (!binding.rules.draw) return;
  list.drawings = [];
  for (let i = 0, characters = 0; i < list.path.length && characters < MOST_CHARACTERS; i++) {
    list.drawings.push(binding.drawingOf(list.path[i]));
    characters += list.drawings[i].length + 1;
  }
}

/** "[x, y, keys]" as the parameter of `successors`, or taken from that parameter on its first line. */
function namesIn(successors: unknown): string[] {
  const listed = /^[^[;]{0,80}\[([\w\s,]*)(\.\.\.\w+\s*)?\]\s*(\)|=\s*\w)/.exec(String(successors))?.[1];
  return listed?.split(",").flatMap((name) => (/^[a-z_]\w*$/i.test(name.trim()) ? name.trim() : [])) ?? [];
}

export function completeReply(binding: RulesBinding, reply: RulesReply, hasGrid: boolean): void {
  for (const list of [reply.solution, reply.played, reply.moves]) {
    // The command `successors` has moves of another form.
    if (list && !Array.isArray(list)) completeList(binding, list, hasGrid);
  }
  if (reply.overestimates) reply.overestimates = statesIn(binding, reply.overestimates);
  if (reply.overestimates && hasGrid) reply.covered = cellsCovered(binding, reply.overestimates);
  if (reply.worst) reply.worst.state = stateIn(binding, reply.worst.state);
  const { stats } = reply;
  if (stats?.latest) {
    stats.latest = stateIn(binding, stats.latest);
    reply.reason += ` It had reached ${stats.reached.toLocaleString("en")} states, and was at ${shown(stats.latest)}. If the states never end, make successors keep them within bounds.`;
  }
  if (!stats || !hasGrid || !binding.rules) return;
  const { areText, beginsWithCell, rules } = binding;
  reply.shown = {
    areText,
    beginWithCell: beginsWithCell,
    names: areText ? [] : namesIn(rules.successors),
    drawings: {},
  };
}
