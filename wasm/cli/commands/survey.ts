import type { Survey } from "../../api/index.ts";
import { JSON_FLAG, printNotes, type Subcommand } from "../command.ts";
import { printReply } from "../print-reply.ts";

export default {
  name: "survey",
  operands: "",
  summary: "Print the fraction of a map generator's seeds that give a connected map",
  flags: { json: JSON_FLAG },
  commands: ["survey"],
  async run({ gridlight, flags, options }) {
    return printReply(gridlight.run("survey", "", options), flags, (survey: Survey & { status?: undefined }) => {
      const first = survey.firstConnected === null ? "" : `; the first is ${survey.firstConnected}`;
      printNotes([`${survey.connected} of ${survey.seeds} seeds give a connected map${first}.`]);
      return `${survey.share}\n`;
    });
  },
} satisfies Subcommand;
