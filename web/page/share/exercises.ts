/** What Share can make of a puzzle for a class. */
import type { LinkState } from "../../../wasm/api/link/format.ts";
import { SKELETONS } from "../../../wasm/programs/skeletons.ts";
import type { Shown } from "../../element/controller.ts";

export type Exercise = "" | "quiz" | "own" | "javascript" | "python";

export function exercisesFor({ setup, spec, views }: Shown): [Exercise, string][] {
  const offered: [Exercise, string][] = [["", "None"]];
  if (views.some((view) => view.showsSearch)) offered.push(["quiz", "A quiz, with the answer hidden"]);
  if (setup.own && setup.own.form !== "log") offered.push(["own", "This program, to complete"]);
  if (!spec.commands.some(({ name }) => name === "judge")) return offered;
  return [...offered, ["javascript", "A search to write in JavaScript"], ["python", "A search to write in Python"]];
}

/** Nothing that would give the answer away is left in it. */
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
