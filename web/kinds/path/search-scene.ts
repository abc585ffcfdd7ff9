/** Any of the ten searches, step by step. */

import type { Scene } from "../../contract/scene.ts";
import { SEARCH_LEGEND } from "../../scene/search-replay.ts";
import { LISTED } from "../../scene/steps.ts";
import { amount, place } from "../../scene/wording.ts";
import { BARRIER_LEGEND, Barrier } from "./barrier.ts";
import type { PathSituation } from "./board.ts";
import { bareScene, drawEndpoints, ENDPOINT_LEGEND, strokeSwatch } from "./ground.ts";
import { OWN_LEGEND, SearchPicture } from "./search-picture.ts";
import { CODE } from "./story.ts";
import { TableLayer } from "./table-layer.ts";

export function searchScene(situation: PathSituation, algorithm = situation.result?.algorithm): Scene {
  const { board, result, trace } = situation;
  if (!result || !algorithm) return bareScene(board);
  const picture = new SearchPicture(situation, algorithm);
  const { replay, footprints } = picture;
  const narration = replay.narration();
  const table = algorithm.startsWith("jps+") ? new TableLayer(situation, algorithm) : undefined;
  const preparing = (step: number) => table !== undefined && step < table.endsAt;
  const barrier = result.status === "unsolvable" || result.nearest ? new Barrier(situation) : undefined;
  const { path, smoothed } = result.solution ?? {};
  const code = CODE[algorithm] ?? narration.code;
  const preface = table?.endsAt ? table.code : [];

  return {
    ...narration,
    size: board,
    code: [...preface, ...code],
    marks: [
      ...(table?.marks ?? []),
      ...footprints.rounds.slice(0, 40).map((step, index) => ({ step, label: `Round ${index + 1}` })),
      ...narration.marks,
    ],
    legend: [
      ...ENDPOINT_LEGEND,
      ...SEARCH_LEGEND,
      OWN_LEGEND[algorithm],
      algorithm.startsWith("jps") && { label: "Jump", swatch: strokeSwatch("muted") },
      path && { label: "Path", swatch: strokeSwatch("solution") },
      smoothed && { label: "Smoothed", swatch: strokeSwatch("text", 0.2) },
      barrier && BARRIER_LEGEND,
    ].filter((entry) => typeof entry === "object"),
    panel: barrier?.panel,
    draw(painter, fraction) {
      const step = Math.min(Math.floor(fraction), trace.length);
      const ended = step === trace.length;
      if (preparing(step)) table?.draw(painter, step);
      else if (!ended || !barrier?.draw(painter)) picture.draw(painter, step);
      if (ended && path) painter.route(path);
      if (ended && smoothed) painter.line(smoothed.path, "text", painter.atLeast(0.09, 2), painter.atLeast(0.2, 4));
      table?.drawRays(painter, step);
      drawEndpoints(painter, board);
    },
    explain(step) {
      if (table && step <= table.endsAt && table.endsAt > 0) return table.explain(step);
      const { sentence, line } = narration.explain(step);
      const ending = step === trace.length && result.nearest && result.reason;
      return { sentence: ending || sentence, line: line === undefined ? line : line + preface.length };
    },
    inspect: (cell, step) => {
      const told = board.terrain.at(cell) === "#" ? { lines: [place(cell), "A wall"] } : narration.inspect(cell, step);
      return { ...told, lines: [...told.lines, ...(table?.linesFor(cell, step) ?? [])] };
    },
    ...(algorithm === "idastar" && {
      waiting(step) {
        const chain = picture.chain(step).reverse();
        const item = (event: number) => `${replay.name(event)}  cost ${amount(trace.cost(event))}`;
        return { label: "Stack", items: chain.slice(0, LISTED).map(item), total: chain.length };
      },
    }),
  };
}
