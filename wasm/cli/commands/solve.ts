import { answerText, Exit, JSON_FLAG, printJson, printNotes, type Subcommand, UsageError } from "../command.ts";
import { regionNotes, whyNotConnected } from "../regions-report.ts";
import { allPathsNote, RULES_FLAG, readPuzzle } from "../rules.ts";

export default {
  name: "solve",
  operands: "FILE",
  summary: "Print a puzzle's answer",
  flags: {
    json: JSON_FLAG,
    rules: RULES_FLAG,
    requireConnected: { help: "Count a map's regions, and exit with 1 unless there is exactly one" },
  },
  async run({ gridlight, operands, flags, options }) {
    if (flags.requireConnected && String(options.kind ?? "regions").toLowerCase() !== "regions") {
      throw new UsageError("--require-connected works only with the kind regions");
    }
    const input = await readPuzzle({ flags }, operands[0]);
    const result = gridlight.solve(input, flags.requireConnected ? { ...options, kind: "regions" } : options);
    const regions = result.kind === "regions" ? result.solution : null;
    if (flags.json) {
      printJson(result);
    } else {
      printNotes(result.notes);
      if (result.status !== "solved") console.error(result.reason);
      else if (!result.optimal) printNotes([`This answer from ${result.algorithm} may not be optimal.`]);
      if (result.status === "solved" && "reason" in result) printNotes([String(result.reason)]);
      if (regions) printNotes(regionNotes(regions));
      if (result.kind === "puzzle" && result.solution?.states) printNotes([allPathsNote(result.solution)]);
      console.log(answerText(result));
    }
    if (flags.requireConnected && regions?.connected === false) {
      console.error(whyNotConnected(regions.sizes));
      return Exit.checkFailed;
    }
    return result.status === "limit" ? Exit.limit : Exit.ok;
  },
} satisfies Subcommand;
