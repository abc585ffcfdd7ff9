import type { Commands } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Situation } from "../../contract/host.ts";
import type { Scene } from "../../contract/scene.ts";
import { plural } from "../../scene/wording.ts";
import { type Board, nameOf, pointOf } from "./board.ts";
import { drawBoard } from "./dice.ts";

const PITCH = 3.7;
/** The places round the centre, clockwise. */
const RING = [0, 1, 2, 5, 8, 7, 6, 3];

/** The core's numbering: bit 0 mirrors left and right, then bit 1 top and bottom, then bit 2 swaps the axes. */
function matrixOf(turn: number): DOMMatrix {
  const [x, y] = [turn & 1 ? -1 : 1, turn & 2 ? -1 : 1];
  return new DOMMatrix(turn & 4 ? [0, x, y, 0, 0, 0] : [x, 0, 0, y, 0, 0]);
}

const isMirror = ({ a, b, c, d }: DOMMatrix) => a * d < b * c;

function wordsFor(matrix: DOMMatrix): string {
  if (!isMirror(matrix)) return matrix.b ? "a quarter turn" : matrix.a < 0 ? "a half turn" : "no change";
  return matrix.b ? "a flip over a diagonal" : matrix.a < 0 ? "a flip from left to right" : "a flip from top to bottom";
}

/** From the matrix at 0 to no change at 1: a turn unwinds, and a flip passes edge on. */
function unwind({ context }: Painter, matrix: DOMMatrix, done: number): void {
  const left = 1 - done;
  if (!isMirror(matrix)) context.rotate(Math.atan2(matrix.b, matrix.a) * left);
  else context.transform(matrix.a * left + done, matrix.b * left, matrix.c * left, matrix.d * left + done, 0, 0);
}

export function twinsScene({ board, reply, host }: Situation<Board, "cephalopod">): Scene {
  const { twins = [], canonical = 0 } = (reply ?? {}) as Partial<Commands["twins"]["reply"]>;
  const kept = twins[canonical] ?? board.cells;
  const fromKept = (turn: number) => matrixOf(turn).multiply(matrixOf(canonical).inverse());
  const distinct = new Set(twins.map(nameOf)).size;
  return {
    size: { width: 3 * PITCH, height: 3 * PITCH },
    stepCount: twins.length,
    stepsPerSecond: 0.8,
    stepName: "Twin",
    legend: [{ label: "The twin that is kept", swatch: (painter) => painter.outline([0, 0], "solution") }],
    draw(painter, step) {
      const { context } = painter;
      const centreOf = (spot: number) => pointOf(spot).map((at) => (at + 0.5) * PITCH);
      const [middle] = centreOf(4);
      const drawTwin = (turn: number, done: number, alpha: number) => {
        const [x, y] = centreOf(RING[turn]);
        const moved = Math.max(0, 2 * done - 1) ** 2;
        context.save();
        context.globalAlpha = alpha;
        context.translate(x + (middle - x) * moved, y + (middle - y) * moved);
        unwind(painter, fromKept(turn), Math.min(1, 2 * done));
        drawBoard(painter, kept, [-1.5, -1.5], 3, turn === canonical ? "solution" : "line");
        context.restore();
      };
      const folded = Math.floor(step);
      for (const turn of twins.keys()) drawTwin(turn, 0, turn < step ? 0.3 : 1);
      if (folded > 0) drawBoard(painter, kept, [middle - 1.5, middle - 1.5], 3, "solution");
      painter.text(`${folded} of 8`, [middle - 0.5, middle + 1.35], { bold: true });
      painter.text("Your board", [PITCH / 2 - 0.5, PITCH - 0.55], { colour: "muted" });
      if (step > folded && !host.reducedMotion) drawTwin(folded, step - folded, 1);
    },
    explain(step) {
      if (step === 0) return { sentence: "Turn or flip a board, and all its games turn or flip with it." };
      const fold = `${nameOf(twins[step - 1])} becomes ${nameOf(kept)} by ${wordsFor(fromKept(step - 1))}.`;
      const moral = ` One entry with eight counts now stands for ${plural(distinct, "different board")}.`;
      return { sentence: step < twins.length ? fold : fold + moral };
    },
  };
}
