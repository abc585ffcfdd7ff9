/** A button that opens a panel over the page, so that nothing moves to make room for it. */

import { html, type TemplateResult } from "lit";
import type { IconNode } from "lucide";
import { clamp } from "../../canvas/clamp.ts";
import { iconOf } from "./buttons.ts";

const EDGE = 6;

/** Beside its button, towards whichever side of the window has more room. */
function position(event: Event): void {
  const panel = event.currentTarget as HTMLElement;
  const { top, bottom, left, right } = (panel.previousElementSibling as Element).getBoundingClientRect();
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const [upwards, leftwards] = [top > height - bottom, left + right > width];
  const side = clamp(leftwards ? width - right : left, EDGE, width - 280);
  Object.assign(panel.style, {
    inset: "auto",
    [upwards ? "bottom" : "top"]: `${(upwards ? height - top : bottom) + EDGE}px`,
    [leftwards ? "right" : "left"]: `${side}px`,
    maxWidth: `${width - side - EDGE}px`,
    maxHeight: `${(upwards ? top : height - bottom) - 2 * EDGE}px`,
  });
}

/** A button in an element of the class `closes` shuts the panel. */
function closeOnPick(event: Event): void {
  if ((event.target as Element).closest(".closes button, .closes a"))
    (event.currentTarget as HTMLElement).hidePopover();
}

/** `face` is what the button shows, and `label` its name. */
export function menu(id: string, label: string, face: unknown, content: unknown, classes = "icon"): TemplateResult {
  return html`<button class=${classes} popovertarget=${id} aria-label=${label} title=${label}>${face}</button>
    <div class="menu" id=${id} popover role="group" aria-label=${label} @beforetoggle=${position} @click=${closeOnPick}>${content}</div>`;
}

export const menuItem = (label: string, icon: IconNode, run: () => void): TemplateResult =>
  html`<button @click=${run}>${iconOf(icon)}${label}</button>`;
