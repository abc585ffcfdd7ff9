/** The shape that docs/architecture.md describes. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { sourceFiles } from "../../wasm/toolchain/source-files.ts";
import { gridlight } from "../support/gridlight.ts";

const { kinds } = gridlight.catalogue;
const KINDS = kinds.map(({ name }) => name);
const each = (folder) => KINDS.map((kind) => folder.replace("KIND", kind));

/** From the bottom up. A file belongs to its longest match, and may import its own folder and those of earlier rows. */
const LEVELS = [
  ["core/memory/"],
  ["core/grid/"],
  ["core/text/", "core/trace/"],
  ["core/run/"],
  ["core/search/"],
  ["core/judge/", "core/map/"],
  ["core/path/model/", "core/path/events.hpp"],
  ["core/path/tables/"],
  ["core/path/movement/"],
  ["core/path/floods/", "core/path/search/"],
  ["core/path/algorithms/landmarks/"],
  ["core/path/algorithms/", "core/path/hierarchies/"],
  each("core/KIND/").filter((folder) => folder !== "core/agents/"),
  ["core/agents/model/", "core/agents/events.hpp"],
  ["core/agents/search/"],
  ["core/agents/algorithms/"],
  ["core/agents/"],
  ["core/path/codingame/"],
  ["core/include/"],
  ["core/engine/"],
  ["core/map/commands/"],
  each("core/KIND/commands/"),
  ["wasm/bindings/"],
  ["wasm/api/generated/"],
  ["common", "import-options", "input-error", "joined", "json-text", "judgement", "trace"].map(
    (name) => `wasm/api/${name}.ts`,
  ),
  ["wasm/api/kinds/"],
  ["wasm/api/types.ts"],
  ["wasm/api/bytes/"],
  ["wasm/api/engine/"],
  ["wasm/api/link/"],
  ["wasm/import/"],
  ["wasm/api/"],
  ["wasm/programs/"],
  ["wasm/toolchain/"],
  ["web/canvas/"],
  ["web/contract/"],
  ["web/scene/", "web/solver/"],
  ["web/kinds/map-exports.ts"],
  [...each("web/kinds/KIND/"), "web/player/"],
  ["web/editor/", "web/kinds/"],
  ["web/element/"],
  ["web/coding/", "web/share/", "web/scripts/"],
  ["web/articles/", "web/manual/", "web/page/", "web/preview/", "web/publish/"],
  ["web/site/", "wasm/cli/"],
];

const folderOf = (file) =>
  LEVELS.flat()
    .filter((folder) => file.startsWith(folder))
    .sort((a, b) => b.length - a.length)[0];
const levelOf = (file) => LEVELS.findIndex((level) => level.includes(folderOf(file)));
const kindOf = (file) => KINDS.find((kind) => new RegExp(`^(core|web/kinds)/${kind}/`).test(file));
const SHELL = /^(core\/engine|web\/(editor|element|share))\//;

function mayImport(file, imported) {
  const [from, to] = [kindOf(file), kindOf(imported)];
  const isBuiltOn = file.startsWith("core/agents/") && to === "path";
  if (to && !isBuiltOn && (from ? from !== to : SHELL.test(file))) return false;
  return (
    levelOf(imported) < levelOf(file) ||
    folderOf(imported) === folderOf(file) ||
    (levelOf(imported) === levelOf(file) && file.startsWith("wasm/api/"))
  );
}

const files = sourceFiles(["core", "wasm", "web"], /\.([ch]pp|ts)$/).map((file) => ({
  file,
  text: readFileSync(file, "utf8"),
}));

function importsOf({ file, text }) {
  const included = [...text.matchAll(/^#include "(.+)"/gm)].map(([, path]) => path);
  const imported = [...text.matchAll(/(?:from |import ?\(?)"(\.[^"]+\.ts)"/g)].map(([, path]) =>
    join(dirname(file), path),
  );
  return [...included, ...imported];
}

test("every source file has a level, and none imports upward or from another kind", () => {
  expect(files.filter(({ file }) => levelOf(file) < 0).map(({ file }) => file)).toEqual([]);
  const upward = files.flatMap((source) =>
    importsOf(source)
      .filter((imported) => !mayImport(source.file, imported))
      .map((imported) => `${source.file} -> ${imported}`),
  );
  expect(upward).toEqual([]);
});

test("the rule refuses what it should", () => {
  expect(mayImport("core/path/find.cpp", "core/engine/value.hpp")).toBe(false);
  expect(mayImport("core/regions/solve.cpp", "core/path/model/query.hpp")).toBe(false);
  expect(mayImport("core/path/tables/moves.cpp", "core/path/algorithms/jumps/jump_table.hpp")).toBe(false);
  expect(mayImport("core/path/algorithms/astar.cpp", "core/path/prepared_map.hpp")).toBe(false);
  expect(mayImport("core/path/planner.cpp", "core/path/codingame/supplied_table.hpp")).toBe(false);
  expect(mayImport("web/player/stage.ts", "web/kinds/views.ts")).toBe(false);
  expect(mayImport("web/element/player.ts", "web/kinds/path/view.ts")).toBe(false);
});
