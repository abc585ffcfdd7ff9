/** Why there is no path: the two regions, and the thinnest wall between them. */
import { html, nothing } from "lit";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { LegendEntry } from "../../contract/scene.ts";
import { place, plural } from "../../scene/wording.ts";
import type { PathSituation } from "./board.ts";
import type { Tinting } from "./ground.ts";
import { textOf, withGround } from "./layout-text.ts";
import { entries } from "./marks.ts";
import { rulesIn } from "./world.ts";

const MOST_LISTED = 6;

const tintsOf = ({ palette: { pixel } }: Painter) => [
  undefined,
  mix(pixel.floor, pixel.start, 0.25),
  mix(pixel.floor, pixel.goal, 0.25),
];

export class Barrier {
  readonly legend: LegendEntry[] = ["The start's side", "The goal's side"].map((label, side) => ({
    label,
    swatch: (painter) => painter.square([0, 0], cssOf(tintsOf(painter)[side + 1] ?? 0)),
  }));
  readonly #situation: PathSituation;
  #found: { walls: Point[]; sides: Uint8Array } | undefined;

  constructor(situation: PathSituation) {
    this.#situation = situation;
    const { host, options, text, signal } = situation;
    host.ask("barrier", rulesIn(options), { text, signal }).then((reply) => {
      if (reply.status === "limit") return;
      this.#found = reply;
      this.legend.push(...entries(reply.walls.length && { label: "Thinnest wall", swatch: (on) => on.fault([0, 0]) }));
      host.refresh();
    }, host.fail);
  }

  /** Undefined until the core has answered. */
  tinting(painter: Painter): Tinting | undefined {
    const { sides } = this.#found ?? {};
    return sides && { tints: tintsOf(painter), tintOf: (cell) => sides[cell] };
  }

  drawWalls(painter: Painter): void {
    for (const wall of this.#found?.walls ?? []) painter.fault(painter.place(wall));
  }

  readonly panel = () => {
    const { board, host } = this.#situation;
    const walls = this.#found?.walls;
    if (!walls?.length) return html``;
    const listed = walls.slice(0, MOST_LISTED).map(place).join(", ") + (walls.length > MOST_LISTED ? "…" : ".");
    const open = () => host.edit(textOf(withGround(board, walls, (old) => ({ ...old, wall: false }))));
    return html`<p><b>No path.</b> At its thinnest, the wall between start and goal is ${plural(walls.length, "cell")}: ${listed}</p>
      ${host.editable ? html`<div class="row"><button @click=${open}>Open the wall</button></div>` : nothing}`;
  };
}
