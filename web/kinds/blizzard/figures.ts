/** Both of the puzzle's answers, whatever number of legs is being watched. */

import type { BlizzardResult } from "../../../wasm/api/kinds/blizzard.ts";
import { samePoint } from "../../canvas/cells.ts";
import type { Figure } from "../../contract/kind.ts";
import { legsOf, type Valley, type ValleySituation } from "./valley.ts";

const secondParts = new WeakMap<Valley, string>();

function secondPart({ board, text, host, options }: ValleySituation): string {
  const show = (value: string) => {
    secondParts.set(board, value);
    host.refresh();
  };
  if (!secondParts.has(board)) {
    secondParts.set(board, "…");
    const { timeLimitMs, memoryLimitMb } = options;
    host
      .ask("solve", { legs: 3, timeLimitMs, memoryLimitMb }, { text })
      .then(({ answer, status }) => show(String(answer ?? status)), host.fail);
  }
  return secondParts.get(board) as string;
}

export function figures(result: BlizzardResult, situation: ValleySituation): Figure[] {
  if (!result.solution) return [];
  const { path, arrivals } = result.solution;
  const legs = legsOf(situation);
  const first = { label: "Part 1", value: String(arrivals[0]) };
  const second = { label: "Part 2", value: legs >= 3 ? String(arrivals[2]) : secondPart(situation) };
  let waits = 0;
  for (let minute = 1; minute < path.length; minute++) if (samePoint(path[minute], path[minute - 1])) waits++;
  const answers =
    legs === 1
      ? [first, second]
      : legs === 3
        ? [second, first]
        : [{ label: `${legs} legs`, value: String(result.answer) }, first, second];
  return [...answers, { label: "Waits", value: String(waits) }];
}
