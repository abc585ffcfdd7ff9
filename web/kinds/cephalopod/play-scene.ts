/** Playing a game by hand, with each move's share of the sum: this traces a wrong total to its cause. */
import { html } from "lit";
import type { CephalopodPlay } from "../../../wasm/api/kinds/cephalopod.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Situation } from "../../contract/host.ts";
import type { Scene } from "../../contract/scene.ts";
import { actionKeys, actionRow } from "../../scene/hand-play.ts";
import { place, plural } from "../../scene/wording.ts";
import { type Board, cellAt, nameOf, pointOf, write } from "./board.ts";
import { drawBoard, drawCapture, drawDie, drawTray, label, markCell, roundedBox } from "./dice.ts";
import { Game } from "./game.ts";
import { drawRules } from "./rules.ts";

/** A cell has up to 11 moves. They stand in `choices`, where the rules are until one is chosen. */
const WIDE = {
  size: { width: 7.6, height: 3.6 },
  choices: { x: 3.3, y: 0, width: 4.3, height: 3.6 },
  notes: [
    [1.5, 3.22],
    [1.5, 3.48],
  ] satisfies Point[],
};
const NARROW = {
  size: { width: 5.7, height: 5.2 },
  choices: { x: 0, y: 3.15, width: 5.7, height: 2.05 },
  notes: [
    [4.35, 1.25],
    [4.35, 1.7],
  ] satisfies Point[],
};
const SMALL_TEXT = 0.125;

/** Undefined until every share is known. */
function sumOf(plays: CephalopodPlay[]): number | undefined {
  return plays[0]?.share === undefined ? undefined : plays.reduce((sum, { share = 0 }) => sum + share, 0) % 2 ** 30;
}

/** "(1, 1) captures above, left". */
function describeMove({ cell, captured }: CephalopodPlay): string {
  const sides = captured.map(([x, y]) =>
    x === cell[0] ? (y < cell[1] ? "above" : "below") : x < cell[0] ? "left" : "right",
  );
  return `${place(cell)} ${sides.length ? `captures ${sides.join(", ")}` : "gets a 1"}`;
}

/** In as many columns as makes them largest. */
function slotsFor(plays: CephalopodPlay[], { x, y, width, height }: typeof WIDE.choices) {
  const sideWith = (columns: number) =>
    Math.min(1.5, width / columns - 0.1, height / Math.ceil(plays.length / columns) - 0.25);
  const columns = [1, 2, 3, 4, 5, 6].reduce((best, each) => (sideWith(each) > sideWith(best) + 0.01 ? each : best));
  const [side, pitch] = [sideWith(columns), width / columns];
  return plays.map((play, i) => {
    const at: Point = [x + (i % columns) * pitch + (pitch - side) / 2, y + Math.floor(i / columns) * (side + 0.25)];
    return { play, side, at, pitch };
  });
}

export function playScene(situation: Situation<Board, "cephalopod">): Scene {
  const { host, narrow } = situation;
  const [game, { size, choices, notes }] = [new Game(situation), narrow ? NARROW : WIDE];
  let chosen = { cell: -1, position: game.here };
  const chosenCell = () => (chosen.position === game.here ? chosen.cell : -1);
  const playsAt = (cell: number) => game.here.plays?.filter((play) => cellAt(play.cell) === cell) ?? [];
  const slots = () => slotsFor(playsAt(chosenCell()), choices);
  const eachOpen = (visit: (at: Point, plays: CephalopodPlay[]) => void) => {
    for (let cell = 0; cell < 9; cell++) if (playsAt(cell).length > 0) visit(pointOf(cell), playsAt(cell));
  };
  const actions = [
    { label: "Undo move", keys: ["Backspace", "u"], run: () => game.undo(1) },
    { label: "Start again", keys: ["r"], run: () => game.undo(Infinity) },
    { label: "Copy this position", keys: [], run: () => host.copy(write(game.here.board)) },
  ];

  /** Each empty cell shows, faintly, the die that it would get. */
  function drawMoves(painter: Painter): void {
    eachOpen(([x, y], plays) => {
      const [{ cell, cells, captured }] = plays;
      if (plays.length > 1) label(painter, `${plays.length} moves`, [x + 0.5, y + 0.45], { size: 0.17, bold: true });
      else {
        drawCapture(painter, cell, captured, [0, 0], 3);
        painter.context.globalAlpha = 0.75;
        drawDie(painter, cells[cellAt(cell)], [x + 0.3, y + 0.27], 0.4);
        painter.context.globalAlpha = 1;
      }
    });
  }

  function drawChoices(painter: Painter): void {
    if (chosenCell() < 0) return;
    roundedBox(painter, pointOf(chosenCell()), 1, undefined, "current", 0.05);
    for (const { play, side, at } of slots()) {
      drawBoard(painter, play.cells, at, side);
      markCell(painter, play.cell, at, side);
    }
  }

  function drawShares(painter: Painter): void {
    const style = { size: SMALL_TEXT, halo: true };
    eachOpen(([x, y], plays) => label(painter, String(sumOf(plays) ?? ""), [x + 0.5, y + 0.8], style));
    // Where nine digits do not fit under a move, the list beside the board has them.
    for (const { play, side, at } of slots().filter(({ pitch }) => pitch >= 1))
      label(painter, String(play.share ?? ""), [at[0] + side / 2, at[1] + side + 0.12], style);
  }

  function sentence(): string {
    const { last, plays, board } = game.here;
    if (plays?.length === 0)
      return `The game is over. Read as a number, its board adds ${nameOf(board.cells)} to the sum.`;
    if (chosenCell() >= 0)
      return `${plural(slots().length, "move")} on ${place(pointOf(chosenCell()))}. Pick one to play it.`;
    if (host.challenge && !last)
      return `Your aim: add up the final boards of all the games from here, with ${plural(board.depth, "move")} left. Pick a cell to try a move.`;
    return last
      ? `${describeMove(last)}. Pick another empty cell.`
      : "Pick an empty cell. The new die captures two or more neighbours that add up to 6 or less. If it cannot, it shows a 1.";
  }

  return {
    size,
    stepCount: 0,
    legend: [],
    draw(painter) {
      const { cells, depth } = game.here.board;
      drawTray(painter, cells);
      label(painter, `${plural(depth, "move")} left`, notes[0], { size: 0.17, bold: true });
      label(painter, `reads ${nameOf(cells)}`, notes[1], { size: 0.17, colour: "muted" });
    },
    layers: [
      {
        name: "rules",
        label: "How a capture works",
        draw(painter) {
          const { x, y, width, height } = choices;
          if (chosenCell() < 0)
            drawRules(painter, { x: x + width / 2 - 1.9, y: y + height / 2 - 0.65, width: 3.8, height }, 0.19);
        },
      },
      { name: "moves", label: "What each cell would get", draw: drawMoves },
      { name: "shares", label: "Each move's share of the sum", draw: drawShares },
      { name: "current", label: "The chosen cell's moves", draw: drawChoices },
    ],
    explain: () => ({ sentence: sentence() }),
    press(at) {
      const plays = playsAt(cellAt(at));
      const slot = slots().find(({ at: corner, side }) =>
        at.every((each, axis) => Math.abs(each - corner[axis] - side / 2) <= side / 2 + 0.06),
      );
      if (!slot && plays.length === 0) return undefined;
      return {
        scrolls: true,
        end() {
          if (slot || plays.length === 1) game.make(slot?.play ?? plays[0]);
          else chosen = { cell: cellAt(at), position: game.here };
          host.say("");
        },
      };
    },
    key: actionKeys(actions),
    panel() {
      const { plays = [] } = game.here;
      const sum = sumOf(plays);
      return html`<p ?hidden=${sum === undefined}>The games from here add up to ${sum}, modulo 2^30.</p>
        ${actionRow(actions)}
        <details ?hidden=${plays.length === 0}><summary>All ${plural(plays.length, "move")}</summary>
          <table>
            <tr><th>Move</th><th ?hidden=${host.challenge}>Share</th></tr>
            ${plays.map(
              (play) => html`<tr class=${cellAt(play.cell) === chosenCell() ? "current" : ""}>
                <td><button @click=${() => game.make(play)}>${describeMove(play)}</button></td>
                <td class="mono" ?hidden=${host.challenge}>${play.share ?? "…"}</td>
              </tr>`,
            )}
          </table>
        </details>`;
    },
  };
}
