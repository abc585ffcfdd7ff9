/** A tree in a box of the plane, at any step: drawn, and pointed at. */
import type { Point } from "../../wasm/api/types.ts";
import type { Colour, Painter } from "../canvas/painter.ts";
import type { Box } from "../canvas/surface.ts";
import type { Tree } from "../contract/scene.ts";
import { type Layout, layOut } from "./tree-layout.ts";
import { sampleOf } from "./tree-sample.ts";
import { count, plural } from "./wording.ts";

/** In CSS pixels. */
const [LETTERING, LEAST_LETTERING, LARGEST_RADIUS] = [12, 10, 17];

/** The painter puts its marks in the middle of a unit square. */
const mark = ([x, y]: Readonly<Point>): Point => [x - 0.5, y - 0.5];

/** A box with a heading. */
export function drawCard(painter: Painter, { x, y, width, height }: Box, heading: string): void {
  const { context, scale } = painter;
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(8 / scale, height / 10));
  context.fillStyle = painter.css("floor");
  context.fill();
  const size = Math.min(LETTERING / scale, (1.75 * width) / heading.length);
  painter.text(heading, mark([x + width / 2, y + Math.max(0.8 * size, 0.05 * height)]), { size, colour: "muted" });
}

function headingOf({ nodes, total, fold }: Layout, { noun, tally }: Tree, step: number): string {
  if (nodes.length === total) return tally?.(step) ?? plural(total, noun);
  return `A sample: ${count(nodes.length)} of ${plural(total, noun)}${fold > 1 ? `, ${fold} levels to a row` : ""}`;
}

export class TreePicture {
  readonly #tree: Tree;
  readonly #card: Box;
  /** The card less its heading, and the margin where depths are written. */
  readonly #box: Box;
  readonly #scratch: Int32Array;
  readonly #layouts = new Map<number, Layout>();

  constructor(tree: Tree, card: Box) {
    const { x, y, width, height } = card;
    [this.#tree, this.#card, this.#scratch] = [tree, card, new Int32Array(tree.nodeLimit)];
    this.#box = { x: x + 0.09 * width, y: y + 0.12 * height, width: 0.89 * width, height: 0.86 * height };
  }

  layoutAt(step: number): Layout {
    const [tree, layouts] = [this.#tree, this.#layouts];
    const layout =
      layouts.get(step) ?? layOut(sampleOf(tree, step, tree.focusAt(step).nodes, this.#scratch), this.#box);
    if (layouts.size > 3) layouts.clear();
    layouts.set(step, layout);
    return layout;
  }

  /** The nearest node, if one is near. */
  nodeAt(at: Point, step: number): number | undefined {
    const { points, nodes, room } = this.layoutAt(step);
    let [nearest, least]: [number | undefined, number] = [undefined, Math.max(room / 2, this.#card.width / 25)];
    for (const [place, [x, y]] of points.entries()) {
      const gap = Math.hypot(x - at[0], y - at[1]);
      if (gap < least) [nearest, least] = [nodes[place], gap];
    }
    return nearest;
  }

  /** The nodes drawn for a cell; in a sample that has none, the nearest one on the way to it. */
  #nodesOn(cell: number, layout: Layout, step: number): number[] {
    const tree = this.#tree;
    const own = layout.nodes.filter((node) => tree.cellOf(node) === cell);
    let node = own.length > 0 ? -1 : tree.nodeOn(cell, step);
    for (let left = layout.total; node >= 0 && left > 0; left--, node = tree.parentOf(node, step)) {
      if (layout.places.has(node)) return [node];
    }
    return own;
  }

  /** Every other row is a band, and some are numbered with their depth. */
  #drawRows(painter: Painter, { rowCount, rowHeight, fold }: Layout): void {
    const [{ context, scale }, card, box] = [painter, this.#card, this.#box];
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((rows) => rows * rowHeight * scale > 16) ?? 500;
    context.fillStyle = painter.css("line");
    context.globalAlpha = 0.4;
    for (let row = 0; every === 1 && row < rowCount; row += 2) {
      context.fillRect(card.x, box.y + row * rowHeight, card.width, rowHeight);
    }
    context.globalAlpha = 1;
    const style = { size: LEAST_LETTERING / scale, colour: "muted", align: "left" } as const;
    for (let row = 0; row < rowCount; row += every) {
      painter.text(count(row * fold), mark([card.x + 4 / scale, box.y + (row + 0.5) * rowHeight]), style);
    }
  }

  /** `pointed` is the number of the cell pointed at, or -1. Between two steps, nodes glide to their next places. */
  draw(painter: Painter, between: number, pointed: number): void {
    const [tree, step, { context, scale }] = [this.#tree, Math.floor(between), painter];
    const layout = this.layoutAt(step);
    const { nodes, above, places, total } = layout;
    const [share, whole] = [between - step, nodes.length === total];
    const next = share > 0 && whole ? this.layoutAt(step + 1) : layout;
    const glided = (from: number, to: number) => from + (to - from) * share;
    const points = layout.points.map((from, place) => {
      const to = next.points[next.places.get(nodes[place]) ?? -1] ?? from;
      return mark([glided(from[0], to[0]), glided(from[1], to[1])]);
    });
    const radius = Math.min(painter.atLeast(0.42 * glided(layout.room, next.room), 1.3), LARGEST_RADIUS / scale);
    const thin = Math.max(0.7 / scale, radius / 10);
    drawCard(painter, this.#card, headingOf(layout, tree, step));
    if (total > 0) this.#drawRows(painter, layout);

    context.beginPath();
    for (const [place, [x, y]] of points.entries()) {
      if (above[place] < 0) continue;
      context.moveTo(x + 0.5, y + 0.5);
      context.lineTo(points[above[place]][0] + 0.5, points[above[place]][1] + 0.5);
    }
    [context.strokeStyle, context.lineWidth, context.globalAlpha] = [painter.css("muted"), thin, 0.55];
    context.stroke();
    context.globalAlpha = 1;

    const drawPath = (node: number, colour: Colour, dash?: number) => {
      const path = [];
      for (let place = places.get(node) ?? -1; place >= 0; place = above[place]) path.push(points[place]);
      painter.line(path, colour, painter.atLeast(2.5 * thin, 2.2), dash);
    };
    const focus = tree.focusAt(step);
    const marked =
      painter.part !== undefined ? [painter.part] : pointed < 0 ? [] : this.#nodesOn(pointed, layout, step);
    for (const node of focus.nodes) drawPath(node, focus.colour);
    for (const node of marked) drawPath(node, "text", 3 / scale);

    const lookOf = tree.looksAt(painter, step);
    const ring = (place: number, colour: Colour, pixels: number) =>
      painter.disc(points[place], Math.max(radius + pixels / scale, (2.4 * pixels) / scale), colour);
    for (const [place, node] of nodes.entries()) {
      const { colour, waiting } = lookOf(node);
      if (marked.includes(node)) ring(place, "text", 2.5);
      else if (focus.nodes.includes(node)) ring(place, focus.colour, 2.5);
      else if (above[place] < 0) painter.disc(points[place], radius + Math.min(radius, 1.8 / scale), "text");
      else painter.disc(points[place], radius + Math.min(radius / 4, 0.8 / scale), "muted");
      painter.disc(points[place], radius, colour);
      const label = radius * scale >= 8 ? tree.labelOf(node, step) : "";
      const size = Math.min(radius, (3.3 * radius) / label.length);
      if (label && size * scale >= LEAST_LETTERING - 1) {
        painter.text(label, points[place], { size, colour: waiting ? "#1f2430" : "text" });
      } else if (waiting && radius * scale > 3) painter.disc(points[place], radius / 3, "floor");
    }
  }
}
