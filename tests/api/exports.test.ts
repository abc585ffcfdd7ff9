/** Whatever we export reads back as the same map, and a program's arrays have one meaning. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load as loadForGames } from "../../dist/path.js";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { choicesOf } from "../support/questions.ts";

/** Canonical texts of any small size, with any of the movement rules. */
const maps = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).chain(([width, height]) => {
  const cell = fc.tuple(fc.nat(width - 1), fc.nat(height - 1)).map(String);
  const line = (name, value = cell) =>
    fc.option(
      value.map((each) => `; ${name}: ${each}\n`),
      { nil: "", freq: 2 },
    );
  const row = fc.string({ unit: fc.constantFrom(..."....##29>v"), minLength: width, maxLength: width });
  const header = fc.oneof(
    fc.tuple(line("start"), line("goal"), line("hex", fc.constant("odd-q"))),
    fc.tuple(
      line("start"),
      line("goal"),
      line("cost 2.5"),
      line("wall east"),
      line("one-way south"),
      line(
        "portals",
        fc.tuple(cell, cell).map((ends) => ends.join(">")),
      ),
    ),
  );
  return fc
    .tuple(header, fc.array(row, { minLength: height, maxLength: height }))
    .map(([lines, all]) => canonical(lines.join("") + rows(all.join("/"))));
});

const canonical = (input, options = {}) => gridlight.read(input, { ...options, kind: "regions" }).text;
const exported = (text, format) => gridlight.run("exportMap", text, { format, kind: "regions" });
const wallsOf = (text) => text.replace(/^;.*\n/gm, "").replace(/[^#\n]/g, ".");
/** An array has no place for the cost that a wall would have if it were opened. */
const hidesCost = (text) => /cost/.test(text) && /#/.test(text) && exported(text, "array").text.split("2.5").length < 2;

test.each(["text", "array"])("%s reads back whole, with no question", (format) => {
  const check = (text) => {
    fc.pre(!hidesCost(text));
    expect(canonical(exported(text, format).text)).toBe(text);
  };
  fc.assert(fc.property(maps, check), { numRuns: 300 });
});

test("a Moving AI map reads back with its walls, and no question", () => {
  fc.assert(fc.property(maps, (text) => void expect(canonical(exported(text, "map").text)).toBe(wallsOf(text))));
});

test.each(["json", "csv"])("%s cannot say which digit is the wall, so its walls are one of the choices", (format) => {
  const check = (text) => {
    const matrix = exported(text, format).text;
    expect(canonical(matrix, { wallValue: 1 })).toBe(wallsOf(text));
    expect(choicesOf(matrix, { kind: "regions" }).map(({ options }) => canonical(matrix, options))).toContain(
      wallsOf(text),
    );
  };
  fc.assert(fc.property(maps, check), { numRuns: 200 });
});

test("an array is two statements that JavaScript takes, and a format that loses something says so", () => {
  const marsh = rows("S.#/3.G");
  const run = new Function(`let grid, grid_info; ${exported(marsh, "array").text}; return [grid, grid_info];`);
  expect(run()).toEqual([
    [
      [1, 1, 0],
      [3, 1, 1],
    ],
    ["symbols: numbers=costs", "start: 0,0", "goal: 2,1"],
  ]);
  expect(exported(marsh, "map").notes).toEqual([expect.stringMatching(/costs, the start and goals were left out/)]);
});

describe.each([
  ["gridlight", gridlight],
  ["gridlight/path", await loadForGames()],
])("rows in %s", (_, entry) => {
  const costOf = (source, options = {}) => {
    const map = entry.openMap(source, { diagonal: "none", ...options });
    const { answer } = map.findPath([0, 0], [2, 0]);
    map.dispose();
    return answer;
  };

  test("have 1 for a wall, or 0 if the option says so, whatever their layout", () => {
    expect(
      costOf([
        [0, 1, 0],
        [0, 0, 0],
      ]),
    ).toBe(4);
    expect(
      costOf([
        [false, true, false],
        [false, false, false],
      ]),
    ).toBe(4);
    expect(
      costOf(
        [
          [1, 0, 1],
          [1, 1, 1],
        ],
        { wallValue: 0 },
      ),
    ).toBe(4);
  });

  test("are costs only if they are given as costs, even when those are all 1", () => {
    for (const wall of [0, -1, Infinity]) {
      expect(
        costOf({
          costs: [
            [1, wall, 1],
            [1, 2.5, 1],
          ],
        }),
      ).toBe(5.5);
      expect(
        costOf(
          {
            costs: [
              [1, wall, 1],
              [1, 1, 1],
            ],
          },
          { wallValue: 0 },
        ),
      ).toBe(4);
    }
    const mixed = () =>
      entry.openMap([
        [1, 0, 1],
        [1, 2, 1],
      ]);
    expect(mixed).toThrow(
      'Found "2" as the cell 1,1, expected 0 or 1; for rows of costs, call openMap({ costs: rows })',
    );
  });
});

test("rows of symbols follow the conventions, and are never guessed", () => {
  expect(gridlight.openMap(["A#B", "..."]).run("read").text).toBe(rows("S#G/..."));
  expect(gridlight.openMap([[7, 3]], { symbols: "7=wall 3=floor" }).run("read").text).toBe(rows("#."));
  expect(refusal(() => gridlight.openMap(["*_*", "___"])).choices[0].options).toMatchObject({
    symbols: "*=wall _=floor",
  });
});
