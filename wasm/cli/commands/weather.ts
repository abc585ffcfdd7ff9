import { JSON_FLAG, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";
import { printReply } from "../print-reply.ts";

export default {
  name: "weather",
  operands: "FILE",
  summary: "Print a blizzard valley at a given minute",
  flags: { json: JSON_FLAG },
  commands: ["weather"],
  async run({ gridlight, operands, flags, options }) {
    const reply = gridlight.run("weather", await readOperand(operands[0]), options as never);
    return printReply(reply, flags, (done) => done.text);
  },
} satisfies Subcommand;
