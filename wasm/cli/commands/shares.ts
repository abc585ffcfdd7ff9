import { Exit, JSON_FLAG, printJson, printNotes, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";

export default {
  name: "shares",
  operands: "FILE",
  summary: "Print each move of a Cephalopod board with its share of the sum",
  flags: { json: JSON_FLAG },
  commands: ["plays"],
  async run({ gridlight, operands, flags, options }) {
    const reply = gridlight.run("plays", await readOperand(operands[0]), options);
    if (flags.json) {
      printJson(reply);
    } else if (reply.status === "limit") {
      console.error(reply.reason);
    } else {
      printNotes(reply.plays.length ? reply.notes : [...reply.notes, `The game has ended; its hash is ${reply.hash}.`]);
      for (const { cell, captured, text, share = "" } of reply.plays) {
        const move = captured.length ? `${cell} takes ${captured.join(" ")}` : `${cell}`;
        console.log(`${move.padEnd(26)} ${text.trim().replaceAll("\n", " / ")}  ${String(share).padStart(10)}`);
      }
    }
    return reply.status === "limit" ? Exit.limit : Exit.ok;
  },
} satisfies Subcommand;
