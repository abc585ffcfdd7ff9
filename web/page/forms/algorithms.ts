/** The algorithm and options of each pane. An option appears only where it has an effect. */
import { html, nothing, type TemplateResult } from "lit";
import { JUDGED_AS, type JudgedAs, SEARCH_NAMES } from "../../../wasm/api/judgement.ts";
import type { AnyOptions, OptionSpec } from "../../../wasm/api/types.ts";
import type { Shown } from "../../element/controller.ts";
import { CROSS_ICON, iconButton } from "../../element/parts/buttons.ts";
import { fromPaneOptions, isRule, MAX_PANES, paneOptions, withoutUndefined } from "../../player/setup.ts";
import type { Workspace } from "../workspace.ts";
import { fields, select } from "./fields.ts";

/** Each pane's own options, so that a change to one does not reach another. */
const chosenOptions = ({ setup }: Workspace) => paneOptions({ ...setup, picked: undefined });

const algorithmIn = (shown: Shown, index: number, chosen: AnyOptions) =>
  String(chosen.algorithm ?? shown.panes[index]?.result?.algorithm);

const hasField = ({ kind }: Shown, { name, type }: OptionSpec) =>
  !kind.absorbs?.includes(name) && !["point", "points", "text"].includes(type);

/** Options that a new algorithm has no use for are dropped, so that none acts unseen. */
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
  const specs = spec.options.filter((each) => hasField(shown, each) && acts(each));
  return fields(specs, all[index], (patch) => changePane(workspace, index, patch));
}

/** Whether the choice of algorithm has any bearing on what is shown. */
const choosesAlgorithm = ({ view }: Shown) => !view.plays && !view.logs && (!view.solves || Boolean(view.showsSearch));

/** One list for each pane, above the boards. */
export function algorithmChoices(workspace: Workspace): TemplateResult[] {
  const { shown, spec } = workspace;
  return (choosesAlgorithm(shown) ? chosenOptions(workspace) : []).map(({ algorithm }, index) => {
    const own = shown.panes[index]?.own && workspace.setup.own;
    const judge = (name: string) =>
      own && workspace.controller.change({ own: { ...own, judgedAs: name as JudgedAs } }, "options");
    if (own) {
      const verdict = shown.panes[index].own?.verdict;
      const detected = verdict?.events ? `${SEARCH_NAMES[verdict.algorithm]} (detected)` : "Result only";
      const found = own.judgedAs === "auto" && verdict ? detected : "Detect it";
      const labelOf = (name: JudgedAs) => (name === "auto" ? found : `Your ${SEARCH_NAMES[name]}`);
      return select(
        "Judge it as",
        JUDGED_AS.map((name) => [name, labelOf(name)]),
        own.judgedAs,
        judge,
      );
    }
    const choices = spec.algorithms.map(({ name, label }): [string, string] => [name, label]);
    const ran = !algorithm && shown.panes[index]?.result && shown.panes[index].algorithmLabel;
    choices.unshift(["", ran ? `${ran} (${workspace.narrow ? "auto" : "automatic"})` : "Automatic"]);
    const pick = (name: string) => changePane(workspace, index, { algorithm: name || undefined });
    return select(index === 0 ? "Algorithm" : `Pane ${index + 1}`, choices, String(algorithm ?? ""), pick);
  });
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

/** What each pane's algorithm does; with several, their options too. */
export function panesForm(workspace: Workspace): TemplateResult | typeof nothing {
  const { shown, spec, setup } = workspace;
  if (!choosesAlgorithm(shown)) return nothing;
  const all = chosenOptions(workspace);
  const paneForm = (chosen: AnyOptions, index: number) => {
    const algorithm = spec.algorithms.find(({ name }) => name === algorithmIn(shown, index, chosen));
    const remove = () =>
      workspace.controller.change(
        { ...fromPaneOptions(all.toSpliced(index, 1)), panes: setup.panes?.toSpliced(index, 1) },
        "options",
      );
    if (shown.panes[index]?.own) return nothing;
    return html`<div class="pane-form">
      <div class="field"><span><b>${algorithm?.label}</b> <span class="note">${algorithm?.help}</span></span>
        ${all.length > 1 ? iconButton(`Remove pane ${index + 1}`, CROSS_ICON, remove) : nothing}</div>
      ${all.length > 1 ? tuning(workspace, index) : nothing}
    </div>`;
  };
  const add = () =>
    workspace.controller.change(
      { ...fromPaneOptions(addPane(shown)), view: shown.view.showsSearch ? setup.view : undefined },
      "options",
    );
  return html`${all.map(paneForm)}
    <div class="row" ?hidden=${setup.own !== undefined && all.length === 1}><button ?disabled=${all.length >= MAX_PANES} @click=${add}>Compare with another</button></div>`;
}

/** The puzzle's rules and the limits, which hold for every pane; and a lone pane's own options. */
export function optionsForm(workspace: Workspace): TemplateResult {
  const { catalogue, setup, shown, spec, studio } = workspace;
  const isWanted = ({ name }: OptionSpec) =>
    name in setup.options || (studio.offers?.(name, shown.board, setup.options) ?? true);
  const rules = spec.options.filter((each) => hasField(shown, each) && each.algorithms.length === 0 && isWanted(each));
  const limits = catalogue.options.filter(({ type }) => type === "number");
  const setLimit = (patch: AnyOptions) =>
    workspace.controller.change(
      { options: withoutUndefined({ ...setup.options, ...patch }), unconfirmed: undefined },
      "options",
    );
  return html`${fields(rules, setup.options, workspace.host.setOptions)}
    ${setup.compare.length === 0 && choosesAlgorithm(shown) ? tuning(workspace, 0) : nothing}
    ${fields(limits, setup.options, setLimit)}`;
}
