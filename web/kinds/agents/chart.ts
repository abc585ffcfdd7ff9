/** The axes of a chart on a card, and a curve over the steps of a run. */
import type { Point } from "../../../wasm/api/types.ts";
import type { Painter, TextStyle } from "../../canvas/painter.ts";
import type { Box } from "../../canvas/surface.ts";
import { drawCard } from "../../scene/tree-picture.ts";
import { count } from "../../scene/wording.ts";

const MOST_POINTS = 300;

export class Chart {
  readonly #painter: Painter;
  /** The card less its heading, and the margins where labels are written. */
  readonly box: Box;

  constructor(painter: Painter, card: Box, heading: string) {
    const [left, bottom] = [
      Math.min(52 / painter.scale, card.width / 3),
      Math.min(22 / painter.scale, card.height / 4),
    ];
    const top = Math.min(Math.max(26 / painter.scale, 0.12 * card.height), card.height / 3);
    this.#painter = painter;
    this.box = {
      x: card.x + left,
      y: card.y + top,
      width: 0.96 * card.width - left,
      height: card.height - top - bottom,
    };
    drawCard(painter, card, heading);
  }

  /** The place for a painter's mark, from shares of the box's width and height. */
  at(across: number, down: number): Point {
    const { x, y, width, height } = this.box;
    return [x + across * width - 0.5, y + down * height - 0.5];
  }

  #write(text: string, [x, y]: Point, [right, down]: Point, align: TextStyle["align"]): void {
    const { scale } = this.#painter;
    this.#painter.text(text, [x + right / scale, y + down / scale], { size: 10.5 / scale, colour: "muted", align });
  }

  labelRow(text: string, down: number): void {
    this.#write(text, this.at(0, down), [-5, 0], "right");
  }

  labelColumn(text: string, across: number): void {
    this.#write(text, this.at(across, 1), [0, 11], across === 0 ? "left" : across === 1 ? "right" : "center");
  }
}

export interface Curve {
  heading: string;
  /** What the horizontal axis counts. */
  unit: string;
  length: number;
  least: number;
  most: number;
  valueOf(event: number): number;
}

/** As far as this step. */
export function drawCurve(painter: Painter, card: Box, curve: Curve, step: number): void {
  const { heading, unit, length, least, most, valueOf: valueAt } = curve;
  const [chart, last] = [new Chart(painter, card, heading), Math.min(Math.floor(step), length) - 1];
  const placeOf = (event: number) => chart.at(event / (length - 1 || 1), (most - valueAt(event)) / (most - least || 1));
  painter.line([chart.at(0, 0), chart.at(0, 1), chart.at(1, 1)], "muted", 1 / painter.scale);
  chart.labelRow(count(most), 0);
  chart.labelRow(count(least), 1);
  chart.labelColumn(`${count(length - 1)} ${unit}`, 1);
  if (last < 0) return;
  const stride = Math.ceil(length / MOST_POINTS);
  const points = Array.from({ length: Math.floor(last / stride) + 1 }, (_, index) => placeOf(index * stride));
  painter.line([...points, placeOf(last)], "accent", 2 / painter.scale);
  painter.disc(placeOf(last), 4 / painter.scale, "current");
}
