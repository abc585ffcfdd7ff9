import type { Limited, Reply } from "../api/types.ts";
import { Exit, printJson, printNotes } from "./command.ts";

/** For a command whose reply is a puzzle's text. Returns the exit status. */
export function printTextReply(reply: Reply & ({ text: string; status?: undefined } | Limited), json: boolean): number {
  if (json) {
    printJson(reply);
  } else {
    printNotes(reply.notes);
    if (reply.status === "limit") console.error(reply.reason);
    else process.stdout.write(reply.text);
  }
  return reply.status === "limit" ? Exit.limit : Exit.ok;
}
