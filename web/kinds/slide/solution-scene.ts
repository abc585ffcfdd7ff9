/** The solution, move by move. */

import { html, nothing } from "lit";
import { listMoves, nameMoves } from "../../../wasm/api/kinds/slide-moves.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { glide } from "../../canvas/motion.ts";
import type { Scene } from "../../contract/scene.ts";
import { place, plural } from "../../scene/wording.ts";
import { coatOf, drawSlide } from "./drawing.ts";
import type { SlideSituation } from "./lattice.ts";
import { boardOf, endpointsLayer, LANE, movesLayers, pawnsLayer } from "./layers.ts";
import { grabShown } from "./tools.ts";

/** The list shows a page of this many moves, since depth-first search can find thousands. */
const PAGE = 30;
const KEYFRAME = 64;

export function solutionScene({ board, result, host }: SlideSituation): Scene {
  const moves = nameMoves(board.pawns, result?.solution?.moves ?? []);
  const keyframes = [board.placesAfter([])];
  for (let end = KEYFRAME; end <= moves.length; end += KEYFRAME) {
    keyframes.push(board.placesAfter(moves.slice(end - KEYFRAME, end), keyframes.at(-1)));
  }
  function placesAt(step: number): Point[] {
    const made = Math.floor(step);
    const places = board.placesAfter(
      moves.slice(made - (made % KEYFRAME), made),
      keyframes[Math.floor(made / KEYFRAME)],
    );
    return places.map((at, pawn) => (pawn === moves[made]?.pawn ? glide(at, moves[made].to, step - made) : at));
  }
  /** Before the first move the whole plan shows; after it, the moves so far. */
  const drawn = (step: number) => (step === 0 ? Math.min(PAGE, moves.length) : Math.ceil(step));

  const item = (step: number, current: number) => {
    const { name, way } = moves[step - 1];
    return html`<li><button
      class=${step === current ? "current" : ""} aria-current=${step === current ? "step" : nothing}
      .style=${"width:100%;min-height:1.8em;padding:0 .3em;justify-content:start;border:0;white-space:nowrap"}
      @click=${() => host.seek(step)}>${name} ${way}</button></li>`;
  };

  return {
    stepCount: moves.length,
    stepsPerSecond: 1.6,
    stepName: "Move",
    ...boardOf(board),
    layers: [
      endpointsLayer(board),
      ...movesLayers(board, () => moves, drawn),
      {
        name: "current",
        label: "Latest move",
        draw(painter, step) {
          const move = moves[Math.ceil(step) - 1];
          if (move) drawSlide(painter, move, coatOf(board.pawns[move.pawn].fox), LANE, 0.075);
        },
      },
      pawnsLayer(board, placesAt),
    ],
    grab: (cell, step) => grabShown(board, placesAt(step), cell),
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
