/** The time taken, and both of the puzzle's answers, whatever number of legs is being watched. */

import type { BlizzardResult } from "../../../wasm/api/kinds/blizzard.ts";
import type { Figure } from "../../contract/kind.ts";
import { count } from "../../scene/wording.ts";
import type { Valley, ValleySituation } from "./valley.ts";
import { waitsIn } from "./walker.ts";

const secondParts = new WeakMap<Valley, string>();
const NO_ANSWER = { unsolvable: "no route", limit: "unknown" };

function secondPart({ board, text, host, options, signal }: ValleySituation): string {
  if (!secondParts.has(board) && !signal.aborted) {
    secondParts.set(board, "…");
    const { timeLimitMs, memoryLimitMb } = options;
    host
      .ask("solve", { legs: 3, timeLimitMs, memoryLimitMb }, { text, signal })
      .then(
        (reply) => secondParts.set(board, reply.status === "solved" ? String(reply.answer) : NO_ANSWER[reply.status]),
        (error) => (signal.aborted ? secondParts.delete(board) : host.fail(error)),
      )
      .then(host.refresh);
  }
  return secondParts.get(board) ?? "…";
}

export function figures({ solution }: BlizzardResult, situation: ValleySituation): Figure[] {
  if (!solution) return [];
  const { path, arrivals } = solution;
  return [
    { label: "Minutes", value: String(path.length - 1) },
    { label: "Part 1", value: String(arrivals[0]) },
    {
      label: "Part 2",
      // It may take a solve of its own, so it is found only where it is shown.
      get value() {
        return String(arrivals[2] ?? secondPart(situation));
      },
    },
    { label: "Waits", value: count(waitsIn(path)) },
  ];
}
