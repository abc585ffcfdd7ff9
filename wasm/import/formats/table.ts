/**
 * A grid whose cells are fields: CSV and its relatives, a Markdown table, or numbers with spaces between. The core
 * splits them.
 */
import { MAX_MAP_SIDE } from "../../api/generated/constants.ts";
import type { AnyOptions } from "../../api/types.ts";
import { CellWriter } from "../cell-writer.ts";
import { type Cells, numberOf, overLimit, symbolOf } from "../cells.ts";
import type { Drawing, Format } from "../format.ts";
import { ask, type Steps } from "../steps.ts";
import { graphemesOf } from "../text/graphemes.ts";
import { headOf, isBlank, type Line, nonBlank, sampleOf } from "../text/lines.ts";
import { bodyOf, isSequence } from "../text/table-margins.ts";

const SPACES = " ";
const MARKDOWN_RULE = /^[ \t]*[|+]?(?:[ \t]*:?[-=]+:?[ \t]*[|+])+(?:[ \t]*:?[-=]+:?)?[ \t]*$/;
/** Enough of a row to tell its form by. */
const SAMPLE_LENGTH = 300;
/** The characters that the core is given at a time. */
const BAND = 1 << 16;

/** Without single quotes or Markdown's emphasis, and with a point for a decimal comma. */
const bare = (field: string) => field.replace(/^(['`]|\*\*)(.*)\1$/, "$2").replace(/^(-?\d+),(\d+)$/, "$1.$2");

/** Gives `take` each line's fields, as numbers or as words. It says when to pause. */
function* split(
  texts: string[],
  separator: string,
  take: (fields: Float64Array, nextWord: () => string) => boolean,
): Steps<void> {
  for (let first = 0, end = 0; first < texts.length; first = end) {
    for (let size = 0; end < texts.length && size < BAND; end++) size += texts[end].length + 1;
    const band = texts
      .slice(first, end)
      .map((text) => (separator === "|" ? text.trim().replace(/^\||\|$/g, "") : text));
    const rows = new TextEncoder().encode(`${band.join("\n")}\n`);
    const options = { kind: "regions", separator };
    const { lengths, numbers, words } = yield* ask({ command: "splitTable", text: "", options, attachments: { rows } });
    let [field, at] = [0, 0];
    const nextWord = () => {
      const begin = at;
      at = words.indexOf("\n", begin) + 1;
      return words.slice(begin, at - 1);
    };
    for (const length of lengths) {
      if (take(numbers.subarray(field, field + length), nextWord)) yield;
      field += length;
    }
  }
}

/** The fields at the start of each of a few lines. */
function* fieldsOf(texts: string[], separator: string, look = SAMPLE_LENGTH): Steps<string[][]> {
  const rows: string[][] = [];
  yield* split(
    texts.map((text) => text.slice(0, look)),
    separator,
    (fields, nextWord) => {
      const row = Array.from(fields, (field) => (Number.isNaN(field) ? bare(nextWord()) : String(field)));
      rows.push(texts[rows.length].length > look ? row.slice(0, -1) : row);
      return false;
    },
  );
  return rows;
}

const isNumber = (field: string) => !Number.isNaN(numberOf(symbolOf(field)));
const isWord = (field: string) =>
  /^-?(\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}|NaN|NA|#[A-Z/\d]{3,}[!?]?)$/u.test(field) && new Set(field).size > 1;
const isCell = (field: string) =>
  field.trim().length <= 1 ||
  isNumber(field) ||
  isWord(field) ||
  /^\d+$/.test(field) ||
  graphemesOf(field.slice(0, 40)).length === 1;

/** Whether nearly all that the separator leaves are cells, as it would not be in a drawing that merely uses it. */
function* isSeparatedBy(separator: string, texts: string[]): Steps<boolean> {
  if (2 * texts.filter((text) => text.includes(separator)).length <= texts.length) return false;
  const rows = yield* fieldsOf(texts, separator);
  const body = rows.slice(rows.length > 2 ? 1 : 0).flat();
  if (body.filter((field) => !isCell(field)).length > body.length / 12) return false;
  if (separator === "|") {
    const isEven =
      texts.some(({ length }) => length > SAMPLE_LENGTH) ||
      rows.every(({ length }) => length > 1 && length === rows[0].length);
    return isEven && body.some(Boolean) && (texts.every((text) => /^\s*\|| \| /.test(text)) || !body.includes(""));
  }
  // Tabs that only indent make no table.
  const indentOf = (text: string) => text.search(/[^\t]|$/);
  const hasFields = (text: string) =>
    /\S[ \t]*?\t *\S/.test(text) || (text !== texts[0] && indentOf(text) !== indentOf(texts[texts.length - 1]));
  return separator !== "\t" || texts.some(hasFields);
}

/**
 * Single characters with spaces between are a drawing, unless they have a header. So are walls of 1 around a floor of
 * spaces.
 */
function* isSpacedTable(texts: string[]): Steps<boolean> {
  if (2 * texts.filter((text) => /\S[ \t]+\S/.test(text)).length <= texts.length) return false;
  const rows = yield* fieldsOf(texts, SPACES);
  const body = rows.slice(rows.length > 2 ? 1 : 0).flat();
  if (!body.every((field) => isCell(field) || /^\[\d+,\]$|^\d+[:|]$/.test(field))) return false;
  const isLong = texts.some(({ length }) => length > SAMPLE_LENGTH);
  const isEven = isLong || rows.slice(1).every(({ length }) => length === rows[rows.length - 1].length);
  if (!isEven && rows[0].length === 1 && texts.every(({ length }) => length === texts[0].length)) return false;
  if (
    new Set(
      texts
        .map((text) => text.slice(0, SAMPLE_LENGTH))
        .join("")
        .match(/\d/g),
    ).size > 1 &&
    2 * body.filter(isNumber).length > body.length
  )
    return true;
  const hasHeader = rows.length > 1 && rows[0].length > 2 && isSequence(rows[0]);
  return isEven && (hasHeader || (body.some(isWord) && body.some((field) => /\p{Ll}|^(TRUE|FALSE)$/u.test(field))));
}

/** A printed table has plain rules above and below its rows, whose bars stand in the same columns. */
function withoutPlainRules(lines: Line[]): Line[] {
  if (
    !headOf(lines)
      .slice(0, 2)
      .some(({ text }) => /^\s*(\| [^|]+ ){3}/.test(text.slice(0, SAMPLE_LENGTH)))
  )
    return lines;
  const rows = lines.filter(({ text }) => !/^(-{5,}|={5,}|_{5,})?$/.test(text.trim()));
  const bars = sampleOf(rows).map((text) => text.trim().replace(/[^|]/g, " "));
  return rows.length > 1 && bars.every((each) => each === bars[0]) && /^(\| +)\1+\|$/.test(bars[0]) ? rows : lines;
}

/** A separator that the option `walls` names among other symbols is a cell. Between numbers it only separates them. */
function* separatorOf(texts: string[], { walls = "", inputFormat }: AnyOptions): Steps<string | undefined> {
  const cells = /^[-\d.,; ]*$/.test(String(walls)) && /\d/.test(String(walls)) ? "" : String(walls);
  for (const separator of ";\t,|")
    if (!cells.includes(separator) && (yield* isSeparatedBy(separator, texts))) return separator;
  if (yield* isSpacedTable(texts)) return SPACES;
  if (inputFormat !== "table") return undefined;
  return [...";\t,|"].find((separator) => texts[0].includes(separator)) ?? SPACES;
}

function* read({ lines: given }: Drawing, options: AnyOptions): Steps<Cells | undefined> {
  const isRule = ({ text }: Line) =>
    text.length < 16 * MAX_MAP_SIDE && /--|==|:-|-:|\|-\|/.test(text) && MARKDOWN_RULE.test(text);
  const isRuled = headOf(given).slice(1, 3).some(isRule);
  const unruled = isRuled ? given.filter((line) => !isRule(line)) : withoutPlainRules(given);
  const rows = nonBlank(unruled);
  const separator = rows.length > 0 && (yield* separatorOf(sampleOf(rows), options));
  if (!separator) return undefined;

  const lines = separator === "\t" ? unruled.filter((line) => !isBlank(line) || line.text.includes("\t")) : rows;
  const texts = lines.map(({ text }) => text);
  const long = lines.find(({ text }) => text.length > 64 * MAX_MAP_SIDE);
  if (long) throw overLimit(long.text.length, "columns", { line: long.number, column: 1 });
  const [first, second = first] = yield* fieldsOf(texts.slice(0, 2), separator, Infinity);
  // A data frame prints no field above its index, and a selection often misses the first line's indentation.
  const lacksFirst =
    first.length === second.length - 1 &&
    ((isSequence(first) && (first.length > 2 || texts[0][0] === " ") && second.at(-1) !== "") ||
      (separator === "\t" && texts.every((text, y) => (text[0] === "\t") === y > 0)));
  // Some rows may end with their separator, and others not.
  const unended = texts.find((text, y) => y >= Number(lacksFirst) && !text.replace(/ +$/, "").endsWith(separator));
  const width = unended ? (yield* fieldsOf([unended], separator, Infinity))[0].length : Infinity;

  const writer = new CellWriter();
  if (lacksFirst) writer.text("");
  yield* split(texts, separator, (fields, nextWord) => {
    for (let x = 0; x < fields.length; x++) {
      const word = Number.isNaN(fields[x]) ? nextWord() : undefined;
      if (word === undefined) writer.number(fields[x]);
      else if (word !== "" || x !== width || fields.length > width + 1)
        writer.value(word.length > 2 ? bare(word) : word);
    }
    return writer.endRow();
  });
  const placeOf = (x: number, y: number) => {
    const { text, number, offset } = lines[y];
    const before =
      separator === SPACES
        ? /(?:^|[ \t])(?=\S)/g
        : separator === "\t"
          ? /^|\t/g
          : new RegExp(`^\\s*\\|? *|[${separator}] *`, "g");
    const starts = Array.from(text.matchAll(before), (found) => found.index + found[0].length);
    return { line: number, column: offset + (starts[x] ?? text.trimEnd().length) + 1 };
  };
  const form = separator === "|" ? "a Markdown table" : "a table";
  return yield* bodyOf(yield* writer.finish({ form, placeOf }, true), isRuled);
}

export const table: Format<Drawing> = { name: "table", label: "A cell for each field", read };
