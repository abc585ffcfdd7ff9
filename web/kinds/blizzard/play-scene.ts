/** Walking the valley yourself, or checking a route found elsewhere. */

import { html } from "lit";
import type { Layer, Scene } from "../../contract/scene.ts";
import { actionKeys, actionRow } from "../../scene/hand-play.ts";
import { drawSafe, MOVES, stepPress } from "../../scene/walking.ts";
import { plural } from "../../scene/wording.ts";
import { copyButton } from "./controls.ts";
import { Expedition } from "./expedition.ts";
import { drawValley } from "./ground.ts";
import { valleyLayers } from "./layers.ts";
import { goalOf, legsOf, type ValleySituation } from "./valley.ts";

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
    press: (at, reach) =>
      stepPress(expedition.path[expedition.path.length - 1], at, reach, (step) => expedition.move(...step)),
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
