/** The mistakes in an element's markup that show only once its puzzle is open. */
import { isInside } from "../canvas/cells.ts";
import { layersOf, WORD_LAYERS } from "../player/layers.ts";
import type { Stage } from "../player/stage.ts";
import { type Attributed, asWritten, cueOf, lookOf, OF_A_PANE, OPENING, SHOWING } from "./attributes.ts";
import type { Markup } from "./markup.ts";
import { Mistakes, nearName } from "./mistakes.ts";
import type { Pin } from "./scene-drawing.ts";

/** An attribute that is not near one of ours is the page's own business. */
export function reviewNames(element: Attributed, ours: string[], mistakes: Mistakes): void {
  for (const name of element.getAttributeNames()) {
    const isStandard =
      name.includes(":") || /^(data|aria)-/.test(name) || name in (globalThis.HTMLElement?.prototype ?? {});
    const meant = ours.includes(name) || isStandard ? undefined : nearName(name, ours);
    if (meant) mistakes.add(`the attribute "${name}"`, `"${meant}"`);
  }
}

export const layerNames = (stage: Stage, panes = stage.panes): string[] => [
  ...new Set([...panes.flatMap(({ scene }) => layersOf(scene)), ...WORD_LAYERS].map(({ name }) => name)),
];

/** Layers are judged only in the view that the author asked for: the reader may have turned to another. */
function reviewLook(element: Attributed, stage: Stage, layers: string[] | undefined, mistakes: Mistakes): void {
  const view = element.getAttribute("view");
  if (view && !stage.challenge && !stage.view.logs)
    mistakes.among(
      view,
      stage.views.map(({ name }) => name),
      asWritten(element, "view"),
    );
  const { show = [], hide = [] } = lookOf(element, new Mistakes());
  if (layers)
    for (const name of [...show, ...hide]) mistakes.among(name.replace(/^\+/, ""), layers, `the layer "${name}"`);
}

export function review(
  { tag: element, panes }: Pick<Markup, "tag" | "panes">,
  stage: Stage,
  pins: Pin[],
  optionNames: string[],
  asAuthored: boolean,
  mistakes: Mistakes,
): void {
  const { board, setup } = stage;
  const judges = asAuthored && stage.settled && stage.result !== null;
  reviewNames(element, [...SHOWING, ...OPENING, ...optionNames], mistakes);
  reviewLook(element, stage, judges ? layerNames(stage) : undefined, mistakes);
  for (const [index, pane] of panes.entries()) {
    reviewNames(pane, [...OF_A_PANE, ...optionNames], mistakes);
    reviewLook(
      pane,
      stage,
      judges && stage.panes[index] ? layerNames(stage, [stage.panes[index]]) : undefined,
      mistakes,
    );
  }
  if (!judges) return;
  const [{ range }, { stepCount }] = [cueOf(element, new Mistakes()), stage.playback];
  if (range && range[0] >= stepCount)
    mistakes.add(asWritten(element, "range"), `one that starts before the last step, ${stepCount}`);
  const plane = stage.panes[0].scene.size;
  const onBoard = `a cell from 0,0 to ${board.width - 1},${board.height - 1}`;
  for (const { cell } of pins)
    if (!isInside(cell, board) && !isInside(cell, plane)) mistakes.add(`the pin "${cell}"`, onBoard);
  const { area } = setup ?? {};
  if (area && !isInside([area.x, area.y], plane))
    mistakes.add(asWritten(element, "area"), `one that starts at ${onBoard}`);
}
