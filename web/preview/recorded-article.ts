/**
 * Writes the article on puzzles of one's own. No figure runs rules, so the command records each of its examples, in place
 * of a comment such as `<!-- example "Ice" --view solution -->`.
 */
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { kebabCase } from "../../wasm/api/engine/request.ts";
import { parsePuzzle } from "../../wasm/api/kinds/puzzle-text.ts";
import { EXAMPLES } from "../kinds/puzzle/examples.ts";

const PLACE = /<!-- example "(.+?)" (.*?) -->/g;
const [site] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "gridlight-article-"));

async function figureOf(title: string, flags: string[]): Promise<string> {
  const example = EXAMPLES.find((each) => each.title.startsWith(title));
  if (!example) throw new Error(`There is no example "${title}".`);
  const [grid, rules] = ["grid.txt", "rules.js"].map((name) => join(folder, name));
  writeFileSync(grid, example.source);
  writeFileSync(rules, parsePuzzle(example.source)?.source ?? "");
  const own = Object.entries({ ...example.options, view: example.view ?? "search" }).map(([name, value]) =>
    String(value) === "true" ? `--${kebabCase(name)}` : `--${kebabCase(name)}=${value}`,
  );
  const command = ["dist/cli.js", "figure", grid, "--rules", rules, ...own, ...flags];
  return (await promisify(execFile)(process.execPath, command)).stdout;
}

try {
  let article = readFileSync("web/kinds/puzzle/article.html", "utf8");
  for (const [comment, title, flags] of article.matchAll(PLACE)) {
    const tag = await figureOf(title, ["--tag", ...flags.split(" ")]);
    article = article.replace(comment, () => tag);
  }
  writeFileSync(join(site, "article-puzzle.html"), article);
  writeFileSync(join(site, "article-puzzle.svg"), await figureOf("Keys", ["--hide", "legend figures sentence"]));
} finally {
  rmSync(folder, { recursive: true });
}
