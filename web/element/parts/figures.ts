/** The outcome in numbers: a line for one pane, a label over each of several, and a table that compares them. */
import { html, nothing, type TemplateResult } from "lit";
import { optionText } from "../../../wasm/api/engine/request.ts";
import type { OptionSpec, OptionValue, Result } from "../../../wasm/api/types.ts";
import type { Figure } from "../../contract/kind.ts";
import type { Pane } from "../../player/pane.ts";
import type { Stage } from "../../player/stage.ts";
import { bytes, count, duration } from "../../scene/wording.ts";

const STATES = {
  running: "Solving…",
  done: "No answer",
  cancelled: "Cancelled",
  large: "Not started",
  long: "Paused",
  unrun: "Not run",
};

/** The kind's own figures, or why there are none. */
export function answerFigures(stage: Stage, { result, situation, state, work, scene }: Pane): Figure[] {
  if (scene.figures) return scene.figures;
  const fault = result && work.own?.verdict?.fault;
  if (fault) return [{ label: "", value: fault.due ? `Wrong at expansion ${count(fault.step)}` : "Wrong result" }];
  if (result?.status === "solved") return stage.kind.figures(result, situation);
  if (result) return [{ label: "", value: result.status === "limit" ? "Stopped at a limit" : "Unsolvable" }];
  return [{ label: "", value: STATES[state] }];
}

/** The memory and time of a reader's own search are not known. */
export function effortFigures({ expanded, memoryBytes, timeMs }: Result["stats"], { work }: Pane): Figure[] {
  const done = { label: "Expanded", value: count(expanded) };
  if (work.own) return [done];
  return [done, { label: "Memory", value: bytes(memoryBytes) }, { label: "Time", value: duration(timeMs) }];
}

function optionWords({ type, label, choices, choiceLabels }: OptionSpec, value: OptionValue): string {
  const text = optionText(value);
  if (type === "flag") return text === "true" ? label : `${label}: no`;
  return type === "choice" ? (choiceLabels[choices.indexOf(text.toLowerCase())] ?? text) : `${label} ${text}`;
}

export function algorithmLabel({ spec, sketched }: Stage, { work, result }: Pane): string {
  if (sketched || work.view.logs) return "";
  if (work.own) return work.own.algorithmAmong(spec.algorithms).label;
  const name = result?.algorithm ?? String(work.options.algorithm).toLowerCase();
  return spec.algorithms.find((each) => each.name === name)?.label ?? "Automatic";
}

export const isLabelled = ({ panes, setup }: Stage): boolean => panes.length > 1 || Boolean(setup?.panes?.[0]?.label);

/** Its own label; or its algorithm, with the options that tune it and those in which the panes differ. */
export function labelOf(stage: Stage, index: number): string {
  const pane = stage.panes[index];
  const { options, view } = pane.work;
  const differs = (name: string) =>
    stage.panes.some(({ work }) => String(work.options[name]) !== String(options[name]));
  const tuned = stage.spec.options.flatMap((spec) => {
    const value = options[spec.name];
    const acts =
      spec.algorithms.length > 0 ? spec.algorithms.includes(String(pane.result?.algorithm)) : differs(spec.name);
    return value !== undefined && acts && optionText(value) !== spec.fallback ? [optionWords(spec, value)] : [];
  });
  const viewLabel = stage.panes.some(({ work }) => work.view !== view) ? [view.label] : [];
  return stage.setup?.panes?.[index]?.label ?? [algorithmLabel(stage, pane), ...tuned, ...viewLabel].join(" · ");
}

export const figureSpan = ({ label, value }: Figure, index: number) =>
  html`<span class=${index ? "" : "answer"}>${label} <b>${value}</b></span> `;

/** An optimal answer that differs belongs to other rules, such as other moves or neighbours. */
export function isSuboptimal(stage: Stage, { result }: Pane): boolean {
  const best = Math.min(...stage.panes.map((pane) => pane.result?.answer ?? Infinity));
  return result?.status === "solved" && !result.optimal && result.answer > best + 1e-6;
}

/** The answer and the work done, in one line that never wraps. */
export function headline(stage: Stage, pane: Pane, withAlgorithm: boolean): TemplateResult {
  const { result, scene } = pane;
  if (scene.figures) return html`<p class="figures">${scene.figures.map(figureSpan)}</p>`;
  const isUnproved = result?.status === "solved" && !result.optimal;
  const warning = isSuboptimal(stage, pane)
    ? "not optimal"
    : isUnproved && stage.panes.length === 1
      ? "may not be optimal"
      : "";
  return html`<p class="figures">${figureSpan(answerFigures(stage, pane)[0], 0)}
    ${warning ? html`<span class="warning">${warning}</span> ` : nothing}
    ${result && pane.work.own?.verdict?.events !== 0 ? figureSpan(effortFigures(result.stats, pane)[0], 1) : nothing}
    ${result && withAlgorithm ? html`<b>${algorithmLabel(stage, pane)}</b>` : nothing}
  </p>`;
}
