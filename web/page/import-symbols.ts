/** The symbols of a grid that is being imported, each with a choice of what it means. */
import { html, nothing, type TemplateResult } from "lit";
import { LEAST_COST, MOST_COST } from "../../wasm/api/generated/constants.ts";
import type { Meaning } from "../../wasm/api/types.ts";
import { BLANK, numberOf } from "../../wasm/import/cells.ts";
import type { LegendEntry } from "../../wasm/import/format.ts";
import { count, plural } from "../scene/wording.ts";
import { select, textIn } from "./forms/fields.ts";

const MOST_SHOWN = 40;
/** Past this many symbols, numbers that are their own costs are not listed. */
const FEW = 12;

const LABELS = { wall: "Wall", floor: "Floor", cost: "A cost", start: "Start", goal: "Goal", "one-way": "One-way" };
const CHOICES = ["wall", "floor", "cost", "start", "goal", "one-way"] as const;

type Define = (symbol: string, meaning: Meaning) => void;

function row({ symbol, count: cells, meaning }: LegendEntry, isSuggested: boolean, define: Define): TemplateResult {
  const name = symbol === BLANK ? "blank" : symbol;
  const offered = CHOICES.filter(
    (each) => (each !== "start" || cells === 1) && (each !== "one-way" || /^[<>^v]$/.test(symbol)),
  );
  const ownCost = numberOf(symbol) > 1 && numberOf(symbol) <= MOST_COST ? numberOf(symbol) : 2;
  const pick = (value: string) => {
    const choice = CHOICES.find((each) => each === value) ?? "floor";
    define(symbol, choice === "cost" ? ownCost : choice);
  };
  const cost = html`<input type="number" aria-label="Cost of ${name}" min=${LEAST_COST} max=${MOST_COST} step="any"
    .value=${String(meaning)} @change=${(event: Event) => define(symbol, Number(textIn(event)))} />`;
  return html`<li class=${isSuggested ? "suggested" : ""}>
    <span class=${symbol === BLANK ? "symbol blank" : "symbol"} title=${name}>${name}</span>
    <span class="note">${isSuggested ? html`<b>Not sure</b> ·` : nothing} ${plural(cells, "cell")}</span>
    ${typeof meaning === "number" ? cost : nothing}
    ${select(
      `Meaning of ${name}`,
      offered.map((each) => [each, LABELS[each]]),
      typeof meaning === "number" ? "cost" : meaning,
      pick,
    )}
  </li>`;
}

export function symbolList(legend: LegendEntry[], suggested: Set<string>, define: Define): TemplateResult {
  const isPlainCost = ({ symbol, meaning }: LegendEntry) =>
    meaning === "costs" || (legend.length > FEW && meaning === numberOf(symbol));
  const listed = legend.filter((entry) => !isPlainCost(entry));
  const shown = listed.slice(0, MOST_SHOWN);
  const [costs, hidden] = [legend.length - listed.length, listed.length - shown.length];
  return html`<ul class="symbols" aria-label="Symbols">${shown.map((entry) => row(entry, suggested.has(entry.symbol), define))}</ul>
    ${costs > 0 ? html`<p class="note">The other numbers are costs.</p>` : nothing}
    ${hidden > 0 ? html`<p class="note">${count(hidden)} more symbols are not listed.</p>` : nothing}`;
}
