/** Whether the rules' heuristic is admissible, and where it is not. */
import type { HeuristicCheck } from "../../../wasm/api/kinds/puzzle.ts";
import type { Scene } from "../../contract/scene.ts";
import { amount, count, plural } from "../../scene/wording.ts";
import type { PuzzleSituation } from "./board.ts";
import { nameOf, type Shown } from "./naming.ts";
import { Picture, tint } from "./picture.ts";

function verdictOn(check: HeuristicCheck, shown: Shown | undefined): string {
  if (check.status === "limit") return `The heuristic could not be checked. ${check.reason}`;
  const { worst, checked, complete, overestimates, inconsistent } = check;
  const states = complete ? `all ${plural(checked, "state")}` : `the first ${count(checked)} states`;
  if (worst) {
    const example = `At ${nameOf(worst.state, shown)} it is ${amount(worst.estimate)}, but a goal is ${amount(worst.distance)} away.`;
    return `The heuristic is not admissible: it overestimates in ${count(overestimates.length)} of ${count(checked)} states. ${example}`;
  }
  if (inconsistent === 0) return `The heuristic is admissible and consistent in ${states}.`;
  return `The heuristic is admissible in ${states}, but not consistent in ${count(inconsistent)}, so A* may expand a state twice.`;
}

export function heuristicScene({ board, result, reply }: PuzzleSituation<HeuristicCheck>): Scene {
  const [picture, cells] = [new Picture(board), reply?.covered ?? []];
  return {
    size: board,
    stepCount: 0,
    legend: [],
    draw: (painter) => picture.drawGround(painter, board.cells),
    layers: [
      {
        name: "overestimates",
        label: "Overestimates",
        legend: cells.length > 0 ? [{ label: "Overestimates", swatch: (painter) => painter.fault([0, 0]) }] : [],
        draw(painter) {
          tint(painter, cells, "warning");
          for (const [x, y] of painter.scale < 12 ? [] : cells)
            painter.enlarged([x - 0.3, y - 0.3], 0.4, () => painter.fault([0, 0]));
        },
      },
      { name: "symbols", label: "Symbols", draw: (painter) => picture.drawSymbols(painter, board.cells) },
    ],
    explain: () => ({ sentence: reply ? verdictOn(reply, result?.shown) : "" }),
  };
}
