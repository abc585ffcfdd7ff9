/** A log put to the judge, with a link to what the judge saw. */
import { type AnyOptions, type Gridlight, type Input, InputError, type Judgement } from "../../api/index.ts";
import { JUDGED_AS, type JudgedAs } from "../../api/judgement.ts";
import { plainLog } from "../../programs/posthoc-log.ts";
import { type Flag, type Invocation, UsageError } from "../command.ts";

export const BASE_FLAG: Flag = {
  value: "URL",
  help: "Where the playground is served; without it, a link is only a fragment",
};
export const baseOf = ({ base = "" }: Invocation["flags"]): string => String(base).replace(/#.*/s, "");

export function judgedAsOf(algorithm: unknown): JudgedAs {
  const named = JUDGED_AS.find((each) => each === String(algorithm).toLowerCase());
  if (!named) throw new UsageError(`--algorithm must say what the search is: ${JUDGED_AS.join(", ")}`);
  return named;
}

export interface Checked extends Pick<Judgement, "fault" | "remarks"> {
  expanded: number;
  link: string;
}

/** The link holds the log only as far as the fault, since no more of it is shown. */
export function checkLog(
  gridlight: Gridlight,
  input: Input,
  given: AnyOptions,
  written: string,
  rowFirst = false,
): Checked {
  const { algorithm, timeLimitMs: _, ...rules } = given;
  const [judgedAs, log] = [judgedAsOf(algorithm), plainLog(written)];
  const check = (text: string) => gridlight.check(input, { ...rules, algorithm: judgedAs, log: text, rowFirst });
  const reply = check(log);
  if (!reply.judgement) throw new InputError("the log is too long to judge within the memory limit");
  const { fault, remarks, events } = reply.judgement;
  const lines = log.split("\n");
  let source = log;
  for (let kept = fault?.step ?? Infinity; kept < lines.length && source === log; kept *= 4) {
    const part = `${lines.slice(0, kept + 1).join("\n")}\n`;
    if (/\d/.test(part) && check(part).judgement?.fault?.reason === fault?.reason) source = part;
  }
  const own = { form: "log", source, judgedAs, ...(rowFirst && { rowFirst }) } as const;
  const link = gridlight.link(input, rules, { own, view: "search", ...(fault && { step: events }) });
  return { fault, remarks, expanded: reply.stats.expanded, link };
}
