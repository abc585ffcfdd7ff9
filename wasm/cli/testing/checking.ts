/** Judges a log, and makes a link that shows the verdict. */
import { type AnyOptions, type Gridlight, type Input, InputError, type Judgement } from "../../api/index.ts";
import { JUDGED_AS, type JudgedAs } from "../../api/judgement.ts";
import { plainLog } from "../../programs/posthoc-log.ts";
import { type Flag, type Invocation, UsageError } from "../command.ts";

export const BASE_FLAG: Flag = {
  value: "URL",
  help: "Where the playground is served; without it, a link is only a fragment",
};
export const baseOf = ({ base = "" }: Invocation["flags"]): string => String(base).replace(/#.*/s, "");

export function judgedAsOf(algorithm: unknown = "auto"): JudgedAs {
  const named = JUDGED_AS.find((each) => each === String(algorithm).toLowerCase());
  if (!named) throw new UsageError(`--algorithm must say what the search is: ${JUDGED_AS.join(", ")}`);
  return named;
}

export interface Checked extends Judgement {
  expanded: number;
  /** It holds the log only as far as is needed for the same verdict, since no more of it is shown. */
  link(): string;
}

export function checkLog(
  gridlight: Gridlight,
  input: Input,
  given: AnyOptions,
  written: string,
  { rowFirst, rules }: { rowFirst?: boolean; rules?: "fixed" } = {},
): Checked {
  const { algorithm, timeLimitMs: _, ...options } = given;
  const [judgedAs, log] = [judgedAsOf(algorithm), plainLog(written)];
  const check = (text: string) =>
    gridlight.check(input, { ...options, algorithm: judgedAs, log: text, rowFirst, rules });
  const reply = check(log);
  if (!reply.judgement) throw new InputError("the log is too long to judge within the memory limit");
  const { fault, events } = reply.judgement;
  function isSameOn(part: string): boolean {
    try {
      return check(part).judgement?.fault?.reason === fault?.reason;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }
  function link(): string {
    const lines = log.split("\n");
    let source = log;
    for (let kept = fault?.step ?? Infinity; kept < lines.length && source === log; kept *= 4) {
      const part = `${lines.slice(0, kept + 1).join("\n")}\n`;
      if (isSameOn(part)) source = part;
    }
    const conventions = [rules ?? [], rowFirst === false ? "column-first" : []].flat();
    if (conventions.length > 0) source = `conventions: ${conventions.join(" ")}\n${source}`;
    const own = { form: "log", source, judgedAs, ...(rowFirst && { rowFirst }) } as const;
    return gridlight.link(input, options, { own, view: "search", ...(fault && events > 0 && { step: events }) });
  }
  return { ...reply.judgement, expanded: reply.stats.expanded, link };
}
