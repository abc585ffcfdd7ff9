/** Gives the module's puzzles their rules. */
import type { Engine } from "../engine/engine.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { InputError } from "../input-error.ts";
import type { Rules } from "../kinds/puzzle.ts";
import { parsePuzzle } from "../kinds/puzzle-text.ts";
import { EventType, joinBatches, Trace, type TraceBatch } from "../trace.ts";
import type { AsyncOptions, Reply } from "../types.ts";
import { RulesBinding } from "./binding.ts";
import type { Part } from "./faults.ts";
import { gridOfRows, type TextGrid } from "./grid.ts";
import { completeReply, type RulesReply } from "./replies.ts";

/** Of the drawings of one trace. */
const MOST_CHARACTERS = 200_000;

/** A function `puzzle(grid)`, and perhaps the words for what it throws, which then becomes an InputError. */
export interface RulesProgram {
  puzzle(grid: TextGrid): Rules;
  explain?(error: unknown, part: Part): string;
  /** The line on which a part of the rules begins. */
  lineOf?(part: Part): number | undefined;
}

function bind(engine: Engine, puzzle: Puzzle, make: () => Rules, grid?: TextGrid, program?: RulesProgram): void {
  const binding = new RulesBinding(engine, puzzle, make, grid);
  let batches: TraceBatch[] = [];
  puzzle.rules = {
    begin(request, tracing) {
      binding.isStrict = /^(successors|judge)\b/.test(request);
      [binding.failure, batches] = [undefined, []];
      if (!tracing) return;
      const [{ onBatch }, kept] = [tracing, batches];
      tracing.onBatch = (batch) => {
        kept.push(batch);
        onBatch(batch);
      };
    },
    complete(reply?: RulesReply & { bare?: string; text?: string }) {
      if (reply) binding.attempt(() => completeReply(binding, reply, grid !== undefined));
      if (reply) binding.attempt(() => drawExpanded(binding, reply, batches.splice(0)));
      const line = reply?.stats?.latest !== undefined && program?.lineOf?.("successors");
      if (reply && line) reply.reason += ` That function is on line ${line} of the rules.`;
      if (reply?.text !== undefined && grid) reply.bare = `${grid.rows.join("\n")}\n`;
      if (!binding.failure) return;
      const { error, part } = binding.failure;
      throw program?.explain ? new InputError(program.explain(error, part)) : error;
    },
  };
}

function drawExpanded(binding: RulesBinding, { shown }: RulesReply, batches: TraceBatch[]): void {
  if (!shown || !binding.rules.draw || batches.length === 0) return;
  const [trace, firstEvents] = [new Trace(joinBatches(batches)), [] as number[]];
  for (let event = 0, characters = 0; event < trace.length && characters < MOST_CHARACTERS; event++) {
    const [type, node] = [trace.type(event), trace.node(event)];
    if (type === EventType.start || type === EventType.reach) firstEvents[node] ??= event;
    if (type !== EventType.take || node in shown.drawings) continue;
    const numbers = trace.payload(firstEvents[node]);
    shown.drawings[node] = binding.drawingOf(binding.stateAt(numbers, 0, numbers.length));
    characters += shown.drawings[node].length + 10;
  }
}

/** A puzzle with no text and no grid. */
function openRules(engine: Engine, rules: Rules): Puzzle {
  const puzzle = engine.open();
  bind(engine, puzzle, () => rules);
  return puzzle;
}

export function runRules(engine: Engine, rules: Rules, command: "solve" | "checkHeuristic", options?: object): Reply {
  const puzzle = openRules(engine, rules);
  try {
    return puzzle.run(command, { ...options, kind: "puzzle" });
  } finally {
    puzzle.dispose();
  }
}

export async function searchAsync(engine: Engine, rules: Rules, given: AsyncOptions = {}): Promise<Reply> {
  const [puzzle, options] = [openRules(engine, rules), { ...given, kind: "puzzle" }];
  const { onProgress } = given;
  // The core's progress has the latest state as bare numbers.
  options.onProgress &&= ({ latest: _, ...progress }) => onProgress?.(progress);
  try {
    return await puzzle.runAsync("solve", options);
  } finally {
    puzzle.dispose();
  }
}

/** From now on, the grid of any puzzle's text is given to this program. The code in the text is never looked at. */
export function useRules(engine: Engine, program: RulesProgram | undefined): void {
  engine.onOpen =
    program &&
    ((puzzle, text) => {
      const parsed = parsePuzzle(text.replace(/\r\n?/g, "\n"));
      const grid = parsed && gridOfRows(parsed.rows);
      if (grid) bind(engine, puzzle, () => program.puzzle(grid), grid, program);
    });
}
