/** For every bundle but player.js: a part that is loaded on demand there is imported with the rest. */
import type { Plugin } from "vite";

const ON_DEMAND = /\bonDemand\(\s*\(\)\s*=>\s*import\(("[^"]+")\),?\s*\)/g;

export const wholeParts: Plugin = {
  name: "gridlight-whole-parts",
  enforce: "pre",
  transform: {
    filter: { id: /\/web\/(?!contract\/)/, code: "onDemand(" },
    handler(code) {
      const imports: string[] = [];
      const rewritten = code.replace(ON_DEMAND, (_, file) => {
        const name = `wholePart${imports.length}`;
        imports.push(`import * as ${name} from ${file};`);
        return `({ now: ${name}, load: async () => ${name} })`;
      });
      return imports.join("") + rewritten;
    },
  },
};
