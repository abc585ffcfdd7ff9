/**
 * Writes the article on puzzles of one's own. A figure cannot run rules, so the command records each example, in place of
 * a comment such as `<!-- example #ice "Ice" --view solution -->`. `<!-- rules "Ice" -->` becomes that example's code.
 */
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { kebabCase } from "../../wasm/api/engine/request.ts";
import { parsePuzzle } from "../../wasm/api/kinds/puzzle-text.ts";
import { EXAMPLES } from "../kinds/puzzle/examples.ts";

const FIGURE = /<!-- example #(\w+) "(.+?)" (.*?) -->/g;
const RULES = /<!-- rules "(.+?)" -->/g;
const [site] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "gridlight-article-"));

function exampleOf(title: string) {
  const example = EXAMPLES.find((each) => each.title.startsWith(title));
  if (!example) throw new Error(`There is no example "${title}".`);
  return { ...example, code: parsePuzzle(example.source)?.source ?? "" };
}

function listingOf(title: string): string {
  const code = exampleOf(title).code.trimEnd().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<pre class="listing">\n${code}</pre>`;
}

async function figureOf(title: string, flags: string[]): Promise<string> {
  const example = exampleOf(title);
  const [grid, rules] = ["grid.txt", "rules.js"].map((name) => join(folder, name));
  writeFileSync(grid, example.source);
  writeFileSync(rules, example.code);
  const own = Object.entries({ ...example.options, view: example.view ?? "search" }).map(([name, value]) =>
    String(value) === "true" ? `--${kebabCase(name)}` : `--${kebabCase(name)}=${value}`,
  );
  const command = ["dist/cli.js", "figure", grid, "--rules", rules, ...own, ...flags];
  return (await promisify(execFile)(process.execPath, command)).stdout;
}

try {
  let article = readFileSync("web/articles/puzzle.html", "utf8").replace(RULES, (_, title) => listingOf(title));
  for (const [comment, id, title, flags] of article.matchAll(FIGURE)) {
    const tag = await figureOf(title, ["--tag", ...flags.split(" ")]);
    article = article.replace(comment, () => tag.replace("<grid-light", `<grid-light id="${id}"`));
  }
  writeFileSync(join(site, "article-puzzle.html"), article);
  // The pictures for its card in the index.
  for (const [file, theme] of Object.entries({ "article-puzzle.svg": "light", "article-puzzle-dark.svg": "dark" }))
    writeFileSync(
      join(site, file),
      await figureOf("Keys", ["--hide", "legend figures sentence counts", "--theme", theme]),
    );
} finally {
  rmSync(folder, { recursive: true });
}
