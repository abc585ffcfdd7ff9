/** The menu at the end of the playback row: what is not needed at first. */
import { html, nothing, type TemplateResult } from "lit";
import { layersOf, WORD_LAYERS } from "../../player/layers.ts";
import type { Stage } from "../../player/stage.ts";
import { plural } from "../../scene/wording.ts";
import type { Viewport } from "../viewport.ts";
import { CROSS_ICON, iconOf } from "./buttons.ts";
import { layerBoxes } from "./layer-boxes.ts";
import { menu, menuItem } from "./menu.ts";

const ICONS = {
  settings: "M3 6h8M15 6h2M3 14h2M9 14h8M13 4v4M7 12v4",
  first: "M5 4v12M15 4l-7 6 7 6z",
  last: "M15 4v12M5 4l7 6-7 6z",
  from: "M12 3H7v14h5",
  to: "M8 3h5v14H8",
  in: "M4 10h12M10 4v12",
  out: "M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
};
const SPEED_NOTCHES = 100;

export const fitButton = (viewport: Viewport): TemplateResult =>
  menuItem("Fit the board", ICONS.fit, () => viewport.fit());

function playbackSettings(stage: Stage, withLoop: boolean): TemplateResult {
  const { playback } = stage;
  const { speed, fastest, range } = playback;
  const setSpeed = ({ target }: Event) => {
    playback.chosenSpeed = fastest ** ((target as HTMLInputElement).valueAsNumber / SPEED_NOTCHES);
    stage.refresh();
  };
  const pace = `${plural(Math.round(speed), "step")} a second`;
  const loop = [
    menuItem("Loop from here", ICONS.from, () => stage.setRange([playback.step, playback.bounds[1]])),
    menuItem("Loop up to here", ICONS.to, () => stage.setRange([playback.bounds[0], playback.step])),
    range ? menuItem("Clear the loop", CROSS_ICON, () => stage.setRange(undefined)) : nothing,
  ];
  return html`<label class="speed" title=${pace}>Speed
      <input type="range" aria-label="Speed" aria-valuetext=${pace} max=${SPEED_NOTCHES}
        .value=${String(Math.round((SPEED_NOTCHES * Math.log(speed)) / Math.log(fastest)))} @input=${setSpeed} /></label>
    <div class="choices closes">
      ${menuItem("Back to the start", ICONS.first, () => stage.stepBy(-Infinity))}
      ${menuItem("Skip to the end", ICONS.last, () => stage.stepBy(Infinity))} ${withLoop ? loop : nothing}
    </div>`;
}

function viewSettings(stage: Stage, viewport: Viewport, extra: unknown): TemplateResult {
  const { setup, pane, focus } = stage;
  const layers = pane && !stage.challenge ? layersOf(pane.scene) : [];
  const { label, view, ...own } = setup?.panes?.[focus] ?? {};
  const isOwn = Object.values(own).some(Boolean);
  const boxes = layerBoxes(
    stage.lookOf(focus),
    [...layers, ...WORD_LAYERS],
    (look) => stage.note(isOwn ? { panes: setup?.panes?.with(focus, { label, view, ...look }) } : look, "layers"),
    layers,
  );
  return html`<div class="choices">
      ${menuItem("Zoom in", ICONS.in, () => viewport.zoom(1.6))} ${menuItem("Zoom out", ICONS.out, () => viewport.zoom(1 / 1.6))}
      ${viewport.zoomed ? nothing : fitButton(viewport)} ${extra}
    </div>
    ${layers.length > 0 ? html`<p class="note">Layers</p>${boxes}` : nothing}`;
}

export function settingsMenu(stage: Stage, viewport: Viewport, full: boolean, extra: unknown): TemplateResult {
  const content = html`${stage.playback.stepCount > 0 ? playbackSettings(stage, full) : nothing}${full ? viewSettings(stage, viewport, extra) : nothing}`;
  return menu("settings", full ? "Speed, zoom and layers" : "Speed", iconOf(ICONS.settings), content);
}
