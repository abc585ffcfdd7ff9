/** Playing by hand. The rules list the moves; a key, a tap or a drag picks the one that it fits best. */
import { html, nothing } from "lit";
import type { PuzzlePosition } from "../../../wasm/api/kinds/puzzle.ts";
import type { Point } from "../../../wasm/api/types.ts";
import { cellAt, isInside, samePoint } from "../../canvas/cells.ts";
import type { Drag, Scene } from "../../contract/scene.ts";
import { actionKeys, actionRow, Turns } from "../../scene/hand-play.ts";
import { amount, plural } from "../../scene/wording.ts";
import type { PuzzleSituation } from "./board.ts";
import { nameOf } from "./naming.ts";
import { drawRoute, type Glide, Picture, routeOf } from "./picture.ts";

const ARROWS: [string, Point][] = [
  ["ArrowUp", [0, -1]],
  ["ArrowRight", [1, 0]],
  ["ArrowDown", [0, 1]],
  ["ArrowLeft", [-1, 0]],
];
/** In cells; a shorter drag is a tap. */
const SWIPE = 0.45;
const MOST_LISTED = 40;

type Motion = Omit<Glide, "symbol">;

const shiftOf = ({ from, to }: Motion): Point => [to[0] - from[0], to[1] - from[1]];

/** How far a motion is from a shift; Infinity if it goes in another direction. */
function misfit(motion: Motion, [x, y]: Point): number {
  const [across, down] = shiftOf(motion);
  const isAlong = across * x + down * y > 0.8 * Math.hypot(across, down) * Math.hypot(x, y);
  return isAlong ? Math.hypot(across - x, down - y) : Infinity;
}

export function playScene({ board, result, host, signal }: PuzzleSituation): Scene {
  const [turns, picture] = [new Turns(host), new Picture(board, result?.solution?.drawings?.[0])];
  let played = (host.progress.played ?? "").split(" ").filter(Boolean);
  let position: Extract<PuzzlePosition, { solved: boolean }> | undefined;
  /** For each move: how the state's cell moves, and how the pieces move. */
  let motions: { walked: Motion[]; pieces: Motion[] }[] = [];
  let hinted: number | undefined;

  async function reach(moves: string[]): Promise<void> {
    const reply = await host.ask("play", { played: moves.join(" ") }, { signal });
    if (reply.status === "limit") throw new Error(reply.reason);
    const [from, drawing] = [reply.played.cells?.at(-1), reply.played.drawings?.at(-1)];
    motions = reply.moves.path.map((_, move) => {
      const [to, next] = [reply.moves.cells?.[move], reply.moves.drawings?.[move]];
      const walked = from && to ? [{ from, to }] : [];
      return { walked, pieces: next ? picture.glides(picture.cellsOf(drawing), picture.cellsOf(next)) : walked };
    });
    if (moves.length > played.length) turns.startGlide();
    const isNew = String(moves) !== String(played);
    [position, played, hinted] = [reply, moves, undefined];
    if (isNew) host.keep({ played: moves.join(" ") || undefined });
    if (isNew) host.say("");
  }
  if (result) turns.take(() => reach(played));

  /** Makes the move with the lowest score, unless that is Infinity. */
  const move = (scoreOf: (move: (typeof motions)[number], index: number) => number) =>
    turns.take(async () => {
      const scores = motions.map(scoreOf);
      const best = scores.indexOf(Math.min(...scores));
      if (scores[best] < Infinity) await reach([...played, String(best)]);
    });
  const least = (each: Motion[], scoreOf: (motion: Motion) => number) => Math.min(...each.map(scoreOf));

  async function hint(): Promise<void> {
    const advice = await host.ask("advise", { played: played.join(" "), algorithm: result?.algorithm }, { signal });
    if (!advice.solution)
      return host.say(advice.status === "unsolvable" ? "No goal can be reached from here." : advice.reason);
    hinted = position?.moves.path.findIndex((state) => String(state) === String(advice.solution.path[1]));
    host.say(`From here, the goal costs ${amount(advice.answer)} more.`);
  }

  const actions = [
    { label: "Hint", keys: ["h"], run: () => turns.take(hint) },
    { label: "Undo move", keys: ["Backspace", "u"], run: () => turns.take(() => reach(played.slice(0, -1))) },
    { label: "Start again", keys: ["r"], run: () => turns.take(() => reach([])) },
  ];
  const steering = ARROWS.map(([key, shift]) => ({
    label: key,
    keys: [key],
    run: () => move(({ walked }) => least(walked, (motion) => misfit(motion, shift))),
  }));

  function press(at: Point): Drag | undefined {
    const cell = cellAt(at);
    if (!isInside(cell, picture.size)) return undefined;
    const isHeld = ({ from }: Motion) => samePoint(from, cell);
    return {
      scrolls: !motions.some(({ pieces }) => pieces.some(isHeld)),
      end([x, y]) {
        const shift: Point = [x - at[0], y - at[1]];
        const dragged = (motion: Motion) => (isHeld(motion) ? misfit(motion, shift) : Infinity);
        const tapped = (motion: Motion) =>
          Math.hypot(...shiftOf(motion)) + (isHeld(motion) ? 100 : samePoint(motion.to, cell) ? 0 : Infinity);
        move(({ pieces }) => least(pieces, Math.hypot(...shift) > SWIPE ? dragged : tapped));
      },
    };
  }

  const drawings = () =>
    (position?.played.drawings?.length === position?.played.path.length && position?.played.drawings) || [];
  const cost = () => amount(position?.played.costs.at(-1) ?? 0);
  const best = result?.status === "solved" && result.optimal ? amount(result.answer) : undefined;
  return {
    size: picture.size,
    stepCount: 0,
    legend: [],
    draw: (painter) => picture.drawGround(painter, picture.cellsOf(drawings().at(-1))),
    layers: [
      {
        name: "path",
        label: "Your path",
        draw: (painter) => drawRoute(painter, drawings().length > 0 ? [] : routeOf(position?.played.cells ?? [])),
      },
      {
        name: "symbols",
        label: "Symbols",
        draw(painter) {
          const [before, now] = [drawings().at(-2), picture.cellsOf(drawings().at(-1))];
          if (before !== undefined && turns.glided < 1)
            picture.drawSymbols(painter, picture.cellsOf(before), now, turns.glided);
          else picture.drawSymbols(painter, now, board.mentions("draw") ? now : undefined);
        },
      },
      {
        name: "current",
        label: "Your state and its moves",
        legend: [{ label: "A move leads here", swatch: (painter) => painter.disc([0, 0], 0.25, "frontier") }],
        draw(painter) {
          const [cell, isDrawn] = [position?.played.cells?.at(-1), drawings().length > 0];
          if (cell && !isDrawn) painter.outline(cell, "current");
          for (const { pieces } of motions) {
            const reached = pieces.filter(({ to }) => !pieces.some(({ from }) => samePoint(from, to)));
            for (const { to } of reached) painter.disc(to, 0.12, "frontier");
          }
          for (const { from, to } of motions[hinted ?? -1]?.pieces ?? []) painter.arrow(from, to, "solution", 0.09);
        },
      },
    ],
    press,
    key: actionKeys([...steering, ...actions]),
    explain() {
      if (!position) return { sentence: "" };
      if (position.solved)
        return { sentence: `Solved at a cost of ${cost()}${cost() === best ? ", which is optimal" : ""}.` };
      if (motions.length === 0) return { sentence: "There is no legal move from here. Undo a move." };
      return {
        sentence: `Reach the goal${best ? `, at a cost of ${best} if you can` : ""}. Tap, drag or use the arrow keys.`,
      };
    },
    panel() {
      const { path = [], costs = [] } = position?.moves ?? {};
      const choice = (state: (typeof path)[number], index: number) =>
        html`<button class=${index === hinted ? "primary" : ""} @click=${() => move((_, each) => (each === index ? 0 : Infinity))}>${nameOf(state, result?.shown)} +${amount(costs[index])}</button>`;
      const isOnTheSpot = motions.some(({ pieces }) => pieces.every(({ from, to }) => samePoint(from, to)));
      return html`<p>${plural(played.length, "move")}, at a cost of <b>${cost()}</b>. ${best ? html`Optimal: <b>${best}</b>.` : nothing}</p>
        ${actionRow(actions)}
        <details ?open=${isOnTheSpot}><summary>Every move from here</summary>
          <div class="row">${path.slice(0, MOST_LISTED).map(choice)}</div>
        </details>`;
    },
  };
}
