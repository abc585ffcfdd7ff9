import { listMoves, nameMoves } from "../../api/index.ts";
import { answerText, Exit, printNotes, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";

export default {
  name: "moves",
  operands: "FILE",
  summary: "Print the solution of a slide board as a numbered list",
  flags: {},
  commands: ["hint"],
  async run({ gridlight, operands, options }) {
    const input = await readOperand(operands[0]);
    const result = gridlight.run("hint", input, options);
    printNotes(result.notes);
    if (result.status !== "solved") {
      console.error(result.reason);
      console.log(answerText(result));
      return result.status === "limit" ? Exit.limit : Exit.ok;
    }
    if (result.answer === 0) printNotes(["The board is already solved."]);
    else if (!result.optimal) printNotes([`This solution from ${result.algorithm} may not be the shortest.`]);
    const { pawns } = gridlight.run("position", input, options);
    process.stdout.write(listMoves(nameMoves(pawns, result.solution.moves)));
    return Exit.ok;
  },
} satisfies Subcommand;
