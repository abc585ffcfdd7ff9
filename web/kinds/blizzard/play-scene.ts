/** Walking the valley yourself, or checking a route found elsewhere. */

import { html } from "lit";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import { actionKeys, actionRow } from "../../scene/hand-play.ts";
import { plural } from "../../scene/wording.ts";
import { copyButton } from "./controls.ts";
import { Expedition } from "./expedition.ts";
import { drawValley } from "./ground.ts";
import { valleyLayers } from "./layers.ts";
import { goalOf, legsOf, type ValleySituation } from "./valley.ts";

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
  const { board, result, host } = situation;
  const expedition = Expedition.of(situation);
  const legs = legsOf(situation);
  const actions = [
    ...MOVES.map(({ label, keys, step }) => ({ label, keys, run: () => expedition.move(...step) })),
    { label: "Undo move", keys: ["Backspace", "u"], run: () => expedition.undo() },
    { label: "Hint", keys: ["h"], run: () => expedition.askForHint() },
    { label: "Start again", keys: ["r"], run: () => expedition.restart() },
  ];
  /** The walk, once its last move has glided to its end. */
  const atRest = () => (expedition.minute < expedition.path.length - 1 ? undefined : expedition.walk);
  const safe: Layer = {
    name: "safe",
    label: "Safe cells",
    legend: [{ label: "Safe next minute", swatch: (painter) => drawSafe(painter, [0, 0]) }],
    draw(painter) {
      const walk = atRest();
      if (walk?.ending === "walking") for (const cell of walk.safe) drawSafe(painter, cell);
    },
  };
  const advice: Layer = {
    name: "advice",
    label: "Hints and collisions",
    draw(painter) {
      const fault = atRest()?.fault;
      if (fault) painter.fault(fault);
      if (expedition.hint) painter.outline(expedition.hint, "solution");
    },
  };
  const check = ({ target }: Event) =>
    expedition.follow((target as Element).closest("details")?.querySelector("textarea")?.value ?? "");
  const keepDraft = ({ target }: Event) => host.keep({ draft: (target as HTMLTextAreaElement).value || undefined });

  return {
    size: board,
    stepCount: 0,
    legend: [],
    layers: [...valleyLayers(board, [], () => expedition), safe, advice],
    draw: (painter) => drawValley(painter, board, expedition.minute),
    explain: () => ({ sentence: expedition.verdict }),
    // A tap on the walker waits, and one near it steps that way. Further off, a press pans the board.
    press([atX, atY], reach) {
      const [x, y] = expedition.path[expedition.path.length - 1];
      const [dx, dy] = [atX - x - 0.5, atY - y - 0.5];
      const distance = Math.max(Math.abs(dx), Math.abs(dy));
      if (distance > Math.max(2.5, 3 * reach)) return undefined;
      const step: Point = distance < 0.5 ? [0, 0] : Math.abs(dx) === distance ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
      return {
        scrolls: true,
        end([toX, toY]) {
          if (Math.hypot(toX - atX, toY - atY) <= Math.max(0.5, reach)) expedition.move(...step);
        },
      };
    },
    key: actionKeys(actions),
    panel() {
      const [minute, { hints }] = [expedition.path.length - 1, expedition];
      const leg = Math.min(legs - 1, expedition.walk?.legsDone ?? 0);
      return html`<p>
          Your time: <b>${minute}</b>${hints ? `, with ${plural(hints, "hint")}` : ""}.
          Optimal: <b>${result ? (result.answer ?? (result.status === "limit" ? "unknown" : "none")) : "…"}</b>.
          ${legs > 1 ? `Trip ${leg + 1} of ${legs}, to the ${goalOf(leg)}.` : ""}
        </p>
        ${actionRow(actions.slice(0, MOVES.length))} ${actionRow(actions.slice(MOVES.length))}
        <p class="note">Tap beside the walker, or use the arrow keys. Space waits, U undoes a move, and H gives a hint.</p>
        <details ?open=${host.progress.draft}>
          <summary>Check a route</summary>
          <label>Your own route <textarea class="mono" rows="2" placeholder="v>.>v or SE.ES or 1,0 1,1 2,1" .value=${host.progress.draft ?? ""} @change=${keepDraft}></textarea></label>
          <div class="row">
            <button @click=${check}>Check route</button> ${copyButton(situation, minute)}
          </div>
        </details>`;
    },
  };
}
