/** A Posthoc search trace, in JSON or YAML, as a plain log. */
import { parse } from "yaml";
import { isPosthocTrace, ProgramError } from "./program.ts";

type Step = Record<string, unknown>;

function stepsOf(text: string): Step[] {
  try {
    const trace = /^\s*\{/.test(text) ? JSON.parse(text) : parse(text, { maxAliasCount: 100 });
    return (trace.events ?? trace.eventList).map((step: Step) => ({ ...(step.variables as Step), ...step }));
  } catch (error) {
    throw new ProgramError(`This Posthoc trace cannot be read: ${(error as Error).message.split("\n")[0]}`);
  }
}

/** Any other text is returned as it is. */
export function plainLog(text: string): string {
  if (!isPosthocTrace(text)) return text;
  const steps = stepsOf(text);
  const typed = (pattern: RegExp) => steps.filter(({ type }) => pattern.test(String(type)));
  const taken = [typed(/^expand/i), typed(/^clos/i)].find((found) => found.length > 0);
  if (!taken?.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y)))
    throw new ProgramError(
      'This Posthoc trace needs events of the type "expand" or "expanding", each with an x and a y.',
    );
  const labelled = (step: Step) =>
    ["x", "y", "minute", "leg"].flatMap((name) => (name in step ? `${name}=${step[name]}` : []));
  return taken.map((step) => `${labelled(step).join(" ")}\n`).join("");
}
