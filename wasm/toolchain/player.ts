/** Makes player.js and the parts that it loads, from one build that is split at its dynamic imports. */
import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";

/** Every kind's scenes stand on these, so they come with the element and not in small parts of their own. */
export const SHARED_BY_KINDS = /web\/scene\/(search-|sheet)|web\/canvas\/(motion|geometry)/;

/** `scripts` holds, by name, connection.ts with one module, as a script that defines `solver`. */
export function builtSolvers(scripts: Map<string, string>): Plugin {
  return {
    name: "gridlight-built-solvers",
    resolveId: (id) => (id.startsWith("built:solver") ? `\0${id}` : null),
    load(id) {
      const loaders = [...scripts.keys()].map((name) => `${name}: () => import("built:solver-${name}")`);
      if (id === "\0built:solvers") return `export const solvers = { ${loaders} };`;
      const script = scripts.get(id.replace("\0built:solver-", ""));
      return script && `${script}\nexport const connect = solver.connect;`;
    },
  };
}

const nameOf = (file: string) => file.replace(/^\.\/|\.js$/g, "");

/** The parts have no cycles and reassign no export, so a value does as well as a getter, and is shorter. */
function factoryOf(code: string): string {
  const body = code
    .replace(/\brequire\([`"](\.\/[^`"]+)[`"]\)/g, (_, file) => `require("${nameOf(file)}")`)
    // This is how Rolldown writes a dynamic import in CommonJS.
    .replace(/Promise\.resolve\(\)\.then\(\(\)=>require(\("[^"]+"\))\)/g, "loadPart$1")
    .replace(
      /Object\.defineProperty\(exports,"([\w$]+)",\{enumerable:!0,get:function\(\)\{return ([\w$]+)\}\}\)/g,
      "exports.$1=$2",
    );
  return `function(require,exports,loadPart){"use strict";${body}\n}`;
}

/**
 * `runParts` is part-loader.ts as a script that defines `loader`. A part's file is named after the content of the whole
 * build, so a cached player.js never meets a part of another.
 */
export function playerFiles(output: Rolldown.RolldownOutput["output"], runParts: string) {
  const chunks = output.filter((file) => file.type === "chunk");
  const build = createHash("sha256")
    .update(chunks.map(({ code }) => code).join())
    .digest("hex")
    .slice(0, 6);
  const withImports = (file: string, found = new Set<string>()): Set<string> => {
    if (found.has(file)) return found;
    found.add(file);
    for (const each of chunks.find(({ fileName }) => fileName === file)?.imports ?? []) withImports(each, found);
    return found;
  };
  const written = (files: Set<string>) =>
    `{${chunks.filter(({ fileName }) => files.has(fileName)).map(({ fileName, code }) => `"${nameOf(fileName)}":${factoryOf(code)}`)}}`;
  const entry = chunks.find(({ isEntry }) => isEntry)?.fileName as string;
  const first = withImports(entry);
  const partOf = ({ fileName }: Rolldown.OutputChunk) => {
    // What every importer of a part has loaded need not come with it.
    const importers = chunks.filter(({ dynamicImports }) => dynamicImports.includes(fileName));
    const isThere = (file: string) =>
      first.has(file) || importers.every((each) => withImports(each.fileName).has(file));
    const files = new Set([...withImports(fileName)].filter((file) => !isThere(file)));
    return {
      name: `${nameOf(fileName)}-${build}.js`,
      code: `Object.assign(document.currentScript.parts,${written(files)});\n`,
    };
  };
  return {
    script: `(()=>{${runParts}\nloader.runParts(${written(first)},"${nameOf(entry)}","${build}")})()`,
    parts: chunks
      .filter(({ fileName }) => chunks.some(({ dynamicImports }) => dynamicImports.includes(fileName)))
      .map(partOf),
  };
}
