/** What the judge found, over any kind's picture of a search. */
import type { Point } from "../../wasm/api/types.ts";
import type { Painter } from "../canvas/painter.ts";
import type { Layer, Scene } from "../contract/scene.ts";
import type { Verdict } from "./own-run.ts";

type Mark = (painter: Painter, cell: Point) => void;

function badge(colour: "warning" | "start", sign: string): Mark {
  return (painter, cell) => {
    painter.enlarged(painter.place(cell), painter.atLeast(1, 18), () => {
      painter.shape("M.5.04a.46.46 0 1 0 .001 0z", { fill: colour, stroke: "floor", width: 0.07 });
      painter.shape(sign, { stroke: "floor", width: 0.12 });
    });
  };
}

const wrong = badge("warning", "M.32.32l.36.36m0-.36l-.36.36");
const right = badge("start", "M.28.52l.15.16l.29-.34");

const tint: Mark = (painter, cell) => {
  painter.context.globalAlpha = 0.3;
  painter.square(cell, "warning");
  painter.context.globalAlpha = 1;
};
const speck: Mark = (painter, cell) => {
  const [x, y] = painter.place(cell);
  painter.disc([x + 0.3, y - 0.3], 0.11, "warning");
};

const entry = (label: string, mark: Mark) => ({ label, swatch: (painter: Painter) => mark(painter, [0, 0]) });

const marking = (name: string, label: string, mark: Mark, cells: Point[]): Layer => ({
  name,
  label,
  legend: cells.length > 0 ? [entry(label, mark)] : [],
  draw(painter) {
    for (const cell of cells) mark(painter, cell);
  },
});

export function withVerdict(scene: Scene, { fault, check }: Verdict): Scene {
  const { took, due } = fault ?? {};
  const own: Layer[] = [
    marking("overestimates", "Overestimates", tint, check?.overestimates ?? []),
    marking("inconsistent", "Inconsistent", speck, check?.inconsistent ?? []),
    {
      name: "fault",
      label: "The first wrong step",
      legend: [...(took ? [entry("Where it went", wrong)] : []), ...(due ? [entry("What was due", right)] : [])],
      draw(painter, step) {
        if (due && step >= scene.stepCount) right(painter, due);
        if (took && step >= scene.stepCount) wrong(painter, took);
      },
    },
  ];
  // A scene's layers may change as the reader turns others on and off, so they are asked for each time.
  return Object.create(scene, { layers: { get: () => [...(scene.layers ?? []), ...own] } });
}
