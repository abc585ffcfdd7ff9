/** The graph of a count's boards, a column or so to each layer, for as long as the layers are narrow. */

import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import { clamp } from "../../canvas/clamp.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Box } from "../../canvas/surface.ts";
import type { Layer, LegendEntry } from "../../contract/scene.ts";
import { count } from "../../scene/wording.ts";
import { pointOf, unpack } from "./board.ts";
import { drawBoard, label, markCell, roundedBox } from "./dice.ts";
import type { Node, Replay } from "./replay.ts";
import { layerName, type Steps } from "./story.ts";

const SIDE = 0.92;
const RIM = (1 - SIDE) / 2;

type Status = "frontier" | "visited" | "solution";

/** A mark besides the colour: a dot while it is on the frontier, and a star where games end. */
function drawNode(painter: Painter, board: number, [x, y]: Point, status: Status): void {
  drawBoard(painter, unpack(board), [x + RIM, y + RIM], SIDE, status);
  const corner: Point = [x - 0.52, y - 0.36];
  if (status === "frontier") painter.disc(corner, 0.09, status);
  if (status === "solution") painter.text("★", corner, { colour: status, halo: true, size: 0.32 });
}

function drawEdge(painter: Painter, [x0, y0]: Point, [x1, y1]: Point, current: boolean): void {
  const [from, to] = [x0 + 1, x1 - 0.12];
  const [colour, width] = current ? ["current", painter.atLeast(0.05, 2)] : ["muted", painter.atLeast(0.016, 0.8)];
  const middle = (from + to) / 2;
  painter.shape(`M${from} ${y0 + 0.5}C${middle} ${y0 + 0.5} ${middle} ${y1 + 0.5} ${to} ${y1 + 0.5}`, {
    stroke: colour,
    width,
  });
  painter.shape(`M${to - 0.02} ${y1 + 0.42}l.16 .08-.16 .08z`, { fill: colour });
}

const sign = (label: string, status: Status): LegendEntry => ({
  label,
  swatch(painter) {
    roundedBox(painter, [0.1, 0.1], 0.8, "floor", status, 0.12);
    if (status === "frontier") painter.disc([0, 0], 0.14, status);
    if (status === "solution") painter.text("★", [0, 0], { colour: status, size: 0.6 });
  },
});

/** Each board has a cell to itself, so that it can be pointed at. Where the layers outrun the area, it follows the search. */
export class Graph {
  /** The last step that it can show. */
  readonly until: number;
  readonly #replay: Replay;
  readonly #area: Box;
  /** On a strip that starts at the area's left edge, and may be longer. */
  readonly #places = new Map<Node, Point>();
  readonly #bands: { layer: number; left: number; right: number }[] = [];

  constructor(replay: Replay, area: Box) {
    this.#replay = replay;
    this.#area = area;
    const columnsOf = (layer: Node[]) => Math.ceil(layer.length / area.height);
    // Two layers must fit side by side, with a gap after each column.
    const tooWide = replay.layers.findIndex((layer) => 4 * columnsOf(layer) > area.width + 1);
    const layers = replay.layers.slice(0, tooWide < 0 ? undefined : tooWide);
    const spare = area.width + 1 - layers.reduce((sum, layer) => sum + 2 * columnsOf(layer), 0);
    const gap = clamp(Math.floor(spare / Math.max(1, layers.length - 1)), 0, 2);
    let left = area.x;
    for (const layer of layers) {
      const rows = Math.ceil(layer.length / columnsOf(layer));
      const pitch = 2 * rows - 1 <= area.height ? 2 : 1;
      const top = area.y + ((area.height - (rows - 1) * pitch - 1) >> 1);
      for (const [i, node] of layer.entries())
        this.#places.set(node, [left + 2 * Math.floor(i / rows), top + (i % rows) * pitch]);
      this.#bands.push({ layer: layer[0].layer, left, right: left + 2 * columnsOf(layer) - 1 });
      left += 2 * columnsOf(layer) + gap;
    }
    const unplaced = replay.takes.find((take) => !this.#placeOf(replay.nodes[take], 0));
    this.until = Math.min(replay.firstSampled, unplaced ?? replay.trace.length);
  }

  /** How far the strip has moved left, to show the current board and the layer after it. */
  #shift(step: number): number {
    const [{ takes, nodes }, bands] = [this.#replay, this.#bands];
    const layer = nodes[takes.findLast((take) => take < step) ?? -1]?.layer;
    const band = bands[bands.findIndex((each) => each.layer === layer) + 1] ?? bands.at(-1);
    return Math.max(0, (band?.right ?? 0) - this.#area.x - this.#area.width);
  }

  #placeOf(node: Node | undefined, shift: number): Point | undefined {
    const at = node && this.#places.get(node);
    return at && [at[0] - shift, at[1]];
  }

  /** The boards in view at this step, and their cells. */
  shown(step: number): Map<Node, Point> {
    const [shown, shift, { x, width }] = [new Map<Node, Point>(), this.#shift(step), this.#area];
    for (const [node, [column, row]] of step <= this.until ? this.#places : []) {
      if (node.first < step && column - shift >= x && column - shift < x + width)
        shown.set(node, [column - shift, row]);
    }
    return shown;
  }

  nodeAt(cell: Point, step: number): Node | undefined {
    return [...this.shown(step)].find(([, at]) => samePoint(at, cell))?.[0];
  }

  #statusOf(node: Node, step: number): Status {
    if (node.ended && node.closed < step) return "solution";
    return (node.taken > this.#replay.diveFrom ? node.closed : node.taken) < step ? "visited" : "frontier";
  }

  #drawEdges(painter: Painter, step: number): void {
    const [{ context }, shift, { x, y, width, height }] = [painter, this.#shift(step), this.#area];
    context.beginPath();
    context.rect(x - 0.4, y, width + 0.8, height);
    context.clip();
    for (const node of step <= this.until ? this.#places.keys() : []) {
      for (const { event, from } of node.arrivals) {
        const [start, end] = [this.#placeOf(from, shift), this.#placeOf(node, shift)];
        if (event < step && start && end) drawEdge(painter, start, end, event === step - 1);
      }
    }
  }

  #drawBoards(painter: Painter, step: number, steps: Steps): void {
    const [shift, { x, y, width, height }] = [this.#shift(step), this.#area];
    for (const [node, at] of this.shown(step)) drawNode(painter, node.board, at, this.#statusOf(node, step));
    for (const { layer, left, right } of step <= this.until ? this.#bands : []) {
      const [from, to] = [Math.max(x, left - shift), Math.min(x + width, right - shift)];
      if (from >= to) continue;
      painter.line(
        [
          [from - 0.45, y + height - 0.45],
          [to - 0.55, y + height - 0.45],
        ],
        "line",
        0.04,
      );
      label(painter, layerName(steps, layer), [(from + to) / 2, y + height + 0.26], { size: 0.24, colour: "muted" });
    }
  }

  #drawWays(painter: Painter, step: number): void {
    for (const [node, [x, y]] of this.shown(step)) {
      const ways = this.#replay.ways(node, step);
      const style = { size: 0.27, bold: ways !== 1, halo: true, align: "left" } as const;
      if (ways) label(painter, `×${count(ways)}`, [x + 1, y + 0.2], { ...style, colour: ways > 1 ? "text" : "muted" });
    }
  }

  #drawCurrent(painter: Painter, step: number): void {
    const [{ nodes, owners, trace }, shown] = [this.#replay, this.shown(step)];
    const [from, to] = [nodes[owners[step - 1]], nodes[step - 1]].map((node) => node && shown.get(node));
    if (from) roundedBox(painter, from, 1, undefined, "current", 0.07);
    if (to && trace.cell(step - 1) >= 0)
      markCell(painter, pointOf(trace.cell(step - 1)), [to[0] + RIM, to[1] + RIM], SIDE);
  }

  layers(steps: Steps): Layer[] {
    const nodes = [...this.#places.keys()];
    const layer = (
      name: string,
      label: string,
      legend: LegendEntry[],
      draw: (painter: Painter, step: number) => void,
    ): Layer => ({
      name,
      label,
      legend,
      draw: (painter, step) => painter.shows("graph") && draw(painter, Math.floor(step)),
    });
    const ends = nodes.some(({ ended }) => ended) ? [sign("Final board", "solution")] : [];
    const ways: LegendEntry = {
      label: "Ways to reach it",
      swatch: (painter) => painter.text("×2", [0, 0], { size: 0.65, bold: true }),
    };
    return [
      layer("parents", "Moves between boards", [], (painter, step) => this.#drawEdges(painter, step)),
      layer("graph", "Boards", [sign("Frontier", "frontier"), sign("Expanded", "visited"), ...ends], (painter, step) =>
        this.#drawBoards(painter, step, steps),
      ),
      layer(
        "current",
        "Current board",
        [{ label: "Current", swatch: (painter) => painter.outline([0, 0], "current") }],
        (painter, step) => this.#drawCurrent(painter, step),
      ),
      layer("ways", "Ways to each board", steps === "memo" ? [] : [ways], (painter, step) =>
        this.#drawWays(painter, step),
      ),
    ];
  }
}
