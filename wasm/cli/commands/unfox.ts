import { toUnfox } from "../../api/index.ts";
import { Exit, printJson, printNotes, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";

export default {
  name: "unfox",
  operands: "FILE",
  summary: "Print a slide board as Unfox JSON",
  flags: {},
  commands: ["position"],
  async run({ gridlight, operands, options }) {
    const position = gridlight.run("position", await readOperand(operands[0]), options);
    printNotes(position.notes);
    printJson(toUnfox(position));
    return Exit.ok;
  },
} satisfies Subcommand;
