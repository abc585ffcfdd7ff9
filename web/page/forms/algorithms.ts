/** The algorithm and options of each pane. An option appears only where it has an effect. */
import { html, nothing, type TemplateResult } from "lit";
import type { AnyOptions, OptionSpec } from "../../../wasm/api/types.ts";
import { CROSS_ICON, iconButton } from "../../element/parts/buttons.ts";
import { MAX_PANES, withoutUndefined } from "../../player/setup.ts";
import type { Workspace } from "../workspace.ts";
import { fields, select } from "./fields.ts";

function optionsFor({ spec, stage }: Workspace, algorithm: unknown): OptionSpec[] {
  return spec.options.filter(
    ({ name, type, algorithms }) =>
      !stage.kind.absorbs?.includes(name) &&
      !["point", "points", "text"].includes(type) &&
      (algorithms.length === 0 || algorithms.includes(String(algorithm))),
  );
}

/** Options that the new algorithm has no use for are dropped, so that none acts unseen. */
function patched({ spec }: Workspace, options: AnyOptions, patch: AnyOptions): AnyOptions {
  const next = withoutUndefined({ ...options, ...patch });
  if (!("algorithm" in patch)) return next;
  const idle = spec.options.filter(
    ({ algorithms }) => algorithms.length && !algorithms.includes(String(next.algorithm)),
  );
  return Object.fromEntries(Object.entries(next).filter(([name]) => !idle.some((option) => option.name === name)));
}

function paneForm(workspace: Workspace, index: number): TemplateResult {
  const { stage, spec, setup } = workspace;
  const own = index === 0 ? setup.options : setup.compare[index - 1];
  const values = { ...setup.options, ...own };
  const ran = values.algorithm ?? stage.panes[index]?.result?.algorithm;
  const change = (patch: AnyOptions) => {
    if (index === 0) return stage.change({ options: patched(workspace, own, patch) }, "options");
    // A later pane inherits from the first, so there a default has to be spelled out.
    const fallback = (name: string) =>
      (name in setup.options && spec.options.find((o) => o.name === name)?.fallback) || undefined;
    const spelled = Object.entries(patch).map(([name, value]) => [name, value ?? fallback(name)]);
    stage.change(
      { compare: setup.compare.with(index - 1, patched(workspace, own, Object.fromEntries(spelled))) },
      "options",
    );
  };
  const remove = () => stage.change({ compare: setup.compare.toSpliced(index - 1, 1) }, "options");
  const choices = spec.algorithms.map(({ name }): [string, string] => [name, name]);
  if (index === 0) choices.unshift(["", values.algorithm || !ran ? "automatic" : `auto: ${ran}`]);
  const label = index === 0 ? "Algorithm" : `Pane ${index + 1}`;
  // A later pane shows the puzzle's own rules only if it overrides them.
  const specs = optionsFor(workspace, ran).filter(
    ({ name, algorithms }) => index === 0 || algorithms.length || name in own,
  );
  return html`<div class="pane-form">
    <div class="field"><span>${label}</span>
      ${index > 0 ? iconButton(`Remove pane ${index + 1}`, CROSS_ICON, remove) : nothing}
      ${select(label, choices, String(values.algorithm ?? ""), (name) => change({ algorithm: name || undefined }))}
    </div>
    <p class="note">${spec.algorithms.find(({ name }) => name === ran)?.help}</p>
    ${fields(specs, values, change)}
  </div>`;
}

export function algorithmsForm(workspace: Workspace): TemplateResult {
  const { stage, spec, setup } = workspace;
  const add = () => {
    const shown = stage.panes.map((pane) => pane.result?.algorithm ?? pane.situation.options.algorithm);
    const { name } = spec.algorithms.find((each) => !shown.includes(each.name)) ?? spec.algorithms[0];
    const view = stage.view.showsSearch ? setup.view : undefined;
    stage.change({ compare: [...setup.compare, { algorithm: name }], view }, "options");
  };
  return html`${[setup.options, ...setup.compare].map((_, index) => paneForm(workspace, index))}
    <div class="row"><button ?disabled=${setup.compare.length + 1 >= MAX_PANES} @click=${add}>Compare with another</button></div>`;
}

export function limitsForm({ catalogue, setup, stage }: Workspace): TemplateResult[] {
  const limits = catalogue.options.filter(({ type }) => type === "number");
  return fields(limits, setup.options, stage.host.setOptions);
}
