/** The panes as one still picture, on any surface: an SVG, a PNG, or a frame of a GIF. */
import type { Size } from "../canvas/cells.ts";
import { Painter } from "../canvas/painter.ts";
import { type Palette, pixelOf } from "../canvas/palette.ts";
import type { Surface } from "../canvas/surface.ts";
import { SvgSurface } from "../canvas/svg-surface.ts";
import { shownLayers } from "../player/layers.ts";
import type { Stage } from "../player/stage.ts";
import { flowing, LABEL_HEIGHT, PANE_GAP, paneWidth } from "./arrangement.ts";
import { isLabelled, labelOf } from "./parts/figures.ts";
import { drawScene } from "./scene-drawing.ts";
import type { Viewport } from "./viewport.ts";

type Framing = Pick<Viewport, "camera" | "pins" | "crop" | "view">;

const TALLEST_SHARE = 0.75;

export class Picture {
  readonly size: Size;
  readonly #stage: Stage;
  readonly #viewport: Framing;
  readonly #palette: Palette;
  readonly #columns: number;
  readonly #board: Size;
  readonly #label: number;

  constructor(stage: Stage, viewport: Framing, palette: Palette, width: number) {
    [this.#stage, this.#viewport, this.#palette] = [stage, viewport, palette];
    const shapes = stage.panes.map(({ scene }) =>
      viewport.camera.moved ? viewport.view : viewport.camera.fitted(scene.size),
    );
    const { columns, height } = flowing(width, shapes, Math.max(360, TALLEST_SHARE * width));
    this.#columns = columns;
    this.#board = { width: paneWidth(width, columns), height };
    this.#label = isLabelled(stage) ? LABEL_HEIGHT : 0;
    this.size = { width, height: (shapes.length / columns) * (height + this.#label + PANE_GAP) - PANE_GAP };
  }

  /** Something in it moves by itself. */
  get animates(): boolean {
    const stage = this.#stage;
    return stage.panes.some(({ scene }, index) =>
      shownLayers(scene, stage.lookOf(index)).some((layer) => layer.animates),
    );
  }

  /** `clock` is in milliseconds. */
  draw(surface: Surface, position: number, clock = 0): void {
    const [{ pen }, stage, { camera, pins, crop }, palette, board] = [
      surface,
      this.#stage,
      this.#viewport,
      this.#palette,
      this.#board,
    ];
    pen.fillStyle = palette.css.background;
    if (pixelOf(palette.css.background) >>> 24) pen.fillRect(0, 0, this.size.width, this.size.height);
    for (const [index, pane] of stage.panes.entries()) {
      const [column, row] = [index % this.#columns, Math.floor(index / this.#columns)];
      pen.save();
      pen.translate(column * (board.width + PANE_GAP), row * (board.height + this.#label + PANE_GAP) + this.#label);
      const lettering = { size: 14, colour: palette.css.text, align: "center", bold: true } as const;
      if (this.#label) surface.text(labelOf(stage, index), board.width / 2, 2 - this.#label / 2, lettering);
      pen.beginPath();
      pen.rect(0, 0, board.width, board.height);
      pen.clip();
      const painter = new Painter(surface, camera.frame(pane.scene.size, board), palette, board);
      painter.clock = clock;
      drawScene(painter, pane, position, stage.lookOf(index), pins, crop);
      pen.restore();
    }
  }

  svg(position: number): string {
    const [surface, { setup, kind, board }] = [new SvgSurface(this.size), this.#stage];
    this.draw(surface, position);
    return surface.document(setup?.title ?? kind.describe(board));
  }
}
