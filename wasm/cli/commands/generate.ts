import type { Generators } from "../../api/index.ts";
import { JSON_FLAG, type Subcommand } from "../command.ts";
import { printReply } from "../print-reply.ts";

export default {
  name: "generate",
  operands: "KIND",
  summary: "Print a puzzle made from a seed",
  flags: { json: JSON_FLAG },
  commands: ["generate"],
  async run({ gridlight, operands, flags, options }) {
    const reply = gridlight.generate(operands[0] as keyof Generators, options as never);
    return printReply<{ text: string; status?: undefined }>(reply, flags, (done) => done.text);
  },
} satisfies Subcommand;
