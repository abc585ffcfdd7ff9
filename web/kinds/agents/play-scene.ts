/** The stealth puzzle: the reader moves the one agent past the guards. */
import { html } from "lit";
import { numberOf } from "../../canvas/cells.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import { actionKeys, actionRow } from "../../scene/hand-play.ts";
import { drawSafe, MOVES, stepPress } from "../../scene/walking.ts";
import { plural } from "../../scene/wording.ts";
import type { AgentsSituation } from "./board.ts";
import { groundOf } from "./drawing.ts";
import { boardLayers } from "./layers.ts";
import { Stealth } from "./stealth.ts";
import { placeOn } from "./tracks.ts";

export function scene(situation: AgentsSituation): Scene {
  const { board, result } = situation;
  const game = Stealth.of(situation);
  const actions = [
    ...MOVES.map(({ label, keys, step }) => ({ label, keys, run: () => game.move(step) })),
    { label: "Undo move", keys: ["Backspace", "u"], run: () => game.undo() },
    { label: "Hint", keys: ["h"], run: () => game.askForHint() },
    { label: "Start again", keys: ["r"], run: () => game.restart() },
  ];
  const moment = () => ({ tracks: [game.path.map((cell) => numberOf(board, cell))], time: game.time });
  const safe: Layer = {
    name: "safe",
    label: "Safe cells",
    legend: [{ label: "Safe next", swatch: (painter) => drawSafe(painter, [0, 0]) }],
    draw(painter) {
      if (game.isAtRest && game.attempt?.ending === "walking")
        for (const cell of game.attempt.safe) drawSafe(painter, cell);
    },
  };
  const advice: Layer = {
    name: "advice",
    label: "Hints and captures",
    draw(painter) {
      if (game.isAtRest && game.attempt?.ending === "caught")
        painter.fault(placeOn(board, moment().tracks[0], game.time));
      if (game.hint) painter.outline(game.hint, "solution");
    },
  };

  return {
    size: board,
    stepCount: 0,
    legend: [],
    draw: groundOf(board),
    layers: [...boardLayers(board, moment, safe), advice],
    explain: () => ({ sentence: game.verdict }),
    press: (at, reach) => stepPress(game.path[game.path.length - 1], at, reach, (step) => game.move(step)),
    key: actionKeys(actions),
    panel: () => html`<p>
        Your time: <b>${game.path.length - 1}</b>${game.hints ? `, with ${plural(game.hints, "hint")}` : ""}.
        Best: <b>${result ? (result.answer ?? (result.status === "limit" ? "not known" : "none")) : "…"}</b>.
      </p>
      ${actionRow(actions.slice(0, MOVES.length))} ${actionRow(actions.slice(MOVES.length))}
      <p class="note">Tap beside the agent, or use the arrow keys. Space waits, U undoes a move, and H gives a hint.</p>`,
  };
}
