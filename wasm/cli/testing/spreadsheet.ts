/** A table for a spreadsheet, in which a student's text stays text. */
import Papa from "papaparse";

const LONGEST_CELL = 32_767;
const BYTE_ORDER_MARK = "\uFEFF";

/** A formula could begin at the start of a cell, or after whatever another locale splits a line at. */
const asText = (text: string) => text.replace(/(^|[;\t\r\n]|,(?! ))(?=[\s"]*[=+\-@])|, (?=[\s"]*[=+@])/g, "$&'");

export const fitsACell = (text: string): boolean => text.length <= LONGEST_CELL;

function written(rows: object[], delimiter: string, newline: string): string {
  const safe = (value: unknown) => (typeof value === "string" ? asText(value).slice(0, LONGEST_CELL) : value);
  const cells = rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, safe(value)])));
  return BYTE_ORDER_MARK + Papa.unparse(cells, { delimiter, newline }) + newline;
}

export const csvOf = (rows: object[]): string => written(rows, ",", "\n");

/** Excel splits a CSV file at the separator of its locale, but UTF-16 text at tabs in every locale. */
export const excelTextOf = (rows: object[]): Uint8Array => Buffer.from(written(rows, "\t", "\r\n"), "utf16le");
