/** Any of the searches, step by step. */

import { html } from "lit";
import type { Result } from "../../../wasm/api/types.ts";
import { isInside } from "../../canvas/cells.ts";
import type { AlgorithmOf } from "../../contract/host.ts";
import { onDemand } from "../../contract/on-demand.ts";
import type { Inspection, Layer, Scene } from "../../contract/scene.ts";
import { LISTED } from "../../scene/steps.ts";
import { amount, place, plural } from "../../scene/wording.ts";
import type { PathSituation } from "./board.ts";
import { costsLayer, drawGround, endpointsLayer, groundLines, groundScene } from "./ground.ts";
import { groundAt } from "./layout.ts";
import { routeLayers } from "./route.ts";
import { SearchPicture } from "./search-picture.ts";
import { codeOf, isInRounds, isVariant, LANDMARKS_CODE, landmarksPart, variantsPart } from "./story.ts";
import type { TableLayer } from "./table-layer.ts";
import { grab } from "./tools.ts";
import { World } from "./world.ts";

const MOST_ROUNDS_MARKED = 40;

export const tablePart = onDemand(() => import("./table-scene.ts"));

const hierarchyPart = onDemand(() => import("./hierarchies/scene.ts"));
const hasHierarchy = (algorithm?: AlgorithmOf<"path">) =>
  algorithm?.steps === "sectors" || algorithm?.steps === "upward";

const fogPart = onDemand(() => import("./fog/scene.ts"));
const isInFog = (result: Result<"path"> | null) => result?.stats.replans !== undefined;

const barrierPart = onDemand(() => import("./barrier.ts"));

const isSeparated = (result: Result<"path"> | null) => result?.status === "unsolvable" || result?.nearest;

export const loadSearch = (result: Result<"path">, algorithm: AlgorithmOf<"path"> | undefined): Promise<unknown> =>
  Promise.all([
    algorithm?.prepares.includes("jump-table") && tablePart.load(),
    algorithm?.prepares.includes("landmarks") && landmarksPart.load(),
    isVariant(algorithm?.steps) && variantsPart.load(),
    hasHierarchy(algorithm) && hierarchyPart.load(),
    isInFog(result) && fogPart.load(),
    isSeparated(result) && barrierPart.load(),
  ]);

function tableLayer(table: TableLayer | undefined): Layer {
  return {
    name: "table",
    label: "Jump table",
    legend: table?.endsAt && tablePart.now ? [tablePart.now.JUMP_POINT] : [],
    draw(painter, fraction) {
      const step = Math.floor(fraction);
      if (table && step < table.endsAt) {
        table.drawJumpPoints(painter, step);
        table.drawNumbers(painter, step);
        table.drawCurrent(painter, step);
      }
      table?.drawRays(painter, step);
    },
  };
}

const floodPanel = ({ host }: PathSituation) =>
  html`<p class="note">There is no goal, so the search floods all that it can reach.</p>
    <div class="row"><button @click=${() => host.setOptions({ goal: undefined })}>Search for the goal</button></div>`;

export function searchScene(situation: PathSituation): Scene {
  const { board, result, trace, algorithm, host } = situation;
  const world = new World(situation);
  const picture = new SearchPicture(world, situation);
  const { replay, footprints } = picture;
  const narration = replay.narration();
  const table =
    tablePart.now && algorithm?.prepares.includes("jump-table")
      ? new tablePart.now.TableLayer(situation, undefined, world.diagonal === "none")
      : undefined;
  const barrier =
    !world.floods && isSeparated(result) && barrierPart.now ? new barrierPart.now.Barrier(situation) : undefined;
  const hasLandmarks = algorithm?.prepares.includes("landmarks");
  const landmarksGoal = hasLandmarks && (result?.solution?.path.at(-1) ?? world.goals[0]);
  const preface = [...(table?.endsAt ? table.code : []), ...(hasLandmarks ? [LANDMARKS_CODE] : [])];
  const ending = result?.flooded
    ? `The frontier is empty: the flood has reached ${plural(result.answer ?? 0, "cell")}.`
    : result?.nearest && result.reason;

  const still: Scene = {
    ...groundScene(world),
    numbers: narration.numbers,
    grab: (cell) => grab(board, cell, { goals: !world.floods }),
    draw(painter, fraction) {
      const step = Math.floor(fraction);
      const separated = step === trace.length && painter.shows("barrier") ? barrier?.tinting(painter) : undefined;
      const swept = painter.shows("table") ? table?.tinting(painter, step) : undefined;
      drawGround(painter, world, separated ?? swept ?? picture.tinting(painter, step));
    },
    layers: [
      { name: "fog", label: "Fog" },
      costsLayer(world),
      { name: "hierarchy", label: "Hierarchy" },
      ...picture.layers(),
      {
        name: "barrier",
        label: "Why there is no path",
        legend: barrier?.legend,
        draw: (painter, step) => step === trace.length && barrier?.drawWalls(painter),
      },
      ...routeLayers(world, situation, trace.length),
      tableLayer(table),
      {
        name: "landmarks",
        label: "Landmarks",
        ...(landmarksGoal && landmarksPart.now?.landmarksLayer(replay, world, landmarksGoal)),
      },
      endpointsLayer(world),
    ],
  };
  if (!algorithm) return still;
  if (isInFog(result) && fogPart.now) return fogPart.now.withFog(still, situation);

  const scene: Scene = {
    ...still,
    ...narration,
    code: [...preface, ...(codeOf(algorithm.steps) ?? narration.code)],
    marks: [
      ...(table?.marks ?? []),
      ...footprints.rounds.slice(0, MOST_ROUNDS_MARKED).map((step, index) => ({ step, label: `Round ${index + 1}` })),
      ...narration.marks,
    ],
    panel: world.floods && host.editable ? () => floodPanel(situation) : barrier?.panel,
    explain(step) {
      if (table && step <= table.endsAt && table.endsAt > 0) return table.explain(step);
      const { sentence, line } = narration.explain(step);
      return {
        sentence: (step === trace.length && ending) || sentence,
        line: line === undefined ? line : line + preface.length,
      };
    },
    inspect(cell, step) {
      if (!isInside(cell, board)) return undefined;
      const told: Inspection = groundAt(board, cell).wall ? { lines: [place(cell)] } : narration.inspect(cell, step);
      // A chain is drawn as one line, so it goes back only as far as its last leap.
      const leap = told.chain?.findLastIndex((to, i, all) => i === 0 || world.strokesOf([all[i - 1], to]).length > 1);
      return {
        ...told,
        chain: told.chain?.slice(leap),
        lines: [...told.lines, ...groundLines(world, cell), ...(table?.linesFor(cell, step) ?? [])],
      };
    },
    ...(isInRounds(algorithm.steps) && {
      waiting(step) {
        const chain = picture.chain(step).reverse();
        const item = (event: number) => `${replay.name(event)}  cost ${amount(trace.cost(event))}`;
        return { label: "Stack", items: chain.slice(0, LISTED).map(item), total: chain.length };
      },
    }),
  };
  return (hasHierarchy(algorithm) && hierarchyPart.now?.withHierarchy(scene, situation)) || scene;
}
