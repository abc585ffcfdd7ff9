import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The files under `folders` whose names match, in a fixed order. */
export function sourceFiles(folders: string[], pattern: RegExp): string[] {
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    .filter((file) => pattern.test(file))
    .sort();
}

export const cppFiles = (): string[] => sourceFiles(["core", "wasm", "tests"], /\.[ch]pp$/);
