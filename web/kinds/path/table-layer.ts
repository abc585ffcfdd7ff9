/** JPS+ laid open: its table being built, each cell's eight distances, and the rays and boxes of the cell pointed at. */

import { PathEvent } from "../../../wasm/api/kinds/path.ts";
import type { Point, ReplyOf } from "../../../wasm/api/types.ts";
import { numberOf, pointOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { mix } from "../../canvas/palette.ts";
import { place } from "../../scene/wording.ts";
import type { PathSituation } from "./board.ts";
import type { Tinting } from "./ground.ts";

type TableReply = ReplyOf<"jumpTable", "path">;

const NAMES = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const ACROSS = [0, 1, 1, 1, 0, -1, -1, -1];
const STAGES = ["Primary jump points", "Straight sweeps", "Diagonal sweeps", "The table is ready"];
const STAGE_SENTENCES = [
  "First, the primary jump points: cells beside which a wall has just ended.",
  "Next, four straight sweeps count the steps to a jump point or a wall.",
  "Last, four diagonal sweeps count the steps to a cell from which a straight part reaches a jump point.",
  "The table is ready: steps to a jump point, or minus the steps to a wall. Point at a cell for its rays.",
];
const NUMBERS_FROM_SCALE = 30;

const along = ([x, y]: Point, direction: number, steps: number): Point => [
  x + ACROSS[direction] * steps,
  y + ACROSS[(direction + 6) % 8] * steps,
];

/** For a cell whose sweep leads to a jump point, and for one whose sweep leads to a wall. */
export const sweepTints = ({ palette: { pixel } }: Painter): number[] => [
  mix(pixel.floor, pixel.accent, 0.35),
  mix(pixel.floor, pixel.muted, 0.16),
];

export class TableLayer {
  /** The step at which the table is complete; 0 if the trace does not show it being built. */
  endsAt = 0;
  readonly marks: { step: number; label: string }[] = [];
  readonly code = ["mark the primary jump points", "sweep W, E, N, S for distances", "sweep the four diagonals"];
  readonly #situation: PathSituation;
  /** By row and direction: the step of its sweep. */
  readonly #sweptAt: Int32Array;
  /** By cell: the event that marked it as a jump point. */
  readonly #jumpPoints = new Map<number, number>();
  #table: { jumps: Int16Array; boxIndex?: Uint32Array; boxes?: Int16Array } | undefined;
  #asked = false;
  /** Without diagonals a search reads only the straight distances. */
  readonly #isFourWay: boolean;

  constructor(situation: PathSituation, reply?: TableReply, isFourWay = false) {
    this.#isFourWay = isFourWay;
    const { trace, board } = situation;
    this.#situation = situation;
    this.#sweptAt = new Int32Array(8 * board.height);
    if (reply) this.#take(reply);
    const isStaged = (event: number) => trace.type(event) >= PathEvent.stage && trace.type(event) <= PathEvent.sweep;
    for (let event = 0; event < trace.length && isStaged(event); event++) {
      const [type, cell, detail] = [trace.type(event), trace.cell(event), trace.detail(event)];
      this.endsAt = event + 1;
      if (type === PathEvent.stage) this.marks.push({ step: event + 1, label: STAGES[detail] });
      else if (type === PathEvent.jumpPoint) this.#jumpPoints.set(cell, event);
      else this.#sweptAt[(cell / board.width) * 8 + detail] = event + 1;
    }
  }

  #take({ jumps, boxIndex, boxes }: TableReply): void {
    this.#asked = true;
    this.#table = jumps && {
      jumps: new Int16Array(jumps.buffer),
      boxIndex: boxIndex && new Uint32Array(boxIndex.buffer),
      boxes: boxes && new Int16Array(boxes.buffer),
    };
  }

  /** Undefined until it is known at this step. The table is fetched when it is first wanted. */
  #entry(cell: number, direction: number, step: number): number | undefined {
    const { board, host, text, signal, algorithm } = this.#situation;
    if (!this.#asked) {
      this.#asked = true;
      host.ask("jumpTable", { algorithm: algorithm?.name }, { text, signal }).then((reply) => {
        this.#take(reply);
        host.refresh();
      }, host.fail);
    }
    if (this.#isFourWay && direction % 2 === 1) return undefined;
    const known = board.grades[cell] && this.#sweptAt[Math.floor(cell / board.width) * 8 + direction] <= step;
    return known ? this.#table?.jumps[cell * 8 + direction] : undefined;
  }

  /** The direction being swept at this step, or -1. */
  #sweeping(step: number): number {
    const { trace } = this.#situation;
    return step > 0 && trace.type(step - 1) === PathEvent.sweep ? trace.detail(step - 1) : -1;
  }

  tinting(painter: Painter, step: number): Tinting | undefined {
    const sweeping = this.#sweeping(step);
    const tintOf = (cell: number) => {
      const entry = this.#entry(cell, sweeping, step);
      return entry === undefined ? 2 : Number(entry <= 0);
    };
    return sweeping < 0 ? undefined : { tints: [...sweepTints(painter), undefined], tintOf };
  }

  drawJumpPoints(painter: Painter, step: number): void {
    const { board } = this.#situation;
    const { left, top, right, bottom } = painter.visible(board);
    // Far out, a dot each would be a smear, and slow.
    const crowded = (this.#jumpPoints.size * (right - left) * (bottom - top)) / board.grades.length > 6000;
    for (const [cell, event] of this.#jumpPoints) {
      if (event >= step) break;
      const [x, y] = pointOf(board, cell);
      if (x < left || x >= right || y < top || y >= bottom) continue;
      if (crowded) painter.square([x, y], "accent");
      else painter.disc([x, y], painter.atLeast(0.11, 1.8), "accent");
    }
  }

  drawCurrent(painter: Painter, step: number): void {
    const { board, trace } = this.#situation;
    if (step === 0 || trace.cell(step - 1) < 0) return;
    const [x, y] = pointOf(board, trace.cell(step - 1));
    if (this.#sweeping(step) < 0) painter.outline([x, y], "current");
    else frame(painter, [0, y], [board.width - 1, y], "current");
  }

  drawNumbers(painter: Painter, step: number): void {
    if (painter.scale < NUMBERS_FROM_SCALE) return;
    painter.eachVisible(this.#situation.board, (x, y, cell) => {
      painter.line(
        [
          [x - 0.5, y + 0.5],
          [x + 0.5, y + 0.5],
          [x + 0.5, y - 0.5],
        ],
        "muted",
        1 / painter.scale,
      );
      for (let direction = 0; direction < 8; direction++) {
        const entry = this.#entry(cell, direction, step);
        if (entry === undefined) continue;
        const style = { size: painter.atLeast(0.2, 9), bold: entry > 0, colour: entry > 0 ? "text" : "muted" };
        painter.text(String(entry), along([x, y], direction, 0.3), style);
      }
    });
  }

  drawRays(painter: Painter, step: number): void {
    const { board } = this.#situation;
    const from = painter.pointer;
    if (!from || board.terrain.at(from) === undefined) return;
    const cell = numberOf(board, from);
    for (let direction = 0; direction < 8; direction++) {
      const entry = this.#entry(cell, direction, step);
      if (!entry) continue;
      const [near, far] = [along(from, direction, 0.5), along(from, direction, Math.abs(entry))];
      if (entry > 0) painter.arrow(near, far, "current", 2.5 / painter.scale);
      else painter.line([near, far], "text", painter.atLeast(0.04, 1), painter.atLeast(0.1, 3));
    }
    const { boxIndex, boxes } = this.#table ?? {};
    if (!boxes || !boxIndex?.[cell] || step < this.endsAt) return;
    for (let direction = 0; direction < 8; direction++) {
      const [left, top, right, bottom] = [0, 8, 16, 24].map((side) => boxes[boxIndex[cell] * 32 + side + direction]);
      if (left > right) continue;
      const colour = `hsl(${direction * 135 + 20} 75% ${painter.palette.dark ? 68 : 38}%)`;
      frame(painter, [left, top], [right, bottom], colour, direction * 0.04);
      const corner: Point = [
        [left, (left + right) / 2, right][ACROSS[direction] + 1],
        [top, (top + bottom) / 2, bottom][ACROSS[(direction + 6) % 8] + 1],
      ];
      painter.text(NAMES[direction], corner, { size: 15 / painter.scale, colour, bold: true, halo: true });
    }
  }

  linesFor(at: Point, step: number): string[] {
    const cell = numberOf(this.#situation.board, at);
    const entries = NAMES.map((name, direction) => [name, this.#entry(cell, direction, step)]);
    const known = entries.filter(([, entry]) => entry !== undefined).map((pair) => pair.join("\u00a0"));
    return known.length > 0 ? [known.join(", ")] : [];
  }

  explain(step: number): { sentence: string; line?: number } {
    const { board, trace } = this.#situation;
    if (step === 0) return { sentence: "The table is empty." };
    const [type, at, detail] = [trace.type(step - 1), pointOf(board, trace.cell(step - 1)), trace.detail(step - 1)];
    if (type === PathEvent.stage) return { sentence: STAGE_SENTENCES[detail], line: detail < 3 ? detail : undefined };
    if (type === PathEvent.sweep) {
      const sentence = `Row ${at[1]} gets its distances ${NAMES[detail]}, each one more than that of the next cell in that direction.`;
      return { sentence, line: 1 + (detail % 2) };
    }
    const ways = NAMES.filter((_, direction) => detail & (1 << direction)).join(" or ");
    return { sentence: `${place(at)} is a jump point when moving ${ways}: a wall beside it has just ended.`, line: 0 };
  }
}

function frame(painter: Painter, from: Point, to: Point, colour: string, inset = 0): void {
  const { context } = painter;
  context.strokeStyle = painter.css(colour);
  context.lineWidth = 2 / painter.scale;
  context.strokeRect(
    from[0] + inset,
    from[1] + inset,
    to[0] - from[0] + 1 - 2 * inset,
    to[1] - from[1] + 1 - 2 * inset,
  );
}
