/** The menu at the end of the playback row: what is not needed at first. */
import { html, nothing, type TemplateResult } from "lit";
import { ChevronFirst, ChevronLast, Maximize, Settings2 } from "lucide";
import { onDemand } from "../../contract/on-demand.ts";
import type { Stage } from "../../player/stage.ts";
import { plural } from "../../scene/wording.ts";
import type { Viewport } from "../viewport.ts";
import { iconOf } from "./buttons.ts";
import { menu, menuItem } from "./menu.ts";

export const detailsPart = onDemand(() => import("./details.ts"));

const SPEED_NOTCHES = 100;

export const fitButton = (viewport: Viewport): TemplateResult =>
  menuItem("Fit the board", Maximize, () => viewport.fit());

function playbackSettings(stage: Stage, withLoop: boolean): TemplateResult {
  const { playback } = stage;
  const { speed, fastest } = playback;
  const setSpeed = ({ target }: Event) => {
    playback.chosenSpeed = fastest ** ((target as HTMLInputElement).valueAsNumber / SPEED_NOTCHES);
    stage.refresh();
  };
  const pace = `${plural(Math.round(speed), "step")} a second`;
  return html`<label class="speed" title=${pace}>Speed
      <input type="range" aria-label="Speed" aria-valuetext=${pace} max=${SPEED_NOTCHES}
        .value=${String(Math.round((SPEED_NOTCHES * Math.log(speed)) / Math.log(fastest)))} @input=${setSpeed} /></label>
    <div class="choices closes">
      ${menuItem("Back to the start", ChevronFirst, () => stage.stepBy(-Infinity))}
      ${menuItem("Skip to the end", ChevronLast, () => stage.stepBy(Infinity))} ${withLoop ? detailsPart.now?.loopItems(stage) : nothing}
    </div>`;
}

export function settingsMenu(stage: Stage, viewport: Viewport, full: boolean, extra: unknown): TemplateResult {
  const content = html`${stage.playback.stepCount > 0 ? playbackSettings(stage, full) : nothing}${full ? detailsPart.now?.viewSettings(stage, viewport, html`${viewport.zoomed ? nothing : fitButton(viewport)} ${extra}`) : nothing}`;
  return menu("settings", full ? "Speed, zoom and layers" : "Speed", iconOf(Settings2), content);
}
