import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { afterAll, describe, expect, test } from "vitest";
import { gridlight, refusal, rows } from "../support/gridlight.ts";
import { linkHolding } from "../support/links.ts";
import { pngFile } from "../support/map-files.ts";

const movingAi = (height, width, body) => `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows(body)}`;

test.each([
  ["ragged rows", rows("S..#/.../...G"), 2, 4, /3 cells/, /4/],
  ["two starts", rows("S../.S./..G"), 2, 2, /second start/, /line 1/],
  ["a mistyped first row", rows("S.x./...G"), 1, 3, /"x"/, /one of the choices/],
  ["a die of 7", rows("5/0 0 0/0 7 0/0 0 0"), 3, 3, /7/, /6/],
  ["a header that claims more rows", movingAi(3, 2, "../.."), 7, 1, /2 rows/, /3/],
  ["a header that claims other columns", movingAi(2, 3, "../.."), 5, 3, /2 cells/, /3/],
  ["an octile-corner map", movingAi(1, 1, ".").replace("octile", "octile-corner"), 1, 6, /octile-corner/, /octile/],
  ["overlapping blizzards", rows("#.###/#>2.#/###.#"), 2, 3, /2/, /./],
  ["broken JSON", '{\n "width": 3,,\n}', 2, 13, /,/, /JSON/],
])("%s: the place, what was found and what was expected", (_, text, line, column, found, expected) => {
  const error = refusal(() => gridlight.solve(text));
  expect(error).toMatchObject({ name: "InputError", line, column });
  expect(error.found).toMatch(found);
  expect(error.expected).toMatch(expected);
  expect(error.message).toContain(`Line ${line}, column ${column}`);
  expect(gridlight.solve("S.G").answer).toBe(2);
});

test.each([
  { weight: Number.NaN },
  { weight: -1 },
  { timeLimitMs: -5 },
  { memoryLimitMb: Number.POSITIVE_INFINITY },
  { start: [0.5, 0] },
  { diagonal: "sideways" },
  { algorithm: "bitset" },
  { kind: "chess" },
  { legs: 3 },
  { colour: "red" },
])("the option %j is refused by name", (options) => {
  expect(refusal(() => gridlight.solve("S.G", options)).message).toContain(Object.keys(options)[0]);
});

test.each([[""], ["  \n"], [undefined], [42]])("%j is no puzzle", (input) => {
  expect(refusal(() => gridlight.solve(input)).message).toMatch(/expected a (puzzle|string)/);
});

describe("what is past a limit is refused before it is allocated", () => {
  const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const zeros = () => Buffer.alloc(400 * 2 ** 20);
  const tiled = (inside, prologue = "") =>
    `<?xml version="1.0"?>${prologue}<map orientation="orthogonal" width="2" height="2">${inside}</map>`;
  const entities = Array.from({ length: 12 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join("");

  test.each([
    ["a header that claims a huge map", () => movingAi(2000000000, 2000000000, "."), /8192/],
    ["a map too wide", () => `${".".repeat(8193)}\n`, /8192/],
    ["millions of rows", () => ".\n".repeat(3_000_000), /limit/],
    ["a valley too wide", () => rows(`#.${"#".repeat(2100)}/#>${".".repeat(2099)}#/${"#".repeat(2100)}.#`), /2048/],
    ["too many pawns", () => `${"F".repeat(33)}o\n`, /32/],
    ["a link that declares gigabytes", () => linkHolding("{}\n.", { declared: 4e9 }), /128 MB/],
    ["a link that unpacks to more than it declares", () => linkHolding(zeros(), { declared: 100 }), /damaged/],
    [
      "a layer that unpacks to far more than its map",
      () =>
        tiled(
          `<layer name="a" width="2" height="2"><data encoding="base64" compression="zlib">${deflateSync(zeros()).toString("base64")}</data></layer>`,
        ),
      /layer/,
    ],
    ["a PNG that claims a huge image", () => pngFile({ width: 1e9, height: 1e9 }, deflateSync("")), /8192/],
    ["a PNG that unpacks to far more", () => pngFile({ width: 2000, height: 2000 }, deflateSync(zeros())), /more than/],
    ["deeply nested JSON", () => "[".repeat(2_000_000), /nested/],
    ["XML entities", () => tiled('<layer name="&e12;"/>', `<!DOCTYPE map [<!ENTITY e0 "ha">${entities}]>`), /entit/i],
    ["a file past 128 MB", () => "", /128 MB/],
  ])("%s", (_, content, message) => {
    const file = join(folder, "input");
    const text = content();
    writeFileSync(file, text);
    if (!text) truncateSync(file, 2 ** 31);
    const reportPeak = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
    // The time allowed is a bound against running on, and no measure of speed.
    const run = spawnSync(
      process.execPath,
      ["--max-old-space-size=128", "--import", reportPeak, "dist/cli.js", "solve", file],
      {
        encoding: "utf8",
        timeout: 30_000,
      },
    );
    expect(run.stderr).toMatch(message);
    expect(run.status).toBe(2);
    expect(Number(run.stdout) / 1024).toBeLessThan(300);
  });
});
