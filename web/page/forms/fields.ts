/** A labelled control for any option that the core declares. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { optionText } from "../../../wasm/api/engine/request.ts";
import type { AnyOptions, OptionSpec, OptionValue } from "../../../wasm/api/types.ts";
import { spacedName } from "../../scene/wording.ts";

/** `undefined` stands for the default. */
type OnChange = (value: OptionValue | undefined) => void;

export const textIn = (event: Event): string => (event.target as HTMLInputElement).value;

export function select(label: string, choices: [string, string][], chosen: string, pick: (value: string) => void) {
  return html`<select aria-label=${label} @change=${(event: Event) => pick(textIn(event))}>
    ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

function control(spec: OptionSpec, label: string, given: OptionValue | undefined, change: OnChange): TemplateResult {
  const text = given === undefined ? spec.fallback : optionText(given);
  const set = (value: string) => change(value === "" || value === spec.fallback ? undefined : value);
  if (spec.type === "flag") {
    const flip = () =>
      change(
        text === "true" ? (spec.fallback === "true" ? false : undefined) : spec.fallback === "true" ? undefined : true,
      );
    return html`<input type="checkbox" .checked=${live(text === "true")} @change=${flip} />`;
  }
  if (spec.type === "choice") {
    const choices = spec.choices.map((choice, index): [string, string] => [choice, spec.choiceLabels[index] ?? choice]);
    return select(label, spec.fallback ? choices : [["", "Automatic"], ...choices], text, set);
  }
  const numeric = spec.type === "integer" || spec.type === "number";
  return html`<input type=${numeric ? "number" : "text"} min=${numeric ? spec.least : nothing} max=${numeric ? spec.most : nothing}
    step=${spec.type === "number" ? "any" : nothing} placeholder=${spec.fallback ? nothing : "Auto"} .value=${text} @change=${(event: Event) => set(textIn(event))} />`;
}

export function field(spec: OptionSpec, given: OptionValue | undefined, change: OnChange): TemplateResult {
  const label =
    spec.label === spec.name ? spacedName(spec.name).replace(/^./, (letter) => letter.toUpperCase()) : spec.label;
  return html`<label class="field" title=${spec.help}><span>${label}</span>${control(spec, label, given, change)}</label>`;
}

export function fields(specs: OptionSpec[], values: AnyOptions, change: (patch: AnyOptions) => void): TemplateResult[] {
  return specs.map((spec) => field(spec, values[spec.name], (value) => change({ [spec.name]: value })));
}

export function tick(label: string, on: boolean, flip: () => void): TemplateResult {
  return html`<div class="tick"><label><input type="checkbox" .checked=${live(on)} @change=${flip} />${label}</label></div>`;
}
