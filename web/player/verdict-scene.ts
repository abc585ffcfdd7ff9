/** What the judge found, over any kind's picture of a search. */
import { type EstimateCheck, type Judgement, SEARCH_NAMES } from "../../wasm/api/judgement.ts";
import type { Point, Result } from "../../wasm/api/types.ts";
import type { Painter } from "../canvas/painter.ts";
import type { Layer, Scene } from "../contract/scene.ts";
import { place, plural } from "../scene/wording.ts";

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

export function sentenceOf({ fault, algorithm, events }: Judgement, result: Result): string {
  if (fault) return fault.reason;
  const outcome =
    result.status === "solved"
      ? `its path is ${result.optimal ? "a shortest one" : "legal"}.`
      : result.reason.replace(/^./, (first) => first.toLowerCase());
  return events > 0
    ? `Every step is right for ${SEARCH_NAMES[algorithm]}, and ${outcome}`
    : `The result is right: ${outcome}`;
}

/** A program with its own neighbours has no expansions to show. Its steps are the cells that it read, and then its path. */
function ofReads(scene: Scene, read: Point[]): Partial<Scene> {
  const stepCount = read.length + 1;
  const mark: Mark = (painter, cell) => {
    painter.context.globalAlpha = 0.35;
    painter.square(cell, "accent");
    painter.context.globalAlpha = 1;
  };
  const layer: Layer = {
    name: "read",
    label: "Cells that the program read",
    legend: [entry(`Read: ${plural(read.length, "cell")}`, mark)],
    draw(painter, step) {
      for (const cell of read.slice(0, step)) mark(painter, cell);
      if (step >= 1 && step < stepCount) painter.square(read[Math.floor(step) - 1], "current");
    },
  };
  // The kind's scene has no steps, so it shows the path at 0, and only the board before that.
  const delayed = (each: Layer): Layer => ({
    ...each,
    legend: ["visited", "parents", "frontier", "current"].includes(each.name) ? [] : each.legend,
    draw: each.draw && ((painter, step) => each.draw?.(painter, step >= stepCount ? 0 : -1)),
  });
  const sentenceAt = (step: number) =>
    read[step - 1] ? `The program read the cell ${place(read[step - 1])}.` : "The program has not read a cell yet.";
  return {
    stepCount,
    layers: [layer, ...(scene.layers ?? []).map(delayed)],
    draw: (painter) => scene.draw(painter, 0),
    explain: (step) => ({ sentence: sentenceAt(step) }),
    ...Object.fromEntries(
      ["code", "waiting", "frontierSize", "inspect", "numbers", "question", "expansions"].map((name) => [
        name,
        undefined,
      ]),
    ),
  };
}

export function withVerdict(plain: Scene, { fault, read }: Judgement, check?: EstimateCheck): Scene {
  const scene: Scene = read ? Object.create(plain, Object.getOwnPropertyDescriptors(ofReads(plain, read))) : plain;
  const { took, due } = fault ?? {};
  const own: Layer[] = [
    marking("overestimates", "Overestimates", tint, check?.overestimates ?? []),
    marking("inconsistent", "Inconsistent", speck, check?.inconsistent ?? []),
    {
      name: "fault",
      label: "The first wrong step",
      legend: [...(took ? [entry("Your step", wrong)] : []), ...(due ? [entry("Expected", right)] : [])],
      draw(painter, step) {
        if (due && step >= scene.stepCount) right(painter, due);
        if (took && step >= scene.stepCount) wrong(painter, took);
      },
    },
  ];
  // A scene's layers may change as the reader turns others on and off, so they are asked for each time.
  return Object.create(scene, { layers: { get: () => [...(scene.layers ?? []), ...own] } });
}
