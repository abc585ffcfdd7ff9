import { describe, expect, test } from "vitest";
import { gridlight, refusal } from "../support/gridlight.ts";
import { readWithOneForWalls } from "../support/questions.ts";
import { samples } from "../support/samples.ts";

const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);
const isComment = (line) => /^(;|# )/.test(line);
const utf16 = (text) => Buffer.from(text, "utf16le");
/** Formats whose rows are one character a cell. */
const isRows = (text) => /^([^\s,;+|{[<]|<(?![?!m]))+$/.test(text.trim().split("\n").at(-1)) && !/^[<{[+]/.test(text);

const FORMS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte order mark": (text) => `\uFEFF${text}`,
  "a byte order mark, as bytes": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16": (text) => utf16(`\uFEFF${text}`),
  "UTF-16, big-endian": (text) => utf16(`\uFEFF${text}`).swap16(),
  "no final newline": (text) => text.trimEnd(),
  "blank lines around": (text) => `\n \n${text}\n\n`,
  "trailing spaces": eachLine((line) => `${line}  `),
  indentation: eachLine((line) => `    ${line}`),
  "tab indentation": eachLine((line) => `\t${line}`),
  "non-breaking spaces": eachLine((line) => `\u00A0${line.replaceAll(" ", "\u00A0")}\u00A0`),
  "a code fence": (text) => `\`\`\`text\n${text}\`\`\`\n`,
  "a title": (text) => `Puzzling, I think\n${text}`,
  "a title and a blank line": (text) => `Level 1\n\n${text}`,
  "all of it at once": (text) =>
    utf16(`\uFEFFWhy?\n\n\`\`\`\n${text.replace(/^.+$/gm, "  $& ")}\`\`\``.replaceAll("\n", "\r\n")),
  "the other letter case": (text) =>
    isRows(text)
      ? eachLine((line) => (isComment(line) ? line : line.replace(/^(type|height|width|map)\b.*|[SGEv]/g, swapCase)))(
          text,
        )
      : text,
  "spaces between cells": (text) =>
    isRows(text)
      ? eachLine((line) => (/\s|^map$/.test(line) || isComment(line) ? line : [...line].join(" ")))(text)
      : text,
  "dice with no spaces": (text) => text.replace(/^(\d) (\d) (\d)$/gm, "$1$2$3"),
};

function swapCase(word) {
  return word === word.toUpperCase() ? word.toLowerCase() : word.toUpperCase();
}

const outcome = (input) => {
  const { kind, status, answer, solution } = gridlight.solve(readWithOneForWalls(input).text);
  return { kind, status, answer, solution };
};

describe.each(samples.filter(({ text }) => text))("$name", ({ kind, text }) => {
  const clean = outcome(text);

  test("is solved as its kind", () => expect(clean).toMatchObject({ kind, status: "solved" }));

  test.each(Object.entries(FORMS).filter(([, save]) => save(text) !== text))("gives the same with %s", (_, save) => {
    expect(outcome(save(text))).toEqual(clean);
  });

  test("reports a fence and a title that it skipped", () => {
    const notesWith = (form) => readWithOneForWalls(FORMS[form](text)).notes.join(" ");
    expect(notesWith("a code fence")).toMatch(/fence/);
    expect(notesWith("a title")).toMatch(/title.*Puzzling, I think/);
  });

  test("is written as a text that reads back the same", () => {
    const canonical = readWithOneForWalls(text).text;
    expect(gridlight.read(canonical)).toMatchObject({ kind, text: canonical });
    expect(outcome(canonical).answer).toBe(clean.answer);
  });
});

test.each(["0,1\n0,0\n,\n,\n", ",\n0,1\n0,0\n", "My level,\n,\n0,1\n0,0\n", "0;1\n0;0\n;\n"])(
  "a spreadsheet's empty rows around %j are skipped",
  (text) => expect(readWithOneForWalls(text).text.replace(/^;.*\n/gm, "")).toBe(".#\n..\n"),
);

test.each([
  ["UTF-16 with no mark", utf16("S.#\n..G\n")],
  ["a code page", Buffer.from("\xDB\xDB\xDB\n\xDB\xB0\xDB\n", "latin1")],
])("cells in %s are refused, with the remedy", (_, bytes) => {
  expect(refusal(() => gridlight.read(bytes)).expected).toMatch(/saved as UTF-8/);
});

test("a title in a code page does no harm", () => {
  expect(gridlight.solve(Buffer.from("Premi\xE8re carte\nS.#\n..G\n", "latin1")).status).toBe("solved");
});
