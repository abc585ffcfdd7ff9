/** What a repair would change, a cell at a time, before it is applied. */
import { html, nothing } from "lit";
import type { Repair } from "../../../wasm/api/kinds/regions.ts";
import type { Point, ReplyOf } from "../../../wasm/api/types.ts";
import { isInside, numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Stored } from "../../contract/host.ts";
import type { Layer, Scene } from "../../contract/scene.ts";
import { happened } from "../../scene/steps.ts";
import { count, place, plural } from "../../scene/wording.ts";
import { type MapSituation, WALL } from "./board.ts";
import { drawCave, groundOf } from "./cave.ts";
import { diggingOf } from "./digging.ts";
import { pictureOf, regionLayers } from "./picture.ts";
import { pathButton, verdictOf } from "./verdict.ts";

const METHODS = { tunnels: "Dig tunnels", largest: "Keep the largest" };
const PICK = "M-.3.36L.16-.2M-.2-.36Q.24-.38.38.08";
/** A repair of up to so many cells is played a few cells a second. */
const MOST_PACED = 60;

export const methodOf = ({ method }: Stored): keyof typeof METHODS => (method === "largest" ? method : "tunnels");

function proposalOf({ changed, tunnels, regions }: Repair): string {
  return tunnels.length
    ? `${plural(tunnels.length / 3, "tunnel")} through ${plural(changed.length, "wall")} would connect every region.`
    : `Filling ${plural(changed.length, "cell")} would remove ${plural(regions - 1, "region")}.`;
}

/** It swings once for each wall. */
function drawPick(painter: Painter, [x, y]: Point, swing: number): void {
  const [{ context }, size] = [painter, painter.atLeast(1.2, 24)];
  context.translate(x + 0.5, y + 0.5);
  context.scale(size, size);
  context.rotate(-Math.sin(Math.PI * swing));
  painter.shape(PICK, { stroke: "floor", width: 0.24 });
  painter.shape(PICK, { stroke: "current", width: 0.12 });
}

const ACROSS: Point[] = [
  [-0.4, 0],
  [0.4, 0],
];
const drawPlanned = (painter: Painter, places: Point[]) =>
  painter.line(places, "frontier", painter.atLeast(0.12, 2), painter.atLeast(0.12, 2));

export function repairScene(situation: MapSituation<ReplyOf<"repair", "regions">>): Scene {
  const { board, host, result, reply, choices } = situation;
  const [ground, picture, method] = [groundOf(situation), pictureOf(board, result), methodOf(choices)];
  const repair = reply?.status === "limit" ? undefined : reply;
  const { tunnels = [], order = [], changedAt = [] } = repair ? diggingOf(repair, board, ground.geometry) : {};
  const [digs, { regions, labels }] = [method === "tunnels", regionLayers(picture)];
  const verdict = picture ? verdictOf(picture.labelling.sizes) : "";
  const placeOf = (cell: number) => ground.geometry.place(pointOf(board, cell));
  const isChanged = (cell: number, step: number) => happened(changedAt[cell] ?? 0, step);
  const ifAny = <Entry>(entry: Entry) => (repair ? [entry] : []);

  function sentenceAt(step: number): string {
    if (!repair || step === 0) return reply?.status === "limit" ? reply.reason : verdict;
    if (step === order.length) return proposalOf(repair);
    const here = place(pointOf(board, order[step - 1]));
    const index = tunnels.findIndex((tunnel) => tunnel.step >= step);
    if (index < 0) return digs ? `Dug through ${here}.` : `Filled ${here}, which the largest region does not reach.`;
    const { cells, step: last } = tunnels[index];
    const [from, to] = [cells[0], cells[cells.length - 1]].map((cell) => picture?.labelling.labels[cell]);
    return step < last
      ? `Dug through ${here}, on the way from region ${from} to region ${to}.`
      : `Broke through at ${here}: regions ${from} and ${to} are connected, with ${count(repair.regions - index - 2)} more to go.`;
  }

  function drawChanges(painter: Painter, step: number): void {
    if (digs && painter.scale >= 4 && 3 * tunnels.length === repair?.tunnels.length) {
      for (const { cells, step: last } of tunnels) {
        const dug = last <= step ? cells.length : cells.findIndex((cell) => changedAt[cell] > step);
        if (dug > 1) painter.route(cells.slice(0, dug).map(placeOf));
      }
      for (const cell of order.slice(tunnels.at(-1)?.step, step)) painter.disc(placeOf(cell), 0.2, "solution");
    } else if (digs || painter.scale < 7) {
      const pixel = painter.palette.pixel[digs ? "solution" : "muted"];
      painter.cells(board, (cell) => (isChanged(cell, step) ? pixel : 0));
    } else {
      painter.eachVisible(board, (_x, _y, cell) => isChanged(cell, step) && painter.cross(placeOf(cell), "text"));
    }
  }

  const layers: Layer[] = [
    regions,
    {
      name: "plan",
      label: "Tunnels still to dig",
      legend: digs ? ifAny({ label: "Planned", swatch: (painter: Painter) => drawPlanned(painter, ACROSS) }) : [],
      draw(painter, step) {
        for (const tunnel of tunnels) if (tunnel.step > step) drawPlanned(painter, tunnel.cells.map(placeOf));
      },
    },
    {
      name: "changes",
      label: "Tunnels, or cells to fill",
      legend: ifAny({
        label: digs ? "Tunnel" : "To fill",
        swatch: (painter: Painter) => (digs ? painter.route(ACROSS) : painter.cross([0, 0], "text")),
      }),
      draw: drawChanges,
    },
    labels,
    {
      name: "current",
      label: "The pickaxe",
      draw(painter, step) {
        if (digs && step > 0 && step < order.length) drawPick(painter, placeOf(order[Math.floor(step)]), step % 1);
      },
    },
  ];

  const methodButton = ([name, label]: [string, string]) =>
    html`<button aria-pressed=${name === method} @click=${() => host.choose({ method: name })}>${label}</button>`;
  const controls = () => html`<div class="row">${Object.entries(METHODS).map(methodButton)}</div>
    <div class="row">
      <button class="primary" ?disabled=${!repair} @click=${() => repair && host.edit(repair.text)}>Apply the repair</button>
    </div>`;

  return {
    ...ground,
    stepCount: order.length,
    stepName: digs ? "Wall" : "Cell",
    stepsPerSecond: order.length <= MOST_PACED ? 4 : undefined,
    marks: tunnels.slice(0, MOST_PACED).map(({ step }, index) => ({ step, label: `Tunnel ${index + 1} is finished` })),
    layers,
    draw(painter, step) {
      const opens = digs && painter.shows("changes");
      const isRock = (cell: number) => board.codes[cell] === WALL && !(opens && isChanged(cell, step));
      drawCave(painter, board, picture?.floors(painter), isRock);
    },
    explain: (step) => ({ sentence: sentenceAt(step) }),
    inspect(cell) {
      if (!picture || !isInside(cell, board)) return undefined;
      const step = changedAt[numberOf(board, cell)] || undefined;
      return { lines: [...picture.describe(cell), ...(step ? [digs ? "To be dug" : "To be filled"] : [])], step };
    },
    get panel() {
      if (!host.editable || !picture) return undefined;
      const isNeeded = picture.labelling.sizes.length > 1;
      return () =>
        html`${isNeeded ? controls() : nothing}<div class="row">${pathButton(situation, repair?.text)}</div>`;
    },
  };
}
