/** The way out, move by move. */

import { html, nothing } from "lit";
import { listMoves, type NamedMove, nameMoves } from "../../../wasm/api/kinds/slide-moves.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { glide } from "../../canvas/motion.ts";
import type { Scene } from "../../contract/scene.ts";
import { place, plural } from "../../scene/wording.ts";
import { BOARD_LEGEND, coatOf, drawBoard, drawPawns, drawSlide, drawStarts } from "./drawing.ts";
import type { SlideSituation } from "./lattice.ts";

/** The list shows a page of this many moves, since depth-first search can find thousands. */
const PAGE = 30;
const KEYFRAME = 64;

export function solutionScene({ board, result, host }: SlideSituation): Scene {
  const moves = nameMoves(board.pawns, result?.solution?.moves ?? []);
  const apply = (places: Point[], some: NamedMove[]) => {
    const moved = [...places];
    for (const { pawn, to } of some) moved[pawn] = to;
    return moved;
  };
  const keyframes = [board.pawns.map(({ at }) => at)];
  for (let end = KEYFRAME; end <= moves.length; end += KEYFRAME) {
    keyframes.push(apply(keyframes[keyframes.length - 1], moves.slice(end - KEYFRAME, end)));
  }
  const placesAfter = (made: number) =>
    apply(keyframes[Math.floor(made / KEYFRAME)], moves.slice(made - (made % KEYFRAME), made));

  const item = (step: number, current: number) => {
    const { name, way } = moves[step - 1];
    return html`<li><button
      class=${step === current ? "current" : ""} aria-current=${step === current ? "step" : nothing}
      .style=${"width:100%;min-height:1.8em;padding:0 .3em;justify-content:start;border:0;white-space:nowrap"}
      @click=${() => host.seek(step)}>${name} ${way}</button></li>`;
  };

  return {
    size: board,
    stepCount: moves.length,
    stepsPerSecond: 1.6,
    stepName: "Move",
    legend: BOARD_LEGEND,
    draw(painter, step) {
      const made = Math.min(Math.floor(step), moves.length);
      const [places, next] = [placesAfter(made), moves[made]];
      drawBoard(painter, board);
      drawStarts(painter, board);
      const width = painter.atLeast(0.05, 1.5);
      // Before the first move the whole plan shows, faintly; after it, the way so far.
      painter.context.globalAlpha = step === 0 ? 0.45 : 1;
      for (const { pawn, from, to } of moves.slice(Math.max(0, made - PAGE), step === 0 ? PAGE : made)) {
        const { fox } = board.pawns[pawn];
        painter.line([from, to], coatOf(fox), width, fox ? undefined : 2 * width);
      }
      painter.context.globalAlpha = 1;
      const shown = step > made ? next : moves[made - 1];
      if (shown) drawSlide(painter, shown.from, shown.to, "solution");
      if (next) places[next.pawn] = glide(next.from, next.to, step - made);
      drawPawns(painter, board.pawns, places);
    },
    explain(step) {
      const move = moves[step - 1];
      if (!move) return { sentence: result?.solution ? `The start: ${plural(moves.length, "move")} to go.` : "" };
      const ending = step === moves.length ? " That solves it." : "";
      return { sentence: `${move.name} slides ${move.way}, from ${place(move.from)} to ${place(move.to)}.${ending}` };
    },
    panel(step) {
      if (moves.length === 0) return html``;
      const first = Math.floor(Math.max(0, Math.min(step, moves.length) - 1) / PAGE) * PAGE + 1;
      const steps = Array.from({ length: Math.min(PAGE, moves.length + 1 - first) }, (_, i) => first + i);
      return html`<ol start=${first} aria-label="Moves" .style=${`columns:9.5em;column-gap:2em;padding-left:${String(first).length / 2 + 1.5}em`}>
          ${steps.map((each) => item(each, step))}
        </ol>
        <div class="row"><button @click=${() => host.copy(listMoves(moves))}>Copy moves</button></div>`;
    },
  };
}
