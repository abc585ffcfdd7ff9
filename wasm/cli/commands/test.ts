import { type AnyOptions, InputError, type KindName } from "../../api/index.ts";
import { Exit, type Invocation, JSON_FLAG, printJson, printNotes, type Subcommand, UsageError } from "../command.ts";
import { RULES_FLAG, readPuzzle } from "../rules.ts";
import { checkReplaceable, fingerprint, readBaseline, type SavedTest, writeBaseline } from "../testing/baseline.ts";
import { FUNCTION_FLAG, readProgram } from "../testing/calling.ts";
import { canonicalPuzzle, withoutAlgorithm } from "../testing/canonical-puzzle.ts";
import { BASE_FLAG, baseOf } from "../testing/checking.ts";
import { FEATURES_FLAG, featuresFor } from "../testing/features.ts";
import { findCounterexample } from "../testing/random-testing.ts";
import { runTrial, type Setup, type Trial, testCaseOf } from "../testing/trial.ts";

/** For --random with neither --kind nor a file. */
const DEFAULT_KIND = "cephalopod";
const MAX_RANDOM = 100_000;

const milliseconds = (ms: number) => `${ms.toFixed(ms < 100 ? 2 : 0)} ms`;

function against(now: number, before: number): string {
  const change = now <= before ? `${(before / now).toFixed(2)}× faster` : `${(now / before).toFixed(2)}× slower`;
  return `baseline ${milliseconds(before)}${now > 0 && before > 0 ? `, ${change}` : ""}`;
}

function printRow(verdict: string, name: string, timeMs: number | undefined, ...remarks: (string | undefined)[]): void {
  const time = (timeMs === undefined ? "" : milliseconds(timeMs)).padStart(9);
  console.log([verdict.padEnd(5), name, time, ...remarks.filter(Boolean)].join("  "));
}

/** What `--json` prints in place of the lines. */
interface Report {
  tests: (Pick<SavedTest, "file"> & Partial<Omit<Trial, "verdict">> & { verdict: string })[];
  random?: { count: number; firstSeed: number; counterexample: object | null };
}

async function testFiles(setup: Setup, { operands, flags }: Invocation, report: Report): Promise<number> {
  const baseline = typeof flags.baseline === "string" ? await readBaseline(flags.baseline) : undefined;
  if (typeof flags.save === "string") await checkReplaceable(flags.save);
  const width = Math.min(60, Math.max(...operands.map((file) => file.length)));
  const tests: SavedTest[] = [];
  const compared = { count: 0, now: 0, before: 0 };
  for (const file of operands) {
    try {
      const input = await readPuzzle({ flags }, file);
      const testCase = testCaseOf(setup, input);
      printNotes(testCase.notes.map((note) => `${file}: ${note}`));
      const { verdict, answer, timeMs, complaint } = await runTrial(setup, input, testCase);
      const puzzle = fingerprint(testCase.bare);
      const old = baseline?.find((each) => each.puzzle === puzzle);
      let remark = baseline && !old ? "not in the baseline" : undefined;
      if (old && old.verdict !== verdict) remark = `was ${old.verdict}`;
      if (old?.verdict === "OK" && verdict === "OK") {
        remark = against(timeMs, old.timeMs);
        compared.count++;
        compared.now += timeMs;
        compared.before += old.timeMs;
      }
      tests.push({ file, puzzle, verdict, answer, timeMs });
      report.tests.push({ file, verdict, answer, timeMs, complaint });
      if (!flags.json) printRow(verdict, file.padEnd(width), timeMs, complaint, remark);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.tests.push({ file, verdict: "ERROR", complaint: error.message });
      if (!flags.json) printRow("ERROR", file.padEnd(width), undefined, error.message);
    }
  }

  const having = (verdict: string) => tests.filter((test) => test.verdict === verdict).length;
  const total = milliseconds(tests.reduce((sum, test) => sum + test.timeMs, 0));
  const change = compared.count ? `; on the ${compared.count} in both, ${against(compared.now, compared.before)}` : "";
  if (!flags.json) console.log(`${having("OK")} of ${operands.length} passed, ${total} in total${change}`);
  if (typeof flags.save === "string" && tests.length > 0) {
    writeBaseline(flags.save, setup.command?.toString() ?? `gridlight ${setup.options.algorithm ?? ""}`.trim(), tests);
  }
  if (having("FAIL")) return Exit.checkFailed;
  if (tests.length < operands.length) return Exit.badInput;
  return having("LIMIT") ? Exit.limit : Exit.ok;
}

async function testRandom(
  setup: Setup,
  { flags, operands }: Invocation,
  { seed = 1, ...generatorOptions }: AnyOptions,
  report: Report,
): Promise<number> {
  const [count, firstSeed, { gridlight, options }] = [Number(flags.random), Number(seed), setup];
  const own = [];
  for (const file of operands.filter(
    (each) => each !== "-" && !report.tests.some((test) => test.file === each && test.verdict === "ERROR"),
  ))
    own.push(canonicalPuzzle(gridlight, await readPuzzle({ flags }, file), withoutAlgorithm(options)));
  const program = typeof flags.program === "string" ? await readProgram(flags.program, flags) : undefined;
  const [tricky, features] = [Boolean(flags.tricky), featuresFor(flags, own)];
  const found = await findCounterexample(setup, { count, firstSeed, generatorOptions, tricky, features, program });
  const link = found && baseOf(flags) + found.link();
  const counterexample = found && {
    text: found.bare,
    seed: found.seed,
    expected: found.expected,
    ...found.trial,
    link,
  };
  report.random = { count, firstSeed, counterexample: counterexample ?? null };
  if (flags.json) return found ? Exit.checkFailed : Exit.ok;
  if (!found) {
    console.log(`OK     ${count} random ${options.kind} puzzles, seeds ${firstSeed} to ${firstSeed + count - 1}`);
    return Exit.ok;
  }
  const origin = `${found.wasShrunk ? "shrunk from " : ""}${found.seed === null ? "a fixed puzzle" : `seed ${found.seed}`}`;
  console.log(
    `FAIL   ${found.trial.complaint?.replace(/\.$/, "")}, on this smallest puzzle (${origin}):\n${found.bare.trimEnd()}`,
  );
  printNotes([`Open it in the playground: ${link}`]);
  return Exit.checkFailed;
}

/** A generator takes the options of its kind too, but no other command takes a generator's. */
function splitOptions({ gridlight, options }: Invocation, kind: KindName) {
  const { kinds } = gridlight.catalogue;
  const generators = kinds.flatMap(({ commands }) => commands.filter(({ name }) => name === "generate"));
  const ofGenerators = generators.flatMap((command) => command.options);
  const ofKind = kinds.find(({ name }) => name === kind)?.options ?? [];
  const given = (keep: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(options).filter(([name]) => keep(name)));
  const among = (specs: { name: string }[], name: string) => specs.some((spec) => spec.name === name);
  return {
    forSolver: given((name) => !among(ofGenerators, name) || among(ofKind, name)),
    forGenerator: given((name) => among(ofGenerators, name) || among(ofKind, name)),
  };
}

async function test(invocation: Invocation, report: Report): Promise<number> {
  const { gridlight, operands, flags, options } = invocation;
  const command = flags.command as string | undefined;
  if (command?.trim() === "") throw new UsageError("--command is empty");
  if (operands.length === 0 && flags.random === undefined) throw new UsageError("test needs a FILE, or --random N");
  if (operands.length === 0 && (flags.save || flags.baseline)) throw new UsageError("a baseline needs a FILE");
  if (flags.rules && flags.random !== undefined)
    throw new UsageError("--random cannot make grids for rules of your own; give it files to test");
  if (flags.tricky && flags.random === undefined) throw new UsageError("--tricky needs --random N");
  if (flags.program && (flags.random === undefined || command !== undefined || operands.length > 0))
    throw new UsageError(
      "--program goes with --random N, and with no FILE or --command; check --program judges one FILE",
    );
  if (flags.random === undefined) return testFiles({ gridlight, command, options }, invocation, report);

  const count = Number(flags.random);
  if (!Number.isInteger(count) || count < 1 || count > MAX_RANDOM) {
    throw new UsageError(`--random takes a whole number from 1 to ${MAX_RANDOM}`);
  }
  if (command === undefined && !flags.program)
    throw new UsageError("--random needs a --command or a --program to test");
  const ofFile = !options.kind && operands.find((file) => file !== "-");
  const kind = (options.kind ??
    (ofFile
      ? gridlight.read(await readPuzzle({ flags }, ofFile)).kind
      : flags.program
        ? "path"
        : DEFAULT_KIND)) as KindName;
  const { forSolver, forGenerator } = splitOptions(invocation, kind);
  const status = operands.length
    ? await testFiles({ gridlight, command, options: forSolver }, invocation, report)
    : Exit.ok;
  return (
    (await testRandom({ gridlight, command, options: { ...forSolver, kind } }, invocation, forGenerator, report)) ||
    status
  );
}

export default {
  name: "test",
  operands: "[FILE...]",
  summary: "Check each file against the answer in its comments, with times",
  flags: {
    command: { value: "LINE", help: "Test this program instead; --time-limit-ms bounds each run (default 10000)" },
    save: { value: "FILE", help: "Store this run as a baseline" },
    baseline: { value: "FILE", help: "Compare this run with a stored one" },
    random: { value: "N", help: "Test on N random puzzles, and print the smallest one that fails" },
    tricky: { help: "With --random, also try N tiny edge cases, such as ties and unreachable goals" },
    features: FEATURES_FLAG,
    program: { value: "FILE", help: "With --random, judge each step of the search in this .js or .py file" },
    function: FUNCTION_FLAG,
    rules: RULES_FLAG,
    base: BASE_FLAG,
    json: JSON_FLAG,
  },
  commands: ["solve", "generate"],
  async run(invocation) {
    const report: Report = { tests: [] };
    const status = await test(invocation, report);
    if (invocation.flags.json) printJson(report);
    return status;
  },
} satisfies Subcommand;
