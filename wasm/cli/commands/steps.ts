import { Exit, type Subcommand, UsageError } from "../command.ts";
import { RULES_FLAG, readPuzzle } from "../rules.ts";

export default {
  name: "steps",
  operands: "FILE",
  summary: "Print the frontier and the expanded set after each expansion, as a table",
  flags: {
    rules: RULES_FLAG,
    format: { value: "NAME", help: "markdown (the default), csv or latex" },
    rows: { value: "N", help: "Only the first N expansions" },
  },
  async run({ gridlight, operands, flags, options }) {
    const rows = flags.rows === undefined ? undefined : Number(flags.rows);
    if (rows !== undefined && !(Number.isInteger(rows) && rows > 0))
      throw new UsageError("--rows takes a whole number from 1");
    const { figureOf, rehearseInNode } = await import("../../../web/publish/publishing.ts");
    const { stepsTable } = await import("../../../web/publish/steps-table.ts");
    const figure = figureOf(gridlight, {
      input: await readPuzzle({ flags }, operands[0]),
      options,
      attributes: { view: "search" },
    });
    // An answer key needs a textbook search, which the default algorithm seldom is.
    const { algorithms = [] } = gridlight.catalogue.kinds.find(({ name }) => name === figure.attributes.kind) ?? {};
    const frontiers = algorithms.filter(({ steps }) => steps === "frontier");
    const usual = frontiers.find(({ name }) => name === "astar") ?? frontiers[0];
    if (usual) figure.attributes.algorithm ??= usual.name;
    const { stage } = await rehearseInNode(gridlight, figure);
    process.stdout.write(stepsTable(stage, String(flags.format ?? "markdown").toLowerCase(), rows));
    return Exit.ok;
  },
} satisfies Subcommand;
