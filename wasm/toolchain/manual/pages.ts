/** Has Eleventy write the manual's pages, with the search's text and the files that the pages lead to. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import Eleventy from "@11ty/eleventy";
import type { Gridlight } from "../../api/index.ts";
import { addressOf } from "./addresses.ts";
import { contentsOf } from "./contents.ts";
import { type Collected, markdownFor } from "./markdown.ts";

/** Needs the library in dist/. */
export async function writePages(folder: string): Promise<void> {
  const gridlight: Gridlight = await (await import(pathToFileURL("dist/index.js").href)).load();
  const { default: plugin } = await import(pathToFileURL("dist/markdown-it.js").href);
  const collected: Collected = { sections: new Map(), files: new Map() };
  const markdown = markdownFor(gridlight, plugin, collected);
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
  collected.files.set(
    "sections.js",
    `var manualSections = ${JSON.stringify([...collected.sections.values()].flat())};`,
  );
  for (const [name, content] of collected.files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
