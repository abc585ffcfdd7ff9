/** Playing a board by keys, mouse or swipe. */

import { html, nothing } from "lit";
import { sideOf, WAYS } from "../../../wasm/api/kinds/slide-moves.ts";
import type { AnyOptions, Point } from "../../../wasm/api/types.ts";
import { cellAt, isInside, samePoint } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Assignment } from "../../contract/host.ts";
import type { Drag, Scene } from "../../contract/scene.ts";
import { actionKeys, actionRow } from "../../scene/hand-play.ts";
import { plural } from "../../scene/wording.ts";
import { drawSlide, slideSign } from "./drawing.ts";
import { Game } from "./game.ts";
import type { Lattice, SlideSituation } from "./lattice.ts";
import { boardOf, endpointsLayer, movesLayers, pawnsLayer } from "./layers.ts";

/** In cells; a shorter drag is a tap. */
const SWIPE = 0.45;

/** The score to beat is the fewest moves, which not every algorithm finds. */
export function optimalOptions({ options, algorithms }: Assignment<Lattice, "slide">): AnyOptions {
  const { algorithm, ...others } = options;
  return algorithms.find(({ name }) => name === algorithm)?.optimal === "always" ? options : others;
}

function aimOf({ foxes, goals }: Lattice, best: number | undefined): string {
  const one = goals.length === 1;
  const who =
    foxes === 1
      ? `the fox on ${one ? "the" : "a"} star`
      : goals.length < foxes
        ? `a fox on ${one ? "the" : "every"} star`
        : "every fox on a star";
  return `Stop ${who}${best ? `, in ${plural(best, "move")} if you can` : ""}. Swipe a pawn, and it slides until it is blocked.`;
}

function drawCheer(painter: Painter, [x, y]: Point): void {
  for (let ray = 0; ray < 12; ray++) {
    const at = (reach: number): Point => [
      x + reach * Math.sin((ray * Math.PI) / 6),
      y + reach * Math.cos((ray * Math.PI) / 6),
    ];
    painter.line([at(0.56), at(ray % 2 ? 0.66 : 0.76)], "goal", 0.05);
  }
}

export function playScene(situation: SlideSituation): Scene {
  const { board, result } = situation;
  const game = new Game(situation);
  const best = result?.status === "solved" && result.optimal ? result.answer : undefined;
  const steering = [
    ...WAYS.map((way, side) => {
      const label = way[0].toUpperCase() + way.slice(1);
      return { label, keys: [`Arrow${label}`, "wdsa"[side]], run: () => game.slide(() => side) };
    }),
    { label: "Next pawn", keys: [" ", "n"], run: () => game.select((pawn) => pawn + 1) },
  ];
  const others = [
    { label: "Hint", keys: ["h"], run: () => game.hint() },
    { label: "Undo move", keys: ["Backspace", "u"], run: () => game.undo(1) },
    { label: "Start again", keys: ["r"], run: () => game.undo(Infinity) },
  ];
  const selectedPawn = () => (game.position?.solved ? undefined : game.position?.pawns[game.selected]);

  /** A press on a pawn selects it. A swipe slides the selected pawn, and so does a tap in its row or column. */
  function press(from: Point, reach: number): Drag | undefined {
    const cell = cellAt(from);
    if (!isInside(cell, board) || game.position?.solved) return undefined;
    const places = game.position?.pawns.map(({ at }) => at) ?? game.places;
    const gaps = places.map((at) =>
      samePoint(at, cell) ? 0 : Math.hypot(at[0] + 0.5 - from[0], at[1] + 0.5 - from[1]),
    );
    const nearest = Math.min(...gaps);
    if (nearest <= reach) game.select(() => gaps.indexOf(nearest));
    return {
      scrolls: nearest > reach,
      end(to) {
        if (Math.hypot(to[0] - from[0], to[1] - from[1]) > SWIPE) game.slide(() => sideOf({ from, to }));
        else if (nearest > reach)
          game.slide((at) =>
            (at[0] === cell[0]) !== (at[1] === cell[1]) ? sideOf({ from: at, to: cell }) : undefined,
          );
      },
    };
  }

  return {
    ...boardOf(board),
    stepCount: 0,
    layers: [
      endpointsLayer(board),
      ...movesLayers(
        board,
        () => game.moves,
        () => (game.position?.solved ? game.moves.length : 0),
      ),
      {
        name: "slides",
        label: "Where it can slide",
        legend: [slideSign("Can slide here", "frontier")],
        draw(painter) {
          const pawn = selectedPawn();
          if (!pawn || !samePoint(pawn.at, game.places[game.selected])) return;
          for (const to of pawn.slides) {
            if (!to) continue;
            drawSlide(painter, { from: pawn.at, to }, "frontier", 0, 0.04);
            painter.disc(to, 0.11, "frontier");
          }
        },
      },
      {
        name: "current",
        label: "Selected pawn and hint",
        legend: [{ label: "Selected", swatch: (painter) => painter.outline([0, 0], "current") }],
        draw(painter) {
          const { advice, hintLevel, places, position } = game;
          if (selectedPawn()) painter.outline(places[game.selected], "current");
          if (advice && hintLevel > 0) painter.disc(advice.from, 0.5, "solution");
          if (advice && hintLevel > 1) drawSlide(painter, advice, "solution", 0, 0.075);
          const cheered = position?.solved ? places.slice(0, board.foxes) : [];
          for (const at of cheered) if (board.goals.some((goal) => samePoint(goal, at))) drawCheer(painter, at);
        },
      },
      pawnsLayer(board, () => game.places),
    ],
    explain: () => ({ sentence: game.verdict(best) || aimOf(board, best) }),
    press,
    key: actionKeys([...steering, ...others]),
    panel() {
      const { moves, mostMoves, hints, outlook } = game;
      return html`<p>
          Your moves: <b>${moves.length}</b>${mostMoves === undefined ? "" : ` of at most ${mostMoves}`}.
          Optimal: <b>${best ?? (result ? "unknown" : "…")}</b>.
          ${hints > 0 ? html`Hints: <b>${hints}</b>.` : nothing}
          ${outlook === "lost" || outlook === "too far" ? html`<b class="warning">It cannot be solved from here.</b>` : nothing}
        </p>
        ${actionRow(others)}
        <details><summary>Keys and buttons</summary>
          ${actionRow(steering)}
          <p class="note">Select a pawn and tap where it should go, or use the arrow keys. Space selects the next pawn, U undoes, H hints, R starts again.</p>
        </details>`;
    },
  };
}
