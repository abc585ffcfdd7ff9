/** A drawing that was printed with the numbers of its columns above it, and those of its rows beside it. */
import { headOf, type Line, nonBlank } from "./lines.ts";
import { isSequence } from "./table-margins.ts";

const MIN_ROWS = 4;

const labelOf = ({ text }: Line) => /^ *\d+:?/.exec(text)?.[0];

/** The drawing alone, or nothing if it has no such numbers. */
export function withoutRulers(lines: Line[], notes: string[]): Line[] | undefined {
  const head = headOf(lines).slice(0, 5);
  const top = head.findIndex(({ text }) => !/^[\d ]+$/.test(text));
  const digits = head[top - 1]?.text.replaceAll(" ", "") ?? "";
  if (!/^0?1234/.test(digits)) return undefined;
  const rows = nonBlank(lines).slice(top);
  const labels = rows.flatMap((line) => labelOf(line) ?? []);
  if (labels.length < MIN_ROWS || !isSequence(labels)) return undefined;
  const cut = labels.reduce((most, { length }) => Math.max(most, length), 0);
  if (rows.some((line) => line.text.slice(labelOf(line)?.length, cut).trim() !== "")) return undefined;
  notes.push("Skipped the numbers of the rows and columns.");
  return rows.map((line) => ({ ...line, text: line.text.slice(cut), offset: line.offset + cut }));
}
