/** A list whose choices each say what they are for. It is a real select, so keys and screen readers work as usual. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { IconNode } from "lucide";
import { iconOf } from "../../element/parts/buttons.ts";
import { textIn } from "./fields.ts";

export interface Choice {
  value: string;
  label: string;
  help?: string;
  icon?: IconNode;
  /** A heading. Choices that have none come first. */
  group?: string;
}

const IS_STYLED = CSS.supports("appearance", "base-select");

function option({ value, label, help, icon }: Choice, isChosen: boolean): TemplateResult {
  // A browser's own list holds only text, and the closed select shows that of the chosen option.
  const plain = help && !isChosen ? `${label} — ${help}` : label;
  const content = IS_STYLED
    ? html`${icon ? iconOf(icon) : nothing}<span data-help=${help ?? nothing}>${label}</span>`
    : plain;
  return html`<option value=${value} .selected=${live(isChosen)}>${content}</option>`;
}

export function picker(name: string, choices: Choice[], chosen: string, pick: (value: string) => void): TemplateResult {
  const optionsIn = (heading?: string) =>
    choices.filter(({ group }) => group === heading).map((each) => option(each, each.value === chosen));
  const group = (heading: string) =>
    html`<optgroup label=${heading}>${IS_STYLED ? html`<legend>${heading}</legend>` : nothing}${optionsIn(heading)}</optgroup>`;
  const headings = new Set(choices.flatMap((each) => each.group ?? []));
  const icon = choices.find(({ value }) => value === chosen)?.icon;
  return html`<div class="picker">${icon ? iconOf(icon) : nothing}<select aria-label=${name} @change=${(event: Event) => pick(textIn(event))}>
    ${optionsIn()}${[...headings].map(group)}
  </select></div>`;
}
