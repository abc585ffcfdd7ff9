/** The menu at the end of the playback row: what is not needed at first. */
import { html, nothing, type TemplateResult } from "lit";
import { onDemand } from "../../contract/on-demand.ts";
import type { Stage } from "../../player/stage.ts";
import { plural } from "../../scene/wording.ts";
import type { Viewport } from "../viewport.ts";
import { CROSS_ICON, iconOf } from "./buttons.ts";
import { menu, menuItem } from "./menu.ts";

export const detailsPart = onDemand(() => import("./details.ts"));

const ICONS = {
  settings: "M3 6h8M15 6h2M3 14h2M9 14h8M13 4v4M7 12v4",
  first: "M5 4v12M15 4l-7 6 7 6z",
  last: "M15 4v12M5 4l7 6-7 6z",
  from: "M12 3H7v14h5",
  to: "M8 3h5v14H8",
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

export function settingsMenu(stage: Stage, viewport: Viewport, full: boolean, extra: unknown): TemplateResult {
  const content = html`${stage.playback.stepCount > 0 ? playbackSettings(stage, full) : nothing}${full ? detailsPart.now?.viewSettings(stage, viewport, html`${viewport.zoomed ? nothing : fitButton(viewport)} ${extra}`) : nothing}`;
  return menu("settings", full ? "Speed, zoom and layers" : "Speed", iconOf(ICONS.settings), content);
}
