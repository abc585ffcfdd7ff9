/** The published types, against the catalogue and against real replies. */
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { callsOf } from "../released/observe.ts";
import { gridlight } from "../support/gridlight.ts";
import { coreSamples } from "../support/samples.ts";

/** What the compiler says of a program that imports the built package. */
function complaints(name, program) {
  const file = `build/types/${name}.ts`;
  mkdirSync("build/types", { recursive: true });
  writeFileSync(file, `import type * as G from "gridlight";\n${program}`);
  const flags = ["--ignoreConfig", "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", [...flags, file], { encoding: "utf8" });
  return { status, stdout };
}

const NONE = { status: 0, stdout: "" };

/** As source, so that the compiler also objects to a field that the type lacks. */
function literalOf(value) {
  if (ArrayBuffer.isView(value)) return `new ${value.constructor.name}(0)`;
  if (Array.isArray(value)) return `[${value.slice(0, 4).map(literalOf)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value).map(([name, each]) => `${name}: ${literalOf(each)}`)} }`;
}

test("what cannot work does not compile", () => {
  const wrong = [
    "map.findPath([0, 0], [1, 1], { legs: 3 })",
    'map.findPath([0, 0], [1, 1], { algorithm: "union-find" })',
    "map.findPathAsync([0, 0], [1, 1], { neighbours: 8 })",
    "map.findPaths([], { maxMoves: 3 })",
    "map.regions({ weight: 2 })",
    'map.regions({ algorithm: "astar" })',
    'map.run("repair", { legs: 3 })',
    'gridlight.openMap("..", { depth: 3 })',
    'gridlight.solve("", { kind: "path", legs: 3 })',
    'gridlight.solve("", { kind: "slide", algorithm: "jps" })',
    'gridlight.solve("", { diagonal: "sideways" })',
    'gridlight.solve("", { diagonl: "none" })',
    'gridlight.trace("", { kind: "blizzard" }).result.solution?.moves',
    'gridlight.run("weather", "", { hint: true })',
    'gridlight.generate("slide", { dice: 3 })',
  ];
  const program = `declare const gridlight: G.Gridlight;\ndeclare const map: G.OpenMap;
    gridlight.solve("", { layer: "Walls", tiles: [1], threshold: 9, cellSize: 2, invert: true });
    ${wrong.map((call) => `// @ts-expect-error\n${call};\n`).join("")}`;
  expect(complaints("wrong", program)).toEqual(NONE);
});

test("the common options and those for reading files are the catalogue's", () => {
  const { options, importOptions } = gridlight.catalogue;
  const exactly = (specs, type) => `({ ${specs.map(({ name }) => `${name}: 0`)} }) satisfies Record<keyof ${type}, 0>;`;
  const program = [exactly(options, "G.CommonOptions"), exactly(importOptions, "G.ImportOptions")];
  program.push(`(${literalOf(gridlight.catalogue)}) satisfies G.Gridlight["catalogue"];`);
  expect(complaints("options", program.join("\n"))).toEqual(NONE);
});

test("real replies have their types, and no other fields", () => {
  // A puzzle of one's own is searched from its rules, and has no text that could be solved.
  const kinds = gridlight.catalogue.kinds.filter(({ name }) => name !== "puzzle");
  const rules = { start: [0], successors: ([at]) => [[[at + 1], 1]], isGoal: ([at]) => at === 2 };
  const searches = [{}, { allPaths: true }, { memoryLimitMb: 0 }].map(
    (options) => `(${literalOf(gridlight.search(rules, options))}) satisfies ReturnType<G.Gridlight["search"]>;`,
  );
  const solves = kinds.flatMap(({ name: kind, algorithms }) => {
    const { text, options } = coreSamples.findLast((sample) => sample.kind === kind);
    return algorithms.flatMap(({ name: algorithm }) =>
      [256, 0].map((memoryLimitMb) => ({
        kind,
        command: "solve",
        reply: gridlight.solve(text, { ...options, algorithm, memoryLimitMb }),
      })),
    );
  });
  const lines = [...callsOf(gridlight), ...solves].map(
    ({ kind, command, reply }) => `(${literalOf(reply)}) satisfies G.ReplyOf<"${command}", "${kind}">;`,
  );
  expect(complaints("replies", [...lines, ...searches].join("\n"))).toEqual(NONE);
});
