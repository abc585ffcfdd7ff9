import { SAFE_LINK_LENGTH } from "../../api/index.ts";
import { Exit, printNotes, type Subcommand } from "../command.ts";
import { readText } from "../files.ts";
import { RULES_FLAG, readPuzzle } from "../rules.ts";
import { BASE_FLAG, baseOf } from "../testing/checking.ts";

export default {
  name: "link",
  operands: "FILE",
  summary: "Print a link that opens the puzzle in the playground",
  flags: {
    base: BASE_FLAG,
    rules: RULES_FLAG,
    title: { value: "TEXT", help: "A title to show with the puzzle" },
    log: { value: "FILE", help: "Show this log instead of a search, without checking it" },
    challenge: { help: "Open it ready to play, with the solution hidden" },
  },
  async run({ gridlight, operands, flags, options }) {
    const view = {
      ...(typeof flags.title === "string" && { title: flags.title }),
      ...(typeof flags.log === "string" && { log: await readText(flags.log) }),
      ...(flags.challenge && { challenge: true }),
    };
    const link = baseOf(flags) + gridlight.link(await readPuzzle({ flags }, operands[0]), options, view);
    if (link.length > SAFE_LINK_LENGTH) {
      printNotes([`The link has ${link.length} characters. It works, but chat programs cut links past 2,000.`]);
    }
    console.log(link);
    return Exit.ok;
  },
} satisfies Subcommand;
