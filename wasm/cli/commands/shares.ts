import type { CephalopodPlay } from "../../api/index.ts";
import { JSON_FLAG, printNotes, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";
import { printReply } from "../print-reply.ts";

function lineOf({ cell, captured, text, share }: CephalopodPlay): string {
  const move = captured.length ? `${cell} takes ${captured.join(" ")}` : `${cell}`;
  return `${move.padEnd(26)} ${text.trim().replaceAll("\n", " / ")}  ${String(share ?? "").padStart(10)}\n`;
}

export default {
  name: "shares",
  operands: "FILE",
  summary: "Print each move of a Cephalopod board with its share of the sum",
  flags: { json: JSON_FLAG },
  commands: ["plays"],
  async run({ gridlight, operands, flags, options }) {
    const reply = gridlight.run("plays", await readOperand(operands[0]), options);
    return printReply(
      reply,
      flags,
      ({ plays, hash }: { plays: CephalopodPlay[]; hash: number; status?: undefined }) => {
        if (plays.length === 0) printNotes([`The game has ended; its hash is ${hash}.`]);
        return plays.map(lineOf).join("");
      },
    );
  },
} satisfies Subcommand;
