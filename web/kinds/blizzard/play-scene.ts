/** Walking the valley yourself, or checking a route found elsewhere. */

import { html } from "lit";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Scene } from "../../contract/scene.ts";
import { actionKeys, actionRow } from "../../scene/hand-play.ts";
import { copyButton } from "./controls.ts";
import { drawClock, drawValley, drawWalk, VALLEY_LEGEND } from "./drawing.ts";
import { Expedition } from "./expedition.ts";
import { goalOf } from "./route-scene.ts";
import { legsOf, type ValleySituation } from "./valley.ts";

const MOVES: { label: string; keys: string[]; step: Point }[] = [
  { label: "West", keys: ["ArrowLeft", "a"], step: [-1, 0] },
  { label: "North", keys: ["ArrowUp", "w"], step: [0, -1] },
  { label: "South", keys: ["ArrowDown", "s"], step: [0, 1] },
  { label: "East", keys: ["ArrowRight", "d"], step: [1, 0] },
  { label: "Wait", keys: [" ", "."], step: [0, 0] },
];

function drawSafe({ context, palette, scale }: Painter, [x, y]: Point): void {
  context.strokeStyle = palette.css.frontier;
  context.lineWidth = Math.max(0.07, 1.5 / scale);
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, 0.46, 0, 2 * Math.PI);
  context.stroke();
}

export function playScene(situation: ValleySituation): Scene {
  const { board, result } = situation;
  const expedition = Expedition.of(situation);
  const legs = legsOf(situation);
  const actions = [
    ...MOVES.map(({ label, keys, step }) => ({ label, keys, run: () => expedition.move(...step) })),
    { label: "Undo", keys: ["Backspace", "u"], run: () => expedition.undo() },
    { label: "Hint", keys: ["h"], run: () => expedition.askForHint() },
    { label: "Start again", keys: ["r"], run: () => expedition.follow("") },
  ];
  const type = (event: Event) => {
    expedition.draft = (event.target as HTMLTextAreaElement).value;
  };

  return {
    size: board,
    stepCount: 0,
    legend: [
      ...VALLEY_LEGEND,
      { label: "Safe next", swatch: (painter) => drawSafe(painter, [0, 0]) },
      { label: "Hit", swatch: (painter) => painter.fault([0, 0]) },
    ],
    draw(painter) {
      const { path, minute, walk, hint } = expedition;
      drawValley(painter, board, minute);
      drawWalk(painter, board, path, minute);
      drawClock(painter, board, `Minute ${path.length - 1}`);
      if (!walk || minute < path.length - 1) return;
      if (walk.fault) painter.fault(walk.fault);
      if (walk.ending !== "hit") for (const cell of walk.safe) drawSafe(painter, cell);
      if (hint) painter.outline(hint, "solution");
    },
    explain: () => ({ sentence: expedition.verdict }),
    // A tap on the walker waits, and one near it steps that way. Further off, a press pans the board.
    press([atX, atY]) {
      const [x, y] = expedition.path[expedition.path.length - 1];
      const [dx, dy] = [atX - x - 0.5, atY - y - 0.5];
      const distance = Math.max(Math.abs(dx), Math.abs(dy));
      if (distance > 2.5) return undefined;
      if (distance < 0.5) expedition.move(0, 0);
      else if (Math.abs(dx) === distance) expedition.move(Math.sign(dx), 0);
      else expedition.move(0, Math.sign(dy));
      return {};
    },
    key: actionKeys(actions),
    panel() {
      const minute = expedition.path.length - 1;
      const leg = Math.min(legs - 1, expedition.walk?.legsDone ?? 0);
      return html`<p>
          Your time: <b>${minute}</b>. Best: <b>${result ? (result.answer ?? "none") : "…"}</b>.
          ${legs > 1 ? `Leg ${leg + 1} of ${legs}, to the ${goalOf(leg)}.` : ""}
        </p>
        ${actionRow(actions.slice(0, MOVES.length))} ${actionRow(actions.slice(MOVES.length))}
        <p class="note">Tap beside the walker, or use the arrow keys. Space waits, U undoes, H hints.</p>
        <label>Your own route <textarea class="mono" rows="2" placeholder="v>.>v or SE.ES or 1,0 1,1 2,1" .value=${expedition.draft} @input=${type}></textarea></label>
        <div class="row">
          <button @click=${() => expedition.follow(expedition.draft)}>Check route</button> ${copyButton(situation, minute)}
        </div>`;
    },
  };
}
