import { Exit, JSON_FLAG, printJson, printNotes, type Subcommand, UsageError } from "../command.ts";
import { readOperand } from "../files.ts";
import { BASE_FLAG, baseOf, checkLog, judgedAsOf } from "../testing/checking.ts";
import { bareOf, faultWords, timeLimitOf } from "../testing/trial.ts";
import { runUserProgram } from "../user-program.ts";

export default {
  name: "check",
  operands: "FILE",
  summary: "Judge your search's order as --algorithm bfs, dijkstra, greedy or astar",
  flags: {
    log: { value: "FILE", help: "The states that it expanded, one a line, or a Posthoc trace" },
    command: { value: "LINE", help: "A program that reads the puzzle and prints such a log" },
    rowFirst: { help: "The log gives the row before the column" },
    base: BASE_FLAG,
    json: JSON_FLAG,
  },
  async run({ gridlight, operands: [file], flags, options }) {
    const judgedAs = judgedAsOf(options.algorithm);
    if ((flags.log === undefined) === (flags.command === undefined))
      throw new UsageError("check needs either --log or --command");
    if (file === "-" && flags.log === "-") throw new UsageError("the puzzle and the log cannot both be standard input");
    const input = await readOperand(file);
    const read = gridlight.read(input, { ...options, algorithm: undefined });
    const ran =
      typeof flags.command === "string"
        ? await runUserProgram(flags.command, bareOf(read), timeLimitOf(options))
        : undefined;
    const log = ran?.output ?? new TextDecoder().decode(await readOperand(String(flags.log)));
    const checked = checkLog(gridlight, input, options, log, Boolean(flags.rowFirst));
    const [link, crash] = [baseOf(flags) + checked.link, ran && faultWords(ran)];
    const step = checked.fault?.step ?? checked.expanded + 1;
    const fault =
      checked.fault || crash
        ? { step, reason: [checked.fault?.reason, crash && `Also, ${crash}.`].filter(Boolean).join(" ") }
        : null;
    if (flags.json) {
      printJson({ fault, remarks: checked.remarks, link });
    } else {
      printNotes([...read.notes, ...checked.remarks]);
      console.log(
        fault
          ? `FAIL   step ${fault.step}: ${fault.reason}`
          : `OK     a true run of ${judgedAs}, ${checked.expanded} expanded`,
      );
      console.log(link);
    }
    return fault ? Exit.checkFailed : Exit.ok;
  },
} satisfies Subcommand;
