/** Flood fill at work: one breadth-first search for each region. */
import { EventType } from "../../../wasm/api/trace.ts";
import { numberOf } from "../../canvas/cells.ts";
import type { Painter } from "../../canvas/painter.ts";
import { cssOf, mix } from "../../canvas/palette.ts";
import type { Tree } from "../../contract/scene.ts";
import { searchLayers } from "../../scene/search-layers.ts";
import { SearchReplay } from "../../scene/search-replay.ts";
import { happened, waitingAfter } from "../../scene/steps.ts";
import { count, plural } from "../../scene/wording.ts";
import { type MapSituation, WALL } from "./board.ts";
import { drawCave, tintsOf } from "./cave.ts";
import { type RegionPicture, regionLayers } from "./picture.ts";
import { drawRoot, rootEntry } from "./pointers.ts";
import type { Work } from "./scan-scene.ts";
import { outcomeOf } from "./verdict.ts";

const CODE = [
  "for each floor cell with no label:",
  "  give it a new label, add to frontier",
  "  while the frontier is not empty:",
  "    expand the oldest cell",
  "    for each neighbour with no label:",
  "      copy the label, add to frontier",
];
const MOST_MARKS = 20;
/** The floor ripples with the distance from where its flood began, once in so many steps. */
const RIPPLE = [0, 0.12, 0.24, 0.36, 0.24, 0.12];

export function floodWork({ board, trace }: MapSituation, picture: RegionPicture): Work {
  const replay: SearchReplay = new SearchReplay(trace, { size: board, order: "queue", explain });
  const [narration, { reachedAt }, { regions }] = [replay.narration(), replay, regionLayers(picture)];
  const { frontier, parents, current } = searchLayers(replay);
  const regionCount = picture.labelling.sizes.length;

  function explain(event: number) {
    const [type, name, region] = [trace.type(event), replay.name(event), trace.detail(event)];
    if (type === EventType.start)
      return { sentence: `${name} has no label yet, so it starts region ${region}.`, line: 1 };
    if (type === EventType.reach)
      return { sentence: `${name} gets the label ${region}, and joins the frontier.`, line: 5 };
    if (type === EventType.found) return { sentence: `Every floor cell has a label: ${outcomeOf(region)}.` };
    if (type !== EventType.take) return undefined;
    return {
      sentence: `Expanded ${name}, the oldest of ${plural(trace.waiting(event) + 1, "cell")} on the frontier.`,
      line: 3,
    };
  }

  const marks = [];
  for (let event = 0; event < trace.length && marks.length < Math.min(regionCount, MOST_MARKS); event++) {
    if (trace.type(event) === EventType.start)
      marks.push({ step: event + 1, label: `Region ${trace.detail(event)} begins` });
  }

  function floors(painter: Painter, step: number): (cell: number) => number {
    if (step === trace.length) return picture.floors(painter);
    const { floor } = painter.palette.pixel;
    const shades = tintsOf(painter).map((tint) => RIPPLE.map((share) => mix(tint, floor, share)));
    return (cell) =>
      happened(reachedAt[cell], step)
        ? shades[picture.tintAt(cell)][trace.cost(reachedAt[cell] - 1) % RIPPLE.length]
        : 0;
  }

  function tree(): Tree {
    const plain = narration.tree();
    return {
      ...plain,
      noun: "cell",
      legend: [...(regions.legend ?? []), ...(frontier.legend ?? [])],
      looksAt(painter, step) {
        const [lookOf, tints] = [plain.looksAt(painter, step), tintsOf(painter).map(cssOf)];
        return (node) => (lookOf(node).waiting ? lookOf(node) : { colour: tints[picture.tintAt(node)] });
      },
    };
  }

  return {
    story: {
      ...narration,
      code: CODE,
      marks,
      tree,
      inspect(cell, step) {
        if (board.codes[numberOf(board, cell)] === WALL) return { lines: picture.describe(cell) };
        const inspection = narration.inspect(cell, step);
        return step === trace.length ? { ...inspection, lines: picture.describe(cell) } : inspection;
      },
    },
    draw: (painter, step) => drawCave(painter, board, floors(painter, step)),
    layers: {
      regions,
      frontier: {
        legend: frontier.legend,
        draw(painter, between) {
          const [step, { pixel }] = [Math.floor(between), painter.palette];
          if (step === trace.length) return;
          const isOnFrontier = (cell: number) => happened(reachedAt[cell], step) && replay.isWaiting(cell, step);
          painter.cells(board, (cell) => (isOnFrontier(cell) ? pixel.frontier : 0));
          frontier.draw?.(painter, step);
        },
      },
      parents: { legend: parents.legend, draw: (painter, step) => painter.numbered || parents.draw?.(painter, step) },
      roots: {
        legend: [rootEntry("First cell")],
        draw(painter, step) {
          if (painter.scale < 7 || painter.numbered) return;
          painter.eachVisible(board, (x, y, cell) => {
            const isRoot = happened(reachedAt[cell], step) && trace.type(reachedAt[cell] - 1) === EventType.start;
            if (isRoot) drawRoot(painter, painter.place([x, y]));
          });
        },
      },
      current: { legend: current.legend, draw: current.draw },
    },
    tally(step) {
      if (step === trace.length) return plural(regionCount, "region");
      if (step > 0 && trace.type(step - 1) === EventType.summary) return "";
      const found = step > 0 ? trace.detail(step - 1) + 1 : 0;
      return `So far: ${plural(found, "region")} · ${count(waitingAfter(trace, step))} on the frontier`;
    },
  };
}
