import type { Limited, Reply } from "../api/index.ts";
import { Exit, type Invocation, printJson, printNotes } from "./command.ts";

/** Prints a reply whole, or else its notes and what `textOf` makes of it. Returns the exit status. */
export function printReply<Done extends { status?: undefined }>(
  reply: Reply & (Done | Limited),
  { json }: Invocation["flags"],
  textOf: (done: Done) => string,
): number {
  const isDone = (each: typeof reply): each is Reply & Done => each.status !== "limit";
  if (json) {
    printJson(reply);
  } else {
    printNotes(reply.notes);
    if (isDone(reply)) process.stdout.write(textOf(reply));
    else console.error(reply.reason);
  }
  return reply.status === "limit" ? Exit.limit : Exit.ok;
}
