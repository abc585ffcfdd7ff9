import type { Generators } from "../../api/index.ts";
import { Exit, JSON_FLAG, printJson, printNotes, type Subcommand } from "../command.ts";

export default {
  name: "generate",
  operands: "KIND",
  summary: "Print a puzzle made from a seed",
  flags: { json: JSON_FLAG },
  commands: ["generate"],
  async run({ gridlight, operands, flags, options }) {
    const reply = gridlight.generate(operands[0] as keyof Generators, options as never);
    if (flags.json) {
      printJson(reply);
    } else {
      printNotes(reply.notes);
      if (reply.status === "limit") console.error(reply.reason);
      else process.stdout.write(reply.text);
    }
    return reply.status === "limit" ? Exit.limit : Exit.ok;
  },
} satisfies Subcommand;
