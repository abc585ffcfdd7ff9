/** A frontier search as the table of an answer key: what was expanded, and the frontier and the expanded set after it. */
import { InputError } from "../../wasm/api/index.ts";
import type { Expansion, SearchNode } from "../contract/scene.ts";
import type { Stage } from "../player/stage.ts";
import { amount, count } from "../scene/wording.ts";

/** Each row lists the whole expanded set, so the table grows as the square of this. */
const MOST_ROWS = 1000;

const latex = (cell: string) => cell.replace(/[#$%&_{}]/g, "\\$&");

const WRITERS = {
  markdown([head, ...rows]: string[][]): string[] {
    return [head, head.map(() => "---"), ...rows].map(
      (row) => `| ${row.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`,
    );
  },
  csv: (rows: string[][]) =>
    rows.map((row) => row.map((cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join()),
  latex([head, ...rows]: string[][]): string[] {
    const line = (row: string[]) => `${row.map(latex).join(" & ")} \\\\`;
    const columns = `rl${"r".repeat(head.length - 4)}p{0.3\\linewidth}p{0.25\\linewidth}`;
    return [
      `\\begin{tabular}{${columns}}`,
      "\\hline",
      line(head),
      "\\hline",
      ...rows.map(line),
      "\\hline",
      "\\end{tabular}",
    ];
  },
};

const QUANTITIES = {
  g: ({ cost }: SearchNode) => cost,
  h: ({ estimate }: SearchNode) => estimate,
  f: ({ cost, estimate }: SearchNode) => cost + estimate,
};

/** `most` keeps only the first rows. */
export function stepsTable({ panes: [{ scene, situation }] }: Stage, format: string, most?: number): string {
  if (!Object.hasOwn(WRITERS, format)) throw InputError.mismatch(`the format "${format}"`, "markdown, csv or latex");
  const { algorithm, algorithms, trace } = situation;
  if (!scene.expansions || !algorithm || algorithm.order === "none" || algorithm.steps === "rounds") {
    const able = algorithms
      .filter(({ order, steps }) => order !== "none" && steps === "frontier")
      .map(({ name }) => name);
    const remedy = able.length > 0 ? ` Choose one that does, with --algorithm: ${able.join(", ")}.` : "";
    throw new InputError(`${algorithm?.label ?? "this search"} has no frontier of single states to list.${remedy}`);
  }
  const expansions: Expansion[] = [];
  for (const expansion of scene.expansions()) {
    if (expansions.length === most) break;
    if (expansions.push(expansion) > MOST_ROWS || trace.summarised)
      throw new InputError(
        `this search has more than ${count(MOST_ROWS)} expansions, too many for a table. Keep the first few with --rows.`,
      );
  }
  const names = (
    algorithm.order === "cost+estimate" ? ["g", "h", "f"] : algorithm.order === "estimate" ? ["h"] : ["g"]
  ) as (keyof typeof QUANTITIES)[];
  const key = names[names.length - 1];
  const expanded = new Set<string>();
  const rows = expansions.map(({ expanded: node, frontier }, index) => [
    String(index + 1),
    node.name,
    ...names.map((name) => amount(QUANTITIES[name](node))),
    frontier.map((each) => `${each.name} ${key}=${amount(QUANTITIES[key](each))}`).join("; "),
    [...expanded.add(node.name)].join("; "),
  ]);
  const head = ["Step", "Expanded", ...names, "Frontier", "Expanded set"];
  return `${WRITERS[format as keyof typeof WRITERS]([head, ...rows]).join("\n")}\n`;
}
