import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

/** The files under `folders` whose names match, in a fixed order. */
export function sourceFiles(folders: string[], pattern: RegExp): string[] {
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    .filter((file) => pattern.test(file))
    .sort();
}

export const cppFiles = (): string[] => sourceFiles(["core", "wasm", "tests"], /\.[ch]pp$/);

/** The scripts for embedding, without their extension. */
export const scriptNames = (): string[] =>
  sourceFiles(["web/scripts"], /gridlight.*\.ts$/).map((entry) => basename(entry, ".ts"));

/** The files of web/site/. Pages other than the playground need the scripts for embedding, so they come with those. */
export function siteFiles(): Record<"playground" | "embeds", string[]> {
  const names = readdirSync("web/site");
  const embeds = names.filter((name) => name.endsWith(".html") && name !== "index.html");
  return { playground: names.filter((name) => !embeds.includes(name)), embeds };
}
