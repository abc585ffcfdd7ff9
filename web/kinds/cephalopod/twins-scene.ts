import type { ReplyOf } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Situation } from "../../contract/host.ts";
import type { Scene } from "../../contract/scene.ts";
import { plural } from "../../scene/wording.ts";
import { type Board, nameOf, pointOf } from "./board.ts";
import { drawBoard, label } from "./dice.ts";
import { between, isMirror, type Matrix } from "./symmetry.ts";

const PITCH = 3.7;
/** The places around the centre, clockwise. */
const RING = [0, 1, 2, 5, 8, 7, 6, 3];

function describeSymmetry(matrix: Matrix): string {
  if (!isMirror(matrix)) return matrix.b ? "a quarter turn" : matrix.a < 0 ? "a half turn" : "no change";
  return matrix.b ? "a diagonal flip" : matrix.a < 0 ? "a left-right flip" : "a top-bottom flip";
}

/** From the matrix at 0 to no change at 1: a turn unwinds, and a flip passes edge on. */
function unwind({ context }: Painter, matrix: Matrix, done: number): void {
  const left = 1 - done;
  if (!isMirror(matrix)) context.rotate(Math.atan2(matrix.b, matrix.a) * left);
  else context.transform(matrix.a * left + done, matrix.b * left, matrix.c * left, matrix.d * left + done, 0, 0);
}

const centreOf = (spot: number) => pointOf(spot).map((at) => (at + 0.5) * PITCH);
const MIDDLE = 1.5 * PITCH;

export function twinsScene({ board, reply, host }: Situation<Board, "cephalopod", ReplyOf<"twins">>): Scene {
  const { twins = [], canonical = 0 } = reply ?? {};
  const stored = twins[canonical] ?? board.cells;
  const distinct = new Set(twins.map(nameOf)).size;

  function drawTwin(painter: Painter, turn: number, done: number, alpha: number): void {
    const [{ context }, [x, y], moved] = [painter, centreOf(RING[turn]), Math.max(0, 2 * done - 1) ** 2];
    context.save();
    context.globalAlpha = alpha;
    context.translate(x + (MIDDLE - x) * moved, y + (MIDDLE - y) * moved);
    if (done > 0) unwind(painter, between(canonical, turn), Math.min(1, 2 * done));
    drawBoard(painter, done > 0 ? stored : (twins[turn] ?? stored), [-1.5, -1.5], 3);
    context.restore();
  }

  return {
    size: { width: 3 * PITCH, height: 3 * PITCH + 0.2 },
    stepCount: twins.length,
    stepsPerSecond: 0.8,
    stepName: "Board",
    legend: [],
    draw: (painter) => drawTwin(painter, 0, 0, 1),
    layers: [
      {
        name: "twins",
        label: "The other symmetries",
        draw(painter, step) {
          for (let turn = 1; turn < twins.length; turn++) drawTwin(painter, turn, 0, turn < step ? 0.45 : 1);
        },
      },
      {
        name: "kept",
        label: "The canonical board",
        legend: [{ label: "The canonical board", swatch: (painter) => painter.outline([0, 0], "solution") }],
        draw(painter, step) {
          const folded = Math.floor(step);
          if (folded > 0) drawBoard(painter, stored, [MIDDLE - 1.5, MIDDLE - 1.5], 3, "solution");
          if (folded > 0) label(painter, `stands for ${folded} of 8`, [MIDDLE, MIDDLE + 1.8], { bold: true });
          if (step > folded && !host.reducedMotion) drawTwin(painter, folded, step - folded, 1);
        },
      },
      {
        name: "labels",
        label: "How each was made",
        draw(painter) {
          for (const turn of painter.shows("twins") ? twins.keys() : [0]) {
            const [x, y] = centreOf(RING[turn]);
            label(painter, turn ? describeSymmetry(between(0, turn)) : "your board", [x, y + 1.8], { colour: "muted" });
          }
        },
      },
    ],
    explain(step) {
      if (step === 0) return { sentence: "When a board is rotated or mirrored, all its games are too." };
      const fold =
        step - 1 === canonical
          ? "This is the canonical board, the one that the search stores."
          : `This board becomes the canonical one by ${describeSymmetry(between(canonical, step - 1))}.`;
      const conclusion = ` One entry with eight counts now stands for ${plural(distinct, "different board")}.`;
      return { sentence: step < twins.length ? fold : fold + conclusion };
    },
  };
}
