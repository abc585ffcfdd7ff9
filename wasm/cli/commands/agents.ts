import { decodeText } from "../../api/bytes/decode.ts";
import type { AgentsResult } from "../../api/index.ts";
import { answerText, Exit, JSON_FLAG, printJson, printNotes, type Subcommand } from "../command.ts";
import { naming, readOperand } from "../files.ts";

function summaryOf({ algorithm, solution, stats }: AgentsResult & { status: "solved" }): string {
  const quality = solution.gap
    ? `is ${(100 * solution.gap).toFixed(1)}% above the lower bound of ${stats.lowerBound}`
    : "is optimal";
  return `The plan from ${algorithm} ${quality}, and its makespan is ${solution.makespan}.`;
}

export default {
  name: "agents",
  operands: "MAP [SCEN]",
  summary: "Plan for the agents of a map or of a Moving AI scenario, and print the sum of costs",
  flags: { json: JSON_FLAG, paths: { help: "Print each agent's cells, a line for each, in place of the sum" } },
  async run({ gridlight, operands: [mapFile, scenarioFile], flags, options }) {
    const source = await readOperand(mapFile);
    const scenario = scenarioFile === undefined ? options.scenario : decodeText(await readOperand(scenarioFile));
    // The map is read alone first, so that an error is put down to the right file.
    if (scenarioFile) naming(mapFile, () => gridlight.read(source, { ...options, kind: "agents", count: undefined }));
    const result = naming(scenarioFile ?? mapFile, () =>
      gridlight.solve(source, { ...options, kind: "agents", scenario, packed: !flags.json && !flags.paths }),
    );
    if (flags.json) {
      printJson(result);
    } else {
      printNotes(result.notes);
      if (result.status === "solved") printNotes([summaryOf(result)]);
      else console.error(result.reason);
      const lines = flags.paths && result.solution?.paths.map((path) => path.join(" "));
      console.log(lines ? lines.join("\n") : answerText(result));
    }
    return result.status === "limit" ? Exit.limit : Exit.ok;
  },
} satisfies Subcommand;
