/** One student's program on one puzzle. */
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { kebabCase, optionText } from "../../api/engine/request.ts";
import { type AnyOptions, type Gridlight, InputError } from "../../api/index.ts";
import { definesSearch } from "../../programs/program.ts";
import { runUserProgram } from "../user-program.ts";
import { checkLog, judgedAsOf } from "./checking.ts";
import { languageOf, PYTHON } from "./own-program.ts";
import { attempt, faultWords, type Question, timeLimitOf } from "./trial.ts";

export interface Exercise extends Question {
  name: string;
  /** Canonical, with the options that still apply to it and its kind. */
  text: string;
  options: AnyOptions;
}

export interface Mark {
  verdict: string;
  reason: string;
  /** Of the first wrong expansion, where the order is judged. */
  step: number | null;
  timeMs: number;
  /** Empty unless it failed. */
  link: string;
}

/** `template` is a line for the shell, in which `{}` stands for the file. The name itself never passes through a shell. */
function commandFor(file: string, template: string | undefined): string[] {
  if (template) return ["sh", "-c", template.replaceAll("{}", '"$1"'), "sh", file];
  if (!languageOf(file)) return [file];
  return [extname(file).toLowerCase() === ".py" ? PYTHON : process.execPath, file];
}

/** With `algorithm` the order of its search is judged, and without it only its answer. */
export async function mark(
  gridlight: Gridlight,
  file: string,
  exercise: Exercise,
  algorithm: unknown,
  template?: string,
): Promise<Mark> {
  const { text, options, bare } = exercise;
  const form = languageOf(file);
  const source = form && !template ? readFileSync(file, "utf8") : "";
  const isCounted = !gridlight.catalogue.kinds.some(
    ({ name, commands }) => name === options.kind && commands.some((each) => each.name === "judge"),
  );
  const judges = algorithm !== undefined && !isCounted;
  const flags = Object.entries(options).map(([name, value]) => `--${kebabCase(name)}=${optionText(value)}`);
  const own = form && definesSearch(source) ? { form, source, judgedAs: judgedAsOf(algorithm ?? "astar") } : undefined;
  const command = own
    ? [process.execPath, process.argv[1], "run", file, ...flags, ...(judges ? ["--log"] : [])]
    : commandFor(file, template);
  const input = own ? text : bare;
  const failed = (reason: string, timeMs: number): Mark => {
    return { verdict: "FAIL", reason, step: null, timeMs, link: gridlight.link(text, options, { own }) };
  };
  const passed = (timeMs: number): Mark => ({ verdict: "OK", reason: "", step: null, timeMs, link: "" });
  if (!judges) {
    const { complaint, timeMs } = await attempt({ gridlight, options, command }, text, { ...exercise, bare: input });
    return complaint ? failed(complaint, timeMs) : passed(timeMs);
  }
  const run = await runUserProgram(command, input, timeLimitOf(options));
  if (run.fault) return failed(String(faultWords(run)), run.timeMs);
  try {
    const { fault, link } = checkLog(gridlight, text, { ...options, algorithm: String(algorithm) }, run.output);
    return fault
      ? { verdict: "FAIL", reason: fault.reason, step: fault.step, timeMs: run.timeMs, link }
      : passed(run.timeMs);
  } catch (error) {
    if (error instanceof InputError) return failed(error.message, run.timeMs);
    throw error;
  }
}
