/** A tool can be had in several ways, and if one fails, the next is tried. */
import { TaskError } from "./programs.ts";

/** Undefined where this way is not open on the machine. */
export type Way<Found> = () => Found | undefined | Promise<Found | undefined>;

export async function firstThatWorks<Found>(...ways: Way<Found>[]): Promise<Found | undefined> {
  for (const way of ways) {
    try {
      const found = await way();
      if (found) return found;
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      console.error(error.message);
    }
  }
  return undefined;
}

/** Ends the task when no way has worked. */
export function askFor(tool: string, ...remedies: string[]): never {
  const heading = `Gridlight needs ${tool}, and could not get it. Do one of these, then run this again:`;
  throw new TaskError([heading, ...remedies.map((remedy) => `  - ${remedy}`)].join("\n"));
}
