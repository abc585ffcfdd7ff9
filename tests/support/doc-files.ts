/** The code of a docs page, as files. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** In a `diff` block, each run of added lines goes after the unchanged line before it. */
function patched(text, diff) {
  const runs = [...diff.matchAll(/^ (.*\n)((?:\+.*\n)+)/gm)];
  return runs.reduce((whole, [, before, added]) => {
    if (!whole.includes(before)) throw new Error(`No such line: ${before}`);
    return whole.replace(before, () => before + added.replace(/^\+/gm, ""));
  }, text);
}

/** Writes each block that names a file after its language. Returns them by name. */
export function writeDocFiles(page, folder) {
  const blocks = [...readFileSync(page, "utf8").matchAll(/^```(\w+) (\S+\.\w+)\n(.*?)^```/gms)];
  for (const [, language, name, code] of blocks) {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, language === "diff" ? patched(readFileSync(file, "utf8"), code) : code);
  }
  return Object.fromEntries(blocks.map(([, , name, code]) => [name, code]));
}
