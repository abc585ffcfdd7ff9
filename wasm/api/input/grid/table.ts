/** A grid whose cells are fields: CSV and its relatives, a Markdown table, or numbers with spaces between. */
import Papa from "papaparse";
import { MAX_SIDE } from "../maps/cells.ts";
import { type Cells, numberOf, overLimit, symbolOf } from "./cells.ts";
import { graphemesOf } from "./graphemes.ts";
import { filled, isBlank, type Line, sampleOf } from "./lines.ts";
import { counts, withoutHeaders, withoutMargins, withoutSize } from "./table-margins.ts";
import { collectUneven } from "./uneven-rows.ts";

const SPACES = " ";
const MARKDOWN_RULE = /^[ \t]*[|+]?(?:[ \t]*:?[-=]+:?[ \t]*[|+])+(?:[ \t]*:?[-=]+:?)?[ \t]*$/;
/** Enough of a row to tell its form by. */
const LOOK = 2000;

function fieldsOf(text: string, delimiter: string): string[] {
  if (delimiter === SPACES) return text.trim().split(/[ \t]+/, MAX_SIDE + 2);
  const bare = delimiter === "|" ? text.trim().replace(/^\||\|$/g, "") : text;
  const [fields = [""]] = Papa.parse<string[]>(bare, { delimiter, newline: "\n" }).data;
  if (!/["'`*,]/.test(delimiter === "," ? bare.replaceAll(",", "") : bare)) return fields;
  // Quotes after a space, Markdown's emphasis, and decimal commas.
  return fields.map((field) =>
    field
      .trim()
      .replace(/^(["'`]|\*\*)(.*)\1$/, "$2")
      .replace(/^(-?\d+),(\d+)$/, "$1.$2"),
  );
}

const isNumber = (field: string) => !Number.isNaN(numberOf(symbolOf(field)));
const isWord = (field: string) => /^-?(\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}|NaN|NA)$/u.test(field) && new Set(field).size > 1;

function isCell(field: string): boolean {
  const text = field.trim();
  return text.length <= 1 || isNumber(text) || isWord(text) || graphemesOf(text.slice(0, 40)).length === 1;
}

/** Whether nearly all that the delimiter leaves are cells, as it would not be in a picture that merely uses it. */
function isDelimitedBy(delimiter: string, sample: string[]): boolean {
  const texts = sample.map((text) => text.slice(0, LOOK));
  if (2 * texts.filter((text) => text.includes(delimiter)).length <= texts.length) return false;
  const rows = texts.map((text) => fieldsOf(text, delimiter).slice(0, text.length === LOOK ? -1 : undefined));
  const body = rows.slice(rows.length > 2 ? 1 : 0).flat();
  if (body.filter((field) => !isCell(field)).length > body.length / 12) return false;
  if (delimiter === "|" && !texts.every((text) => /^\s*\|| \| /.test(text)) && body.includes("")) return false;
  if (delimiter === "|")
    return rows.every(({ length }) => length > 1 && length === rows[0].length) && body.some((field) => field.trim());
  // Tabs that only indent make no table.
  return (
    delimiter !== "\t" ||
    texts.some(
      (text) =>
        /\S[ \t]*?\t *\S/.test(text) ||
        (text !== texts[0] && text.search(/[^\t]|$/) !== texts[texts.length - 1].search(/[^\t]|$/)),
    )
  );
}

/** Single characters with spaces between are a picture, unless they have a header. So are walls of 1 round a floor of spaces. */
function isSpacedTable(sample: string[]): boolean {
  const rows = sample.map((text) =>
    fieldsOf(text.slice(0, LOOK), SPACES).slice(0, text.length > LOOK ? -1 : undefined),
  );
  if (2 * rows.filter(({ length }) => length > 1).length <= rows.length) return false;
  const body = rows.slice(rows.length > 2 ? 1 : 0).flat();
  if (!body.every((field) => isCell(field) || /^\[\d+,\]$|^\d+[:|]$/.test(field))) return false;
  const digits = new Set(rows.join("").match(/\d/g));
  const isEven = rows.slice(1).every(({ length }) => length === rows[rows.length - 1].length);
  const isDrawn = !isEven && rows[0].length === 1 && sample.every(({ length }) => length === sample[0].length);
  if (isDrawn) return false;
  if (digits.size > 1 && 2 * body.filter(isNumber).length > body.length) return true;
  return (
    isEven &&
    ((rows.length > 1 && counts(rows[0]) && rows[0].length > 2) ||
      (body.some(isWord) && body.some((field) => /\p{Ll}|^(TRUE|FALSE)$/u.test(field))))
  );
}

/** A printed table has plain rules above and below its rows, whose bars stand in the same columns. */
function withoutPlainRules(lines: Line[]): Line[] {
  const rows = lines.filter(({ text }) => !/^(-{5,}|={5,}|_{5,})?$/.test(text.trim()));
  if (rows.length < 2 || !/^\s*(\| [^|]+ ){3}/.test(rows[0].text.slice(0, LOOK))) return lines;
  const bars = sampleOf(rows).map((text) => text.slice(0, LOOK).trim().replace(/[^|]/g, " "));
  return bars.every((each) => each === bars[0]) && /^(\| +)\1+\|$/.test(bars[0]) ? rows : lines;
}

/** Nothing unless the lines are a table. `barred` holds delimiters that are known to be cells. */
export function readTable(given: Line[], barred: string, notes: string[]): Cells | undefined {
  const isRule = ({ text }: Line) =>
    text.length < 16 * MAX_SIDE && /--|==|:-|-:|\|-\|/.test(text) && MARKDOWN_RULE.test(text);
  const ruled = given
    .filter((line) => !isBlank(line))
    .slice(1, 3)
    .some(isRule);
  const unruled = ruled ? given.filter((line) => !isRule(line)) : withoutPlainRules(given);
  const sample = sampleOf(filled(unruled));
  const delimiter =
    [";", "\t", ",", "|"].find((each) => !barred.includes(each) && isDelimitedBy(each, sample)) ??
    (isSpacedTable(sample) ? SPACES : undefined);
  if (!delimiter) return undefined;

  const lines = unruled.filter((line) => !isBlank(line) || (delimiter === "\t" && line.text.includes("\t")));
  const split = ({ text, number }: Line) => {
    if (text.length > 64 * MAX_SIDE) throw overLimit(text.length, "columns", { line: number, column: 1 });
    return fieldsOf(text, delimiter);
  };
  const placeOf = (x: number, y: number) => {
    const { text, number, offset } = lines[y];
    const separators = delimiter === SPACES ? /(?:^|[ \t])(?=\S)/g : new RegExp(`^\\s*\\|? *|[${delimiter}] *`, "g");
    const starts = [...text.matchAll(delimiter === "\t" ? /^|\t/g : separators)].map(
      (found) => found.index + found[0].length,
    );
    return { line: number, column: offset + (starts[x] ?? text.trimEnd().length) + 1 };
  };

  const [first, second = first] = lines.slice(0, 2).map(split);
  // A data frame prints no field above its index.
  const lacksCorner =
    first.length === second.length - 1 &&
    counts(first) &&
    (first.length > 2 || lines[0].text[0] === " ") &&
    second[second.length - 1].trim() !== "";
  // A selection often misses the first line's indentation.
  const lacksIndent =
    delimiter === "\t" &&
    first.length === second.length - 1 &&
    lines.every(({ text }, y) => (text[0] === "\t") === y > 0);
  // Some rows may end with their separator, and others not.
  const unended = lines
    .slice(lacksCorner || lacksIndent ? 1 : 0)
    .find(({ text }) => !text.replaceAll(" ", "").endsWith(delimiter));
  const width = unended ? split(unended).length : Infinity;
  const rowAt = (y: number) => {
    const fields = y === 0 && (lacksCorner || lacksIndent) ? ["", ...first] : split(lines[y]);
    return fields.length === width + 1 && fields[width].trim() === "" ? fields.slice(0, -1) : fields;
  };
  const form = delimiter === "|" ? "a Markdown table" : "a table";
  const cells = collectUneven({ form, isDrawn: false, height: lines.length, placeOf }, rowAt, notes);
  return withoutMargins(withoutHeaders(withoutMargins(withoutSize(cells, notes)), ruled, notes));
}
