import { describe, expect, test } from "vitest";
import { decodeLink, encodeLink, SAFE_LINK_LENGTH } from "../../dist/index.js";
import { answerRows, dataText, hasData } from "../support/data.ts";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { linkHolding } from "../support/links.ts";

const corner = rows("S#/.G");
const everything = {
  kind: "path",
  options: { algorithm: "astar", weight: 1.5 },
  compare: [{ algorithm: "dijkstra" }],
  view: "search",
  step: 3,
  stepCount: 9,
  range: [1, 5],
  title: "Ünïcode </script> 🦊",
  challenge: true,
};

test("a link holds the puzzle and how it is shown, and ends in a letter or a digit", () => {
  const link = encodeLink({ ...everything, text: corner });
  expect(link).toMatch(/^#g1\.[\w-]+\.[0-9a-f]{8}$/);
  expect(decodeLink(`https://example.org/play/index.html${link}`)).toEqual({ ...everything, text: corner });
});

test("a link made from the specification alone opens", () => {
  expect(gridlight.solve(linkHolding(`{"options":{"diagonal":"loose"},"later":1}\n${corner}`)).answer).toBeCloseTo(
    Math.SQRT2,
  );
});

test("a link's options apply, and the caller's override them", () => {
  const link = gridlight.link(corner, { diagonal: "loose" });
  expect(gridlight.solve(link).answer).toBeCloseTo(Math.SQRT2);
  expect(gridlight.solve(link, { diagonal: "none" }).answer).toBe(2);
});

test("a link survives a mail program's line breaks and a sentence's full stop", () => {
  const link = `https://example.org/${gridlight.link(corner)}`;
  expect(gridlight.solve(`${link.slice(0, 40)}\r\n${link.slice(40)}.`).answer).toBe(2);
});

test("a link cut anywhere says that it was cut", () => {
  const link = gridlight.link(corner);
  for (let length = 4; length < link.length; length++) {
    expect(refusal(() => gridlight.solve(link.slice(0, length))).message).toMatch(/cut short/);
  }
});

test("a link with any one character changed says that it is damaged", () => {
  const link = gridlight.link(corner);
  for (let at = 4; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1);
    expect(refusal(() => gridlight.solve(changed)).message).toMatch(/damaged/);
  }
});

test("a link from a newer version says so", () => {
  expect(refusal(() => gridlight.solve(linkHolding(`{}\n${corner}`, { version: 2 }))).message).toMatch(/newer version/);
});

test.each(['{"step":-1}', '{"title":{}}', '{"compare":[1]}', '{"options":{"a":{}}}', "null", "{"])(
  "the header %s is damage",
  (header) => expect(refusal(() => decodeLink(linkHolding(`${header}\n${corner}`))).message).toMatch(/damaged/),
);

describe.skipIf(!hasData)("with an address of 60 characters, a title and a step", () => {
  const files = new Set(answerRows(/^(blizzard|slide\/ricochet)\//).map(({ file }) => file));
  test("every full-size valley and 16×16 board fits in a chat message", () => {
    expect(files.size).toBe(38);
    for (const file of files) {
      const link = gridlight.link(
        dataText(file),
        { algorithm: "astar" },
        { title: "My own input", step: 5000, stepCount: 90000 },
      );
      expect(60 + link.length, file).toBeLessThan(SAFE_LINK_LENGTH);
    }
  });
});
