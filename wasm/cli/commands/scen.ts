import { decodeText } from "../../api/bytes/decode.ts";
import { matchesScenario } from "../../api/index.ts";
import { Exit, JSON_FLAG, printJson, printNotes, type Subcommand } from "../command.ts";
import { naming, readOperand } from "../files.ts";

const MAX_LISTED = 10;
/**
 * A run shorter than this is over before the engine has optimised the search, so it is repeated and the best time kept.
 */
const WARM_MS = 200;

function stopped({ reason }: { reason: string }): number {
  console.error(reason);
  return Exit.limit;
}

export default {
  name: "scen",
  operands: "MAP SCEN",
  summary: "Check and time every query of a Moving AI scenario file",
  flags: { json: JSON_FLAG },
  commands: ["prepare"],
  async run({ gridlight, operands, flags, options }) {
    const [source, file] = [await readOperand(operands[0]), await readOperand(operands[1])];
    const map = naming(operands[0], () => gridlight.openMap(source, options));
    const scenario = naming(operands[1], () => map.run("scenario", { scenario: decodeText(file) }));
    if (scenario.status === "limit") return stopped(scenario);
    const prepared = map.run("prepare");
    if (prepared.status === "limit") return stopped(prepared);
    const { algorithm } = prepared;
    const runAll = () => map.findPaths(scenario.queries, { algorithm, costsOnly: true });
    const warmAt = performance.now() + WARM_MS;
    const batch = runAll();
    if (batch.status === "limit") return stopped(batch);
    let { timeMs } = batch.stats;
    while (performance.now() < warmAt) timeMs = Math.min(timeMs, runAll().stats.timeMs);

    const { lengths, lines, skipped } = scenario;
    const wrong = [...lengths.keys()].filter((query) => !matchesScenario(batch.costs[query], lengths[query]));
    for (const query of wrong.slice(0, MAX_LISTED)) {
      const found = Number.isFinite(batch.costs[query]) ? batch.costs[query].toFixed(5) : "no path";
      console.error(`Line ${lines[query]}: found ${found}, but the scenario lists ${lengths[query]}`);
    }
    const queries = lengths.length;
    const meanMicros = queries && (timeMs * 1000) / queries;
    const prepareMs = prepared.stats.timeMs;
    if (flags.json) {
      printJson({ queries, wrong: wrong.length, skipped, meanMicros, prepareMs, algorithm });
    } else {
      printNotes(batch.notes);
      const times = `${meanMicros.toFixed(1)} µs per query, after ${prepareMs.toFixed(1)} ms of preparation`;
      console.log(
        `${queries} queries, ${wrong.length} wrong${skipped ? `, ${skipped} skipped` : ""}; ${algorithm} took ${times}`,
      );
    }
    return wrong.length > 0 ? Exit.checkFailed : Exit.ok;
  },
} satisfies Subcommand;
