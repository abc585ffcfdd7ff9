/** The path, move by move: as the rules draw it, or else as a walk across the grid. */
import { html } from "lit";
import { glide } from "../../canvas/motion.ts";
import type { Scene } from "../../contract/scene.ts";
import { amount, plural } from "../../scene/wording.ts";
import type { PuzzleSituation } from "./board.ts";
import { PATH_SIGN, tiesLayer } from "./layers.ts";
import { nameOf } from "./naming.ts";
import { drawRoute, Picture, routeOf } from "./picture.ts";

export function solutionScene({ board, result, host }: PuzzleSituation): Scene {
  const { path = [], costs = [], cells = [], drawings = [] } = result?.solution ?? {};
  const [picture, moves, isDrawn] = [
    new Picture(board, drawings[0]),
    Math.max(0, path.length - 1),
    drawings.length > 0,
  ];
  const route = isDrawn || cells.includes(null) ? [] : routeOf(cells);
  const frameAt = (step: number) => picture.cellsOf(drawings[Math.min(Math.floor(step), drawings.length - 1)]);
  const walkerAt = (step: number) => glide(route[Math.floor(step)], route[Math.ceil(step)], step % 1);
  const copy = () => host.copy(path.map((state) => JSON.stringify(state)).join("\n"));
  return {
    size: picture.size,
    stepCount: moves,
    stepName: "Move",
    stepsPerSecond: Math.max(isDrawn ? 2.5 : 5, moves / 20),
    legend: [],
    draw: (painter, step) => picture.drawGround(painter, frameAt(step)),
    layers: [
      tiesLayer(result?.solution, 0),
      {
        name: "path",
        label: "Path",
        legend: route.length > 0 ? PATH_SIGN : [],
        draw(painter, step) {
          if (route.length === 0) return;
          painter.line(route, "solution", painter.atLeast(0.04, 1), 0.08);
          drawRoute(painter, [...route.slice(0, Math.floor(step) + 1), walkerAt(Math.min(step, moves))]);
        },
      },
      {
        name: "symbols",
        label: "Symbols",
        draw: (painter, step) =>
          picture.drawSymbols(painter, frameAt(step), board.mentions("draw") ? frameAt(step + 1) : undefined, step % 1),
      },
      {
        name: "current",
        label: "Current state",
        draw(painter, step) {
          if (route.length === 0) return;
          painter.disc(walkerAt(Math.min(step, moves)), painter.atLeast(0.26, 5), "floor");
          painter.disc(walkerAt(Math.min(step, moves)), painter.atLeast(0.2, 4), "current");
        },
      },
    ],
    explain(step) {
      if (step >= path.length) return { sentence: "" };
      const state = isDrawn && typeof path[0] === "string" ? "" : `: ${nameOf(path[step], result?.shown)}`;
      if (step === 0) return { sentence: `The start${state}. The goal is ${plural(moves, "move")} away.` };
      const ending = step === moves ? " That is the goal." : "";
      return { sentence: `Move ${step}${state}, at a cost so far of ${amount(costs[step])}.${ending}` };
    },
    panel: () => (moves > 0 ? html`<div class="row"><button @click=${copy}>Copy the path</button></div>` : undefined),
  };
}
