import { JSON_FLAG, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";
import { printReply } from "../print-reply.ts";

export default {
  name: "export-map",
  operands: "FILE",
  summary: "Print any map as plain text, JSON, CSV, a Moving AI map or an array literal",
  flags: { json: JSON_FLAG },
  commands: ["exportMap"],
  async run({ gridlight, operands, flags, options }) {
    const reply = gridlight.run("exportMap", await readOperand(operands[0]), { ...options, kind: "regions" });
    return printReply(reply, flags, ({ text }: { text: string; status?: undefined }) => text);
  },
} satisfies Subcommand;
