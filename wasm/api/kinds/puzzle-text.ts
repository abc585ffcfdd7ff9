/**
 * The canonical text of a puzzle with the user's own rules: a heading, comments, the grid's rows after bars, a blank
 * line, the rules.
 */

export interface PuzzleText {
  language: "javascript" | "python";
  /** Whole lines, such as "; optimal: 31". */
  comments: readonly string[];
  rows: readonly string[];
  source: string;
}

const HEADING = /^\s*; puzzle: (javascript|python)[ \t]*(\n|$)/;

/** Undefined for any other text. */
export function parsePuzzle(text: string): PuzzleText | undefined {
  const heading = HEADING.exec(text);
  if (!heading) return undefined;
  const lines = text.slice(heading[0].length).split("\n");
  const end = lines.findIndex((line) => !/^[;|]/.test(line));
  const top = lines.splice(0, end < 0 ? lines.length : end);
  return {
    language: heading[1] as PuzzleText["language"],
    comments: top.filter((line) => line[0] === ";"),
    rows: top.flatMap((line) => (line[0] === "|" ? line.slice(1) : [])),
    source: lines.slice(lines[0] === "" ? 1 : 0).join("\n"),
  };
}

export const writePuzzle = ({ language, comments, rows, source }: PuzzleText): string =>
  [`; puzzle: ${language}`, ...comments, ...rows.map((row) => `|${row}`), "", source].join("\n");

/** A grid as it was pasted, without a code fence or the blank lines and `;` comments before and after it. */
export function pastedGrid(text: string): Pick<PuzzleText, "rows" | "comments"> {
  const plain = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ");
  const whole = parsePuzzle(plain);
  if (whole) return { rows: whole.rows, comments: whole.comments };
  const lines = (/^```.*\n([\s\S]*?)(^```|(?![\s\S]))/m.exec(plain)?.[1] ?? plain).split("\n");
  const isRow = (line: string) => line.trim() !== "" && !line.startsWith("; ");
  const rows = lines.splice(
    lines.findIndex(isRow),
    lines.findLastIndex(isRow) + 1 - Math.max(0, lines.findIndex(isRow)),
  );
  return { rows, comments: lines.filter((line) => line.startsWith("; ")) };
}
