/** Playing a game by hand, with each move's share of the sum: the way to follow a wrong total to its cause. */
import { html } from "lit";
import type { CephalopodPlay } from "../../../wasm/api/kinds/cephalopod.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Situation } from "../../contract/host.ts";
import type { Scene } from "../../contract/scene.ts";
import { place, plural } from "../../scene/wording.ts";
import { type Board, cellAt, parse, pointOf, write } from "./board.ts";
import { drawBoard, drawDie, roundedBox } from "./dice.ts";

const CHOICES_LEFT = 3.25;

interface Position {
  board: Board;
  /** Absent until the core has answered. */
  plays?: CephalopodPlay[];
  hash?: number;
}

/** Undefined until every share is known. */
function sumOf(plays: CephalopodPlay[]): number | undefined {
  return plays[0]?.share === undefined ? undefined : plays.reduce((sum, { share = 0 }) => sum + share, 0) % 2 ** 30;
}

/** "(1, 1) takes N E". */
function wordsFor({ cell, captured }: CephalopodPlay): string {
  const sides = captured.map(([x, y]) => (x === cell[0] ? (y < cell[1] ? "N" : "S") : x < cell[0] ? "W" : "E"));
  return `${place(cell)} ${sides.length ? `takes ${sides.join(" ")}` : "gets a 1"}`;
}

/** A cell's moves stand in a square grid to the right of the board. */
function slotsFor(plays: CephalopodPlay[]) {
  const across = Math.max(2, Math.ceil(Math.sqrt(plays.length)));
  const pitch = 3 / across;
  return plays.map((play, i) => ({
    play,
    pitch,
    x: CHOICES_LEFT + (i % across) * pitch,
    y: Math.floor(i / across) * pitch,
  }));
}

export function playScene({ board, host, signal }: Situation<Board, "cephalopod">): Scene {
  const trail: Position[] = [];
  let chosen = -1;
  const here = () => trail[trail.length - 1];
  const playsAt = (cell: number) => here().plays?.filter((play) => cellAt(play.cell) === cell) ?? [];

  async function enter(position: Position): Promise<void> {
    trail.push(position);
    // The moves come at once, and their shares may take a second.
    for (const shares of host.challenge ? [false] : [false, true]) {
      const reply = await host.ask("plays", { shares }, { text: write(position.board), signal });
      if (reply.status === "limit") return host.say(reply.reason);
      Object.assign(position, { plays: reply.plays, hash: reply.hash });
      host.refresh();
    }
  }
  function choose(cell: number, sentence: string): void {
    chosen = cell;
    host.say(sentence);
    host.refresh();
  }
  function make(play: CephalopodPlay): void {
    enter({ board: parse(play.text) }).catch(host.fail);
    choose(-1, `${wordsFor(play)}.`);
  }
  function undo(): boolean {
    if (trail.length < 2) return false;
    trail.pop();
    choose(-1, "Took the move back.");
    return true;
  }
  enter({ board: { ...board, comments: [] } }).catch(host.fail);

  function drawChoices(painter: Painter): void {
    for (const { play, pitch, x, y } of slotsFor(playsAt(chosen))) {
      const side = pitch * 0.76;
      drawBoard(painter, play.cells, [x + pitch * 0.12, y], side);
      painter.text(String(play.share ?? ""), [x + pitch / 2 - 0.5, y + pitch * 0.87 - 0.5], { size: pitch * 0.14 });
      for (const from of play.captured) {
        const along = (part: number) => from.map((at, axis) => at + part * (play.cell[axis] - at)) as Point;
        painter.arrow(along(0.36), along(0.75), "current", 0.045);
      }
    }
  }

  function status(): string {
    const { board, plays, hash } = here();
    if (plays?.length === 0) return `The game is over. Its hash is ${hash}.`;
    const sum = sumOf(plays ?? []);
    return `${plural(board.depth, "move")} left.${sum === undefined ? "" : ` The games from here add up to ${sum}.`}`;
  }

  return {
    size: { width: CHOICES_LEFT + 3, height: 3 },
    stepCount: 0,
    legend: [{ label: "Chosen cell", swatch: (painter) => painter.outline([0, 0], "current") }],
    draw(painter) {
      roundedBox(painter, [0, 0], 3, "floor", "line");
      for (const [cell, pips] of here().board.cells.entries()) {
        const [[x, y], plays] = [pointOf(cell), playsAt(cell)];
        drawDie(painter, pips, [x, y]);
        if (plays.length === 0 || cell === chosen) continue;
        painter.text(plural(plays.length, "move"), [x, y - 0.1], { size: 0.17, colour: "muted" });
        painter.text(String(sumOf(plays) ?? ""), [x, y + 0.12], { size: 0.125 });
      }
      if (chosen >= 0) roundedBox(painter, pointOf(chosen), 1, undefined, "current", 0.05);
      else
        painter.text(here().plays?.length === 0 ? "Game over" : "Pick an empty cell", [4.25, 1], {
          size: 0.24,
          colour: "muted",
        });
      drawChoices(painter);
    },
    press(at) {
      const [cell, [x, y]] = [cellAt(at), at];
      const plays = playsAt(cell);
      const slot = slotsFor(playsAt(chosen)).find((each) =>
        [x - each.x, y - each.y].every((gap) => gap >= 0 && gap < each.pitch),
      );
      if (slot) make(slot.play);
      else if (cell === chosen && plays.length === 1) make(plays[0]);
      else if (plays.length > 0)
        choose(cell, `${plural(plays.length, "move")} on ${place(pointOf(cell))}. Pick one to play it.`);
      else return undefined;
      return {};
    },
    key: (key) => key === "Backspace" && undo(),
    panel: () => html`
      <p>${status()}</p>
      <div class="row">
        <button ?disabled=${trail.length < 2} @click=${undo}>Undo move</button>
        <button @click=${() => host.copy(write(here().board))}>Copy this position</button>
      </div>
      <table ?hidden=${!here().plays?.length}>
        <tr><th>Move</th><th ?hidden=${host.challenge}>Share</th></tr>
        ${here().plays?.map(
          (play) => html`<tr class=${cellAt(play.cell) === chosen ? "current" : ""}>
            <td><button @click=${() => make(play)}>${wordsFor(play)}</button></td>
            <td class="mono" ?hidden=${host.challenge}>${play.share ?? "…"}</td>
          </tr>`,
        )}
      </table>`,
  };
}
