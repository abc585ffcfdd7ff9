/** What each method does, as pseudocode, and what one event did, as a sentence. */
import { CephalopodEvent } from "../../../wasm/api/kinds/cephalopod.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import { count, place, plural } from "../../scene/wording.ts";
import { nameOf, pointOf, unpack } from "./board.ts";
import type { Replay } from "./replay.ts";

/** Each line is headed by the names of the events that it causes. */
const LAYERS = `layer|for each depth:
take|  for each board and its ways:
|    for each move:
finish|      game over: sum += ways × hash
reach|      new board: next[it] = ways
improve|      met before: next[it] += ways`;
const DIVE = `dive-take|total(board, moves left):
|  for each move, add:
dive-finish|    game over: its hash
dive-improve|    in the memo: that total
dive-reach|    else: total(it, left - 1)
dive-remember|  put the total in the memo`;
const PROGRAMS: Record<string, string> = {
  layers: LAYERS,
  "memo-dfs": `layer|sum = total(start, depth)\n${DIVE}`,
  hybrid: `${LAYERS}\n${DIVE}`,
  doubling: `leap|leap(b, 2n) = leap(leap(b, n), n)
layer|for each binary digit n of the depth:
take|  for each board and its ways:
|    for each board in leap(it, n):
reach|      new: next[it] = ways × its
improve|      met before: add them`,
  symmetric: `layer|for each level, 2 × pips - dice:
|  merge the boards sent to it
take|  for each, with 8 twins' ways:
finish|    games over: sum += ways × hash
|    for each move, from a table:
send|      send the ways to its least twin`,
};

const NAMES = Object.fromEntries(
  Object.entries({ ...EventType, ...CephalopodEvent }).map(([name, type]) => [type, name]),
);

export const layerWord = (algorithm: string): string => (algorithm === "symmetric" ? "level" : "depth");

function sentenceFor(replay: Replay, event: number, name: string, algorithm: string): string {
  const { trace } = replay;
  const [board, number, layer] = [nameOf(unpack(trace.node(event))), replay.number(event), trace.detail(event)];
  const wrapped = event >= replay.graphUntil || algorithm === "doubling" ? " (mod 2^30)" : "";
  const ways = plural(number, "way") + wrapped;
  const skipped = trace.estimate(event) ? ` ${plural(trace.estimate(event), "other")} went by unshown.` : "";
  const move = trace.cell(event) < 0 ? "A leap" : `Playing ${place(pointOf(trace.cell(event)))}`;
  const sentences: Record<string, string> = {
    layer: `At ${layerWord(algorithm)} ${layer}: ${plural(trace.waiting(event), "board")} to expand.`,
    take: `Took ${board}, ${algorithm === "symmetric" ? "which with its twins is " : ""}reached in ${ways}.${skipped}`,
    reach: `${move} gives ${board}, a new board: it gets ${ways}.`,
    improve: `${move} gives ${board} again, so the two merge: it gains ${ways}.`,
    finish:
      trace.cell(event) < 0
        ? `${board} is full or at the last move for ${ways}: those games go into the sum.`
        : `${move} ends the game on ${board}: its hash goes into the sum, times ${count(number)}${wrapped}.`,
    send: `A move sends ${ways} to ${board}, the least of its twins, at level ${layer}.`,
    leap: `Worked out that ${board} reaches ${plural(number, "unfinished board")} in ${plural(layer, "move")}.${skipped}`,
    found: `Every game has ended. Their last boards add up to ${number}, modulo 2^30.`,
    "dive-take": `Entered ${board}, after ${plural(layer, "move")}.${skipped}`,
    "dive-reach": `${move} gives ${board}, which is not in the memo yet.`,
    "dive-improve": `${move} gives ${board}, and the memo has its total: ${number}.`,
    "dive-remember": `All games from ${board} add up to ${number}, which goes in the memo.`,
  };
  return sentences[name] ?? sentences[name.replace("dive-", "")];
}

export function story(replay: Replay, algorithm: string) {
  const lines = `${PROGRAMS[algorithm]}\nfound|answer: sum modulo 2^30`.split("\n").map((line) => line.split("|"));
  return {
    code: lines.map(([, text]) => text),
    explain(step: number) {
      if (step < 1) return { sentence: "Play every possible game, and add up the boards that they end on." };
      const name = (step - 1 > replay.diveFrom ? "dive-" : "") + NAMES[replay.trace.type(step - 1)];
      const line = lines.findIndex(([cause]) => cause === name.replace("dive-found", "found"));
      return { sentence: sentenceFor(replay, step - 1, name, algorithm), line };
    },
  };
}
