/** For every bundle but player.js: a part that is loaded on demand there is imported with the rest. */
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Plugin, parseSync } from "vite";

const ON_DEMAND = /\bonDemand\(\s*\(\)\s*=>\s*import\("([^"]+)"\),?\s*\)/g;

const exportsOf = (file: string): string[] =>
  parseSync(file, readFileSync(file, "utf8"))
    .module.staticExports.flatMap(({ entries }) => entries)
    .flatMap(({ exportName, isType }) => (isType ? [] : (exportName.name ?? [])));

/**
 * Each export is named. A whole namespace object needs the bundler's helpers, which would be a second file
 * for the playground's first frame to wait for. A part whose file matches `leftOut` is never there.
 */
export const wholePartsWithout = (leftOut?: RegExp): Plugin => ({
  name: "gridlight-whole-parts",
  enforce: "pre",
  transform: {
    filter: { id: /\/web\/(?!contract\/)/, code: "onDemand(" },
    handler(code, id) {
      const imports: string[] = [];
      const rewritten = code.replace(ON_DEMAND, (_, file) => {
        if (leftOut?.test(resolve(dirname(id), file))) return "{ load: async () => {} }";
        const [part, names] = [`wholePart${imports.length}`, exportsOf(resolve(dirname(id), file))];
        const getters = names.map((name) => `get ${name}() { return ${part}.${name}; }`);
        imports.push(`import * as ${part} from "${file}";`);
        return `((now) => ({ now, load: async () => now }))({ ${getters.join(", ")} })`;
      });
      return imports.join("") + rewritten;
    },
  },
});

export const wholeParts = wholePartsWithout();
