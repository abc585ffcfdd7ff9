import { Exit, JSON_FLAG, printJson, printNotes, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";

export default {
  name: "weather",
  operands: "FILE",
  summary: "Print a blizzard valley as it stands at a minute",
  flags: { json: JSON_FLAG },
  commands: ["weather"],
  async run({ gridlight, operands, flags, options }) {
    const reply = gridlight.run("weather", await readOperand(operands[0]), options as never);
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
