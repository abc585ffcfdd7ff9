/** Flood fill at work: one breadth-first search for each region. */
import { EventType } from "../../../wasm/api/trace.ts";
import type { Scene } from "../../contract/scene.ts";
import { SEARCH_LEGEND, SearchReplay } from "../../scene/search-replay.ts";
import { plural } from "../../scene/wording.ts";
import { type MapSituation, WALL } from "./board.ts";
import { type RegionPicture, tintEntry, tintOf, tintsOf, WALL_ENTRY } from "./picture.ts";

const CODE = [
  "for each open cell with no label:",
  "  give it a new label, and queue it",
  "  while anything is waiting:",
  "    take the oldest",
  "    for each neighbour with no label:",
  "      label it alike, and queue it",
];
const MOST_MARKS = 20;

export function floodScene({ board, trace }: MapSituation, picture?: RegionPicture): Scene {
  const replay: SearchReplay = new SearchReplay(trace, { size: board, order: "queue", explain });
  const narration = replay.narration();

  function explain(event: number) {
    const [type, name, region] = [trace.type(event), replay.name(event), trace.detail(event)];
    if (type === EventType.start)
      return { sentence: `${name} has no label yet, so it starts region ${region}.`, line: 1 };
    if (type === EventType.reach)
      return { sentence: `${name} gets the label ${region}, and joins the queue.`, line: 5 };
    if (type === EventType.found) return { sentence: `Every open cell has a label: ${plural(region, "region")}.` };
    if (type !== EventType.take) return undefined;
    return { sentence: `Took ${name}, the oldest of ${plural(trace.waiting(event) + 1, "cell")} waiting.`, line: 3 };
  }

  const marks = [];
  for (let event = 0; event < trace.length && marks.length < MOST_MARKS; event++) {
    if (trace.type(event) === EventType.start)
      marks.push({ step: event + 1, label: `Region ${trace.detail(event)} begins` });
  }

  return {
    ...narration,
    size: board,
    code: CODE,
    marks,
    legend: [WALL_ENTRY, tintEntry("Labelled", 0), ...SEARCH_LEGEND.filter(({ swatch }) => swatch !== "visited")],
    draw(painter, between) {
      const step = Math.floor(between);
      if (picture && step === trace.length) {
        picture.drawCells(painter);
        picture.drawNumbers(painter);
        return;
      }
      const [tints, { wall, floor, visited }] = [tintsOf(painter), painter.palette.pixel];
      const shade = replay.shading(painter, step, (cell) => (board.codes[cell] === WALL ? wall : floor));
      painter.cells(board, (cell) => {
        const pixel = shade(cell);
        return pixel === visited && picture ? tints[tintOf(picture.labelling, picture.labelling.labels[cell])] : pixel;
      });
      painter.gridLines(board);
      replay.drawFrontierDots(painter, step);
      const current = replay.current(step);
      if (current >= 0) painter.outline(replay.point(current), "current");
    },
    inspect: (cell, step) =>
      picture && step === trace.length
        ? { ...narration.inspect(cell, step), lines: picture.describe(cell) }
        : narration.inspect(cell, step),
  };
}
