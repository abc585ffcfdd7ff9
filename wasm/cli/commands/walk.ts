import type { BlizzardHint } from "../../api/kinds/blizzard.ts";
import { Exit, JSON_FLAG, printJson, printNotes, type Subcommand, UsageError } from "../command.ts";
import { readOperand, readText } from "../files.ts";

function hintText(hint: BlizzardHint): string {
  if (hint.status !== "solved") return hint.reason;
  const [from, to] = hint.solution.path;
  return `From ${from}, the best move is to ${`${from}` === `${to}` ? "wait" : `step to ${to}`}; the route then ends at minute ${hint.answer}.`;
}

export default {
  name: "walk",
  operands: "FILE [ROUTE_FILE]",
  summary: "Follow a route through a blizzard valley, and say where it is first hit",
  flags: { json: JSON_FLAG },
  commands: ["walk"],
  async run({ gridlight, operands: [file, routeFile], flags, options }) {
    if ((routeFile === undefined) === (options.route === undefined)) {
      throw new UsageError("walk takes the route either from a file or from --route");
    }
    const route = routeFile === undefined ? String(options.route) : await readText(routeFile);
    const reply = gridlight.run("walk", await readOperand(file), { ...options, route });
    if (flags.json) {
      printJson(reply);
    } else {
      printNotes(reply.notes);
      console.log(reply.reason);
      if (reply.status !== "limit" && reply.hint) console.log(hintText(reply.hint));
    }
    if (reply.status === "limit") return Exit.limit;
    return reply.ending === "arrived" ? Exit.ok : Exit.checkFailed;
  },
} satisfies Subcommand;
