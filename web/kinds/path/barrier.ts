/** Why there is no path: the two regions, and the thinnest wall between them. */
import { html } from "lit";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { mix } from "../../canvas/palette.ts";
import type { LegendEntry } from "../../contract/scene.ts";
import { place, plural } from "../../scene/wording.ts";
import { type PathSituation, textOf } from "./board.ts";
import { drawGround } from "./ground.ts";

const MOST_LISTED = 6;

export const BARRIER_LEGEND: LegendEntry = { label: "Thinnest wall", swatch: (painter) => painter.fault([0, 0]) };

export class Barrier {
  readonly #situation: PathSituation;
  #found: { walls: Point[]; sides: Uint8Array } | undefined;

  constructor(situation: PathSituation) {
    this.#situation = situation;
    const { host, options, text, signal } = situation;
    host.ask("barrier", { diagonal: options.diagonal }, { text, signal }).then((reply) => {
      if (reply.status !== "limit") this.#found = reply;
      host.refresh();
    }, host.fail);
  }

  /** False until there is something to draw. */
  draw(painter: Painter): boolean {
    if (!this.#found) return false;
    const { walls, sides } = this.#found;
    const { floor, start, goal } = painter.palette.pixel;
    const tints = [floor, mix(floor, start, 0.25), mix(floor, goal, 0.3)];
    drawGround(painter, this.#situation.board, tints, (cell) => sides[cell]);
    for (const wall of walls) painter.fault(wall);
    return true;
  }

  readonly panel = () => {
    const { board, host } = this.#situation;
    const walls = this.#found?.walls;
    if (!walls?.length) return html``;
    const listed = walls.slice(0, MOST_LISTED).map(place).join(", ") + (walls.length > MOST_LISTED ? "…" : ".");
    const open = () => host.edit(textOf({ ...board, terrain: board.terrain.with(walls, ".") }));
    return html`<p><b>No path.</b> At its thinnest, the wall between start and goal is ${plural(walls.length, "cell")}: ${listed}</p>
      <div class="row"><button ?disabled=${!host.editable} @click=${open}>Open the wall</button></div>`;
  };
}
