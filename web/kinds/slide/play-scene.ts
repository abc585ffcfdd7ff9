/** Playing a board by keys, mouse or swipe. */

import { html } from "lit";
import { sideOf, WAYS } from "../../../wasm/api/kinds/slide-moves.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { cellAt, isInside, samePoint } from "../../canvas/cells.ts";
import { glide } from "../../canvas/motion.ts";
import type { Scene } from "../../contract/scene.ts";
import { actionKeys, actionRow } from "../../scene/hand-play.ts";
import { BOARD_LEGEND, drawBoard, drawPawns, drawSlide } from "./drawing.ts";
import { Game } from "./game.ts";
import type { SlideSituation } from "./lattice.ts";

/** In cells; a shorter drag is a tap. */
const SWIPE = 0.45;

export function playScene(situation: SlideSituation): Scene {
  const { board, result } = situation;
  const game = Game.of(situation);
  const pawns = () => game.position?.pawns ?? board.pawns;
  const best = result?.status === "solved" && result.optimal ? result.answer : undefined;
  const slides = WAYS.map((way, side) => {
    const label = way[0].toUpperCase() + way.slice(1);
    return { label, keys: [`Arrow${label}`, "wdsa"[side]], run: () => game.slide(side) };
  });
  const others = [
    { label: "Next pawn", keys: [" ", "n"], run: () => game.select(game.selected + 1) },
    { label: "Undo", keys: ["Backspace", "u"], run: () => game.undo() },
    { label: "Hint", keys: ["h"], run: () => game.hint() },
    { label: "Start again", keys: ["r"], run: () => game.undo(Infinity) },
  ];
  return {
    size: board,
    stepCount: 0,
    legend: [
      ...BOARD_LEGEND,
      { label: "Selected", swatch: (painter) => painter.outline([0, 0], "current") },
      { label: "Can stop here", swatch: (painter) => painter.disc([0, 0], 0.11, "current") },
    ],
    draw(painter) {
      const { gliding, position, selected, advice, hintsGiven } = game;
      drawBoard(painter, board);
      const places = pawns().map(({ at }) =>
        gliding && samePoint(at, gliding.to) ? glide(gliding.from, at, gliding.share) : at,
      );
      if (position?.pawns[selected] && !position.solved) {
        painter.outline(places[selected], "current");
        for (const stop of position.pawns[selected].slides) if (stop) painter.disc(stop, 0.11, "current");
      }
      if (advice && hintsGiven > 0) painter.disc(advice.from, 0.52, "solution");
      if (advice && hintsGiven > 1) drawSlide(painter, advice.from, advice.to, "solution");
      drawPawns(painter, board.pawns, places);
    },
    explain: () => ({ sentence: game.verdict(best) }),
    // A press on a pawn selects it. A swipe slides the selected pawn, and so does a tap in its row or column.
    press(from) {
      const cell = cellAt(from);
      if (!isInside(cell, board)) return undefined;
      const pressed = pawns().findIndex(({ at }) => samePoint(at, cell));
      if (pressed >= 0) game.select(pressed);
      return {
        end(to: Point) {
          const at = pawns()[game.selected]?.at;
          if (Math.hypot(to[0] - from[0], to[1] - from[1]) > SWIPE) game.slide(sideOf({ from, to }));
          else if (at && (at[0] === cell[0]) !== (at[1] === cell[1])) game.slide(sideOf({ from: at, to: cell }));
        },
      };
    },
    key: actionKeys([...slides, ...others]),
    panel() {
      const lost = game.outlook === "unsolvable";
      return html`<p>
          Your moves: <b>${game.moves.length}</b>. Best: <b>${best ?? (result ? "not known" : "…")}</b>.
          ${lost ? html`<b class="warning">No way to solve it from here.</b>` : ""}
        </p>
        ${actionRow(slides)} ${actionRow(others)}
        <p class="note">Swipe a pawn, or select it and tap where it should go. Arrow keys slide, Space selects the next pawn, U undoes, H hints.</p>`;
    },
  };
}
