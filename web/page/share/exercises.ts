/** What Share can make of a puzzle for a class. */

import type { LinkState } from "../../../wasm/api/link/format.ts";
import { SKELETONS } from "../../../wasm/programs/skeletons.ts";
import type { Shown } from "../../element/controller.ts";
import type { Choice } from "../forms/picker.ts";

export type Exercise = "" | "quiz" | "own" | "javascript" | "python";

export function exercisesFor({ setup, spec, views }: Shown): Choice[] {
  const offered: Choice[] = [{ value: "", label: "No exercise" }];
  if (views.some((view) => view.showsSearch))
    offered.push({ value: "quiz", label: "A quiz", help: "Students predict each step, with the answer hidden" });
  if (setup.own && setup.own.form !== "log")
    offered.push({ value: "own", label: "This program, to complete", help: "Students start from your code" });
  if (!spec.commands.some(({ name }) => name === "judge")) return offered;
  const help = "Students write the search, and each step is checked";
  return [
    ...offered,
    { value: "javascript", label: "A search to write in JavaScript", help },
    { value: "python", label: "A search to write in Python", help },
  ];
}

/** Nothing that would reveal the answer is left in it. */
export function asExercise(state: LinkState, exercise: Exercise, { views }: Shown): LinkState {
  if (!exercise) return state;
  const { compare, panes, step, stepCount, range, progress, challenge, own, log, ...rest } = state;
  const bare = { ...rest, view: views.find((view) => view.showsSearch)?.name };
  if (exercise === "quiz") return { ...bare, exam: true, step: 0, explain: undefined };
  return {
    ...bare,
    own: exercise === "own" ? own : { form: exercise, source: SKELETONS[exercise], judgedAs: own?.judgedAs ?? "auto" },
  };
}
