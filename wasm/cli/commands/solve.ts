import { answerText, Exit, JSON_FLAG, printJson, printNotes, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";

export default {
  name: "solve",
  operands: "FILE",
  summary: "Print a puzzle's answer",
  flags: { json: JSON_FLAG },
  async run({ gridlight, operands, flags, options }) {
    const result = gridlight.solve(await readOperand(operands[0]), options);
    if (flags.json) {
      printJson(result);
    } else {
      printNotes(result.notes);
      if (result.status !== "solved") console.error(result.reason);
      else if (!result.optimal) printNotes([`This answer from ${result.algorithm} is not sure to be the best.`]);
      console.log(answerText(result));
    }
    return result.status === "limit" ? Exit.limit : Exit.ok;
  },
} satisfies Subcommand;
