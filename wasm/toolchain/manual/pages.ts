/** Has Eleventy write the manual's pages, with the search index and the files that the pages lead to. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import Eleventy from "@11ty/eleventy";
import type { Gridlight } from "../../api/index.ts";
import { addressOf } from "./addresses.ts";
import { contentsOf } from "./contents.ts";
import { type Collected, markdownFor } from "./markdown.ts";

/** The library that was just built. The query gets past the module cache when one process builds twice. */
async function builtLibrary(): Promise<Gridlight> {
  const { load } = await import(`${pathToFileURL("dist/index.js")}?${Date.now()}`);
  return load();
}

export async function writePages(folder: string): Promise<void> {
  const collected: Collected = { sections: new Map(), files: new Map() };
  const markdown = markdownFor(await builtLibrary(), collected);
  const contents = contentsOf(markdown.parse(readFileSync("docs/README.md", "utf8"), { source: "docs/README.md" }));
  const eleventy = new Eleventy("docs", folder, {
    configPath: false,
    quietMode: true,
    config(settings) {
      settings.setLibrary("md", markdown);
      settings.setIncludesDirectory("../web/manual");
      settings.addTemplate("overview.md", readFileSync("README.md", "utf8"), { origin: "README.md" });
      settings.addPreprocessor("source", "md", (data) => {
        data.source = data.origin ?? join(data.page.inputPath);
      });
      // Markdown alone: C++ is full of what a template language would take for its own.
      settings.addGlobalData("templateEngineOverride", "md");
      settings.addGlobalData("layout", "layout.njk");
      settings.addGlobalData("contents", contents);
      settings.addGlobalData("permalink", () => (data: { source: string }) => addressOf(data.source));
      settings.addFilter("address", addressOf);
      settings.addFilter("sections", (source) => collected.sections.get(source));
    },
  });
  eleventy.disableLogger();
  await eleventy.write();
  collected.files.set("search.json", JSON.stringify([...collected.sections.values()].flat()));
  for (const [name, content] of collected.files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
