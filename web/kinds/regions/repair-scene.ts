/** What a repair would change, shown before it is applied. */
import { html } from "lit";
import type { Repair } from "../../../wasm/api/kinds/regions.ts";
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Scene } from "../../contract/scene.ts";
import { plural } from "../../scene/wording.ts";
import type { MapSituation } from "./board.ts";
import { bareScene, pictureOf, tintEntry, WALL_ENTRY } from "./picture.ts";
import { verdictPanel } from "./verdict.ts";

const METHODS = { tunnels: "Dig tunnels", largest: "Keep the largest" };

let method: keyof typeof METHODS = "tunnels";

function drawToOpen(painter: Painter, cell: Point): void {
  painter.square(cell, "solution");
  painter.disc(cell, 0.18, "floor");
}

const drawToFill = (painter: Painter, cell: Point) => painter.cross(cell, "text");

function proposalText({ changed, tunnels, regions }: Repair): string {
  return tunnels.length
    ? `${plural(tunnels.length / 3, "tunnel")} through ${plural(changed.length, "wall")} would join every region.`
    : `Filling ${plural(changed.length, "cell")} would remove ${plural(regions - 1, "region")}.`;
}

export function repairScene(situation: MapSituation): Scene {
  const { board, host, options, signal } = situation;
  const picture = pictureOf(situation);
  if (!picture) return bareScene(board);
  const verdict = verdictPanel(situation);
  const isNeeded = picture.labelling.sizes.length > 1;
  let proposal: { repair: Repair; changes: Uint8Array } | undefined;
  let status = "";

  async function propose(asked: typeof method): Promise<void> {
    [method, proposal, status] = [asked, undefined, "Working out the repair."];
    const { neighbours, memoryLimitMb, timeLimitMs } = options;
    const reply = await host.ask("repair", { method, neighbours, memoryLimitMb, timeLimitMs }, { signal });
    if (asked !== method) return;
    if (reply.status === "limit") {
      status = reply.reason;
    } else {
      proposal = { repair: reply, changes: new Uint8Array(board.codes.length) };
      for (const cell of reply.changed) proposal.changes[cell] = 1;
      status = proposalText(reply);
    }
    host.refresh();
  }
  if (isNeeded) propose(method).catch(host.fail);

  const choices = () =>
    (Object.keys(METHODS) as (typeof method)[]).map(
      (name) =>
        html`<button aria-pressed=${name === method} @click=${() => propose(name).catch(host.fail)}>${METHODS[name]}</button>`,
    );
  const apply = () => proposal && host.edit(proposal.repair.text);

  return {
    size: board,
    stepCount: 0,
    legend: [
      WALL_ENTRY,
      tintEntry("Largest region", 0),
      { label: "To open", swatch: (painter) => drawToOpen(painter, [0, 0]) },
      { label: "To fill", swatch: (painter) => drawToFill(painter, [0, 0]) },
    ],
    draw(painter) {
      picture.drawCells(painter);
      if (proposal) {
        const { changes } = proposal;
        const digs = method === "tunnels";
        const pixel = painter.palette.pixel[digs ? "solution" : "warning"];
        if (painter.scale < 7) painter.cells(board, (cell) => (changes[cell] ? pixel : 0));
        else
          painter.eachVisible(
            board,
            (x, y, cell) => changes[cell] && (digs ? drawToOpen : drawToFill)(painter, [x, y]),
          );
      }
      picture.drawNumbers(painter);
    },
    inspect: (cell) => ({ lines: picture.describe(cell) }),
    panel: () =>
      isNeeded
        ? html`${verdict}<div class="row">${choices()}</div><p>${status}</p>
            <div class="row"><button class="primary" ?disabled=${!proposal} @click=${apply}>Apply the repair</button></div>`
        : verdict,
  };
}
