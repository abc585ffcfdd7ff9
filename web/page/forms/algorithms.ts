/** The algorithm and options of each pane. An option appears only where it has an effect. */

import { html, nothing, type TemplateResult } from "lit";
import { Columns2, X } from "lucide";
import { JUDGED_AS, type JudgedAs, type Judgement, SEARCH_NAMES } from "../../../wasm/api/judgement.ts";
import type { OwnSearch } from "../../../wasm/api/link/format.ts";
import type { AlgorithmSpec, AnyOptions, KindSpec, OptionSpec } from "../../../wasm/api/types.ts";
import type { Shown } from "../../element/controller.ts";
import { iconButton, iconOf } from "../../element/parts/buttons.ts";
import { fromPaneOptions, isRule, MAX_PANES, paneOptions, type Setup, withoutUndefined } from "../../player/setup.ts";
import type { Workspace } from "../workspace.ts";
import { fields } from "./fields.ts";
import { type Choice, picker } from "./picker.ts";

/** Each pane's own options, so that a change to one does not reach another. */
const chosenOptions = ({ setup }: Pick<Workspace, "setup">) => paneOptions({ ...setup, picked: undefined });

const algorithmIn = (shown: Shown, index: number, chosen: AnyOptions) =>
  String(chosen.algorithm ?? shown.panes[index]?.result?.algorithm);

const hasField = ({ shown, studio }: Workspace, { name, type }: OptionSpec) =>
  studio.textFields?.includes(name) ||
  (!shown.kind.absorbs?.includes(name) && !["point", "points", "text"].includes(type));

/** Options that a new algorithm has no use for are dropped, so that no hidden option has an effect. */
function changePane(workspace: Workspace, index: number, patch: AnyOptions): void {
  const all = chosenOptions(workspace);
  const next = withoutUndefined({ ...all[index], ...patch });
  for (const { name, algorithms } of "algorithm" in patch ? workspace.spec.options : []) {
    if (algorithms.length > 0 && !algorithms.includes(String(next.algorithm))) delete next[name];
  }
  workspace.controller.change(fromPaneOptions(all.with(index, next)), "options");
}

function tuning(workspace: Workspace, index: number): TemplateResult[] {
  const [{ shown, spec }, all] = [workspace, chosenOptions(workspace)];
  const differs = (name: string) => index > 0 && String(all[index][name]) !== String(all[0][name]);
  const acts = ({ name, algorithms }: OptionSpec) =>
    algorithms.includes(algorithmIn(shown, index, all[index])) || differs(name);
  const specs = spec.options.filter((each) => hasField(workspace, each) && acts(each));
  return fields(specs, all[index], (patch) => changePane(workspace, index, patch));
}

/** Whether the choice of algorithm has any bearing on what is shown. */
const choosesAlgorithm = ({ view }: Shown) => !view.plays && !view.logs && (!view.solves || Boolean(view.showsSearch));

/** In the order in which they are listed. */
const GUARANTEES: Record<AlgorithmSpec["optimal"], string> = {
  always: "Optimal",
  "with-admissible-estimate": "Optimal",
  "with-equal-steps": "Optimal when every move costs the same",
  never: "Not always optimal",
};

/** A kind whose algorithms differ in what they guarantee has them grouped by that. */
export function algorithmChoices({ algorithms }: KindSpec): Choice[] {
  const order = Object.values(GUARANTEES);
  const choices = algorithms.map(({ name, label, help, optimal }) => ({
    value: name,
    label,
    help,
    group: GUARANTEES[optimal],
  }));
  if (choices.every(({ group }) => group === choices[0].group)) return choices.map(({ group, ...choice }) => choice);
  return choices.sort((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
}

function judgePicker({ controller }: Workspace, own: OwnSearch, verdict: Judgement | undefined): TemplateResult {
  const detected = verdict?.events ? `${SEARCH_NAMES[verdict.algorithm]} (detected)` : "Result only";
  const automatic = own.judgedAs === "auto" && verdict ? detected : "Detect the algorithm";
  const choices = JUDGED_AS.map((value) => ({
    value,
    label: value === "auto" ? automatic : `Your ${SEARCH_NAMES[value]}`,
  }));
  const pick = (name: string) => controller.change({ own: { ...own, judgedAs: name as JudgedAs } }, "options");
  return picker("Judge it as", choices, own.judgedAs, pick);
}

function algorithmPicker(workspace: Workspace, index: number): TemplateResult {
  const [{ spec, setup, narrow }, pane] = [workspace, workspace.shown.panes[index]];
  if (pane?.own && setup.own) return judgePicker(workspace, setup.own, pane.own.verdict);
  const { algorithm } = chosenOptions(workspace)[index];
  const ran = !algorithm && pane?.result && pane.algorithmLabel;
  const label = ran ? `${ran} (${narrow ? "auto" : "automatic"})` : "Automatic";
  const choices = [{ value: "", label, help: "Picks an algorithm that suits the puzzle" }, ...algorithmChoices(spec)];
  const pick = (name: string) => changePane(workspace, index, { algorithm: name || undefined });
  return picker(index === 0 ? "Algorithm" : `Pane ${index + 1}`, choices, String(algorithm ?? ""), pick);
}

/** Above the boards: a single pane's algorithm, and the button that adds another pane. */
export function algorithmBar(workspace: Workspace): TemplateResult | typeof nothing {
  const { shown, setup, controller } = workspace;
  if (!choosesAlgorithm(shown)) return nothing;
  const count = chosenOptions(workspace).length;
  const view = shown.view.showsSearch ? setup.view : undefined;
  const add = () => controller.change({ ...fromPaneOptions(addPane(shown)), view }, "options");
  return html`${count === 1 ? algorithmPicker(workspace, 0) : html`<span class="note">Pick a board to follow its steps.</span>`}
    <button aria-label="Compare with another" title="Compare with another algorithm" ?hidden=${setup.own !== undefined && count === 1}
      ?disabled=${count >= MAX_PANES} @click=${add}>${iconOf(Columns2)}<span>Compare</span></button>`;
}

export function withoutPane(setup: Setup, index: number): Partial<Setup> {
  return { ...fromPaneOptions(chosenOptions({ setup }).toSpliced(index, 1)), panes: setup.panes?.toSpliced(index, 1) };
}

export function addPane(shown: Shown): AnyOptions[] {
  const taken = shown.panes.map((pane) => pane.result?.algorithm ?? pane.options.algorithm);
  const { name } = shown.spec.algorithms.find((each) => !taken.includes(each.name)) ?? shown.spec.algorithms[0];
  const all = paneOptions({ ...shown.setup, picked: undefined });
  return [
    ...all,
    { ...Object.fromEntries(Object.entries(all[0]).filter(([option]) => isRule(shown.spec, option))), algorithm: name },
  ];
}

/** When several panes are compared: each one's algorithm and options. */
export function panesForm(workspace: Workspace): TemplateResult | typeof nothing {
  const [{ shown, setup, controller }, all] = [workspace, chosenOptions(workspace)];
  if (!choosesAlgorithm(shown) || all.length === 1) return nothing;
  const paneForm = (_: AnyOptions, index: number) => {
    const remove = () => controller.change(withoutPane(setup, index), "options");
    const isOwn = shown.panes[index]?.own;
    return html`<div class="pane-form">
      <div class="field">${algorithmPicker(workspace, index)}${isOwn ? nothing : iconButton(`Remove pane ${index + 1}`, X, remove)}</div>
      ${isOwn ? nothing : tuning(workspace, index)}
    </div>`;
  };
  return html`<div class="panel">${all.map(paneForm)}</div>`;
}

/** The puzzle's rules and the limits, which hold for every pane; and a single pane's own options. */
export function optionsForm(workspace: Workspace): TemplateResult {
  const { catalogue, setup, shown, spec, studio } = workspace;
  const isWanted = ({ name }: OptionSpec) =>
    name in setup.options || (studio.offers?.(name, shown.board, setup.options) ?? true);
  const rules = spec.options.filter(
    (each) => hasField(workspace, each) && each.algorithms.length === 0 && isWanted(each),
  );
  const limits = catalogue.options.filter(({ type }) => type === "number");
  const setLimit = (patch: AnyOptions) =>
    workspace.controller.change(
      { options: withoutUndefined({ ...setup.options, ...patch }), unconfirmed: undefined },
      "options",
    );
  const tuned = setup.compare.length === 0 && choosesAlgorithm(shown) ? tuning(workspace, 0) : [];
  const groups = {
    Rules: fields(rules, setup.options, workspace.host.setOptions),
    "This algorithm": tuned,
    Limits: fields(limits, setup.options, setLimit),
  };
  return html`${Object.entries(groups).map(([heading, all]) => (all.length > 0 ? html`<h3>${heading}</h3>${all}` : nothing))}`;
}
