/** Writes the manual, from docs/ and the README, into the site. Its links are relative, so it works under any path. */
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type LibraryOptions } from "vite";
import { writePages } from "./manual/pages.ts";

const FOLDER = "dist/site/manual";

/** A classic script, since a page that is opened from a file can load no module. */
async function writeScript(name: string): Promise<void> {
  const lib: LibraryOptions = { entry: `web/manual/${name}.ts`, name, formats: ["iife"], fileName: () => `${name}.js` };
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { target: "es2022", outDir: resolve(FOLDER), emptyOutDir: false, reportCompressedSize: false, lib },
  });
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(join(FOLDER, "library"), { recursive: true });
await Promise.all([writePages(FOLDER), writeScript("manual"), writeScript("runner")]);
cpSync("web/manual/manual.css", join(FOLDER, "manual.css"));
