import type { Repair } from "../../api/index.ts";
import { JSON_FLAG, printNotes, type Subcommand } from "../command.ts";
import { readOperand } from "../files.ts";
import { printReply } from "../print-reply.ts";

function summary({ regions, changed, tunnels }: Repair): string {
  if (regions === 1) return "The map was already connected.";
  return tunnels.length
    ? `Joined ${regions} regions by opening ${changed.length} wall(s).`
    : `Kept the largest of ${regions} regions, and filled ${changed.length} cell(s).`;
}

export default {
  name: "repair",
  operands: "FILE",
  summary: "Print a map with its regions joined by tunnels, or with only the largest",
  flags: { json: JSON_FLAG },
  commands: ["repair"],
  async run({ gridlight, operands, flags, options }) {
    const reply = gridlight.run("repair", await readOperand(operands[0]), { ...options, kind: "regions" });
    return printReply(reply, flags, (repair: Repair & { status?: undefined }) => {
      printNotes([summary(repair)]);
      return repair.text;
    });
  },
} satisfies Subcommand;
