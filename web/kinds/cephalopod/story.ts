/** What each algorithm does, as pseudocode, and what one event did, as a sentence. */
import { CephalopodEvent } from "../../../wasm/api/kinds/cephalopod.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import type { AlgorithmOf } from "../../contract/host.ts";
import { count, place, plural } from "../../scene/wording.ts";
import { capturedBy, nameOf, pointOf, unpack } from "./board.ts";
import type { Replay } from "./replay.ts";

export type Steps = AlgorithmOf<"cephalopod">["steps"];

/** Each line is headed by the names of the events that it causes. */
const LAYERS = `layer|for each depth:
take|  for each board and its ways:
|    for each move:
finish|      game over: sum += ways × hash
reach|      new board: next[it] = ways
improve|      seen before: next[it] += ways`;
const DIVE = `dive-take|total(board, moves left):
|  for each move, add:
dive-finish|    game over: its hash
dive-improve|    in the memo: that total
dive-reach|    else: total(it, left - 1)
dive-remember|  put the total in the memo`;
const PROGRAMS: Record<Steps, string> = {
  layers: LAYERS,
  memo: `layer|sum = total(start, depth)\n${DIVE}`,
  "layers-then-memo": `${LAYERS}\n${DIVE}`,
  leaps: `leap|leap(b, 2n) = leap(leap(b, n), n)
layer|for each binary digit n of the depth:
take|  for each board and its ways:
|    for each board in leap(it, n):
reach|      new: next[it] = ways × its
improve|      seen before: add them`,
  levels: `layer|for each level, 2 × pips - dice:
|  merge the boards sent to it
take|  for each, with its 8 symmetries:
finish|    games over: sum += ways × hash
|    for each move, from a table:
send|      send ways to the canonical board`,
};

const NAMES = Object.fromEntries(
  Object.entries({ ...EventType, ...CephalopodEvent }).map(([name, type]) => [type, name]),
);

export const layerName = (steps: Steps, layer: number): string =>
  steps === "levels" ? `level ${layer}` : layer ? `move ${layer}` : "start";

function moveWords({ trace }: Replay, event: number): string {
  if (trace.cell(event) < 0) return "A leap";
  const captured = capturedBy(unpack(trace.parent(event)), unpack(trace.node(event))).length;
  return `${captured ? "A capture" : "A new die"} at ${place(pointOf(trace.cell(event)))}`;
}

function sentenceFor(replay: Replay, event: number, name: string, steps: Steps): string {
  const { trace } = replay;
  const [reading, number, layer] = [nameOf(unpack(trace.node(event))), replay.number(event), trace.detail(event)];
  const wrapped = event >= replay.firstSampled || steps === "leaps" ? " (modulo 2^30)" : "";
  const ways = plural(number, "way") + wrapped;
  const skipped = trace.estimate(event) ? ` ${plural(trace.estimate(event), "other board")} not shown.` : "";
  const [move, rows] = [moveWords(replay, event), `(its rows read ${reading})`];
  const sentences: Record<string, string> = {
    layer: `${steps === "levels" ? `At level ${layer}` : `After ${plural(layer, "move")}`}: ${plural(trace.waiting(event), "board")} to expand.`,
    take: `Expanded a board${steps === "levels" ? " and its symmetries" : ""}, reached in ${ways}.${skipped}`,
    reach: `${move} makes a new board, which gets ${ways}.`,
    improve: `${move} makes a board seen before ${rows}. The two merge, and it gains ${ways}.`,
    finish:
      trace.cell(event) < 0
        ? `The game ends on this board in ${ways}, and those games are added to the sum.`
        : `${move} ends the game. The board reads ${reading}, which is added to the sum, times ${count(number)}${wrapped}.`,
    send: `A move sends ${ways} to a board at level ${layer}, which stands for all of its symmetries.`,
    leap: `This board reaches ${plural(number, "unfinished board")} in ${plural(layer, "move")}.${skipped}`,
    found: `Every game has ended. Their final boards, read as numbers, add up to ${number}, modulo 2^30.`,
    "dive-take": `Recursed into this board, after ${plural(layer, "move")}.${skipped}`,
    "dive-reach": `${move} makes a board that is not in the memo yet ${rows}.`,
    "dive-improve": `${move} makes a board whose total is in the memo: ${number}.`,
    "dive-remember": `All games from this board ${rows} add up to ${number}, which is stored in the memo.`,
  };
  return sentences[name] ?? sentences[name.replace("dive-", "")];
}

export function story(replay: Replay, steps: Steps) {
  const lines = `${PROGRAMS[steps]}\nfound|answer: sum modulo 2^30`.split("\n").map((line) => line.split("|"));
  return {
    code: lines.map(([, text]) => text),
    explain(step: number) {
      if (step < 1)
        return { sentence: "Play every possible game, and add up the boards that they end on, each read as a number." };
      const name = (step - 1 > replay.diveFrom ? "dive-" : "") + NAMES[replay.trace.type(step - 1)];
      const line = lines.findIndex(([cause]) => cause === name.replace("dive-found", "found"));
      return { sentence: sentenceFor(replay, step - 1, name, steps), line };
    },
  };
}
