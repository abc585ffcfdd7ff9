/** Writes the manual, from docs/ and the README, into the site. Its links are relative, so it works under any path. */
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type LibraryOptions } from "vite";
import { quick } from "./compile.ts";
import { ENTRIES } from "./manual/addresses.ts";
import { runPackage } from "./programs.ts";
import { sourceFiles } from "./source-files.ts";

const [BUILT, STAMP, OUTPUT] = ["build/manual", "build/manual.stamp", "dist/site/manual"];

function hashOfSources(): string {
  const hash = createHash("sha256");
  const files = ["README.md", ...sourceFiles(["docs", "web/manual", "wasm/toolchain/manual"], /\.\w+$/)];
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** A classic script, since a page that is opened from a file can load no module. */
async function writeScript(name: string): Promise<void> {
  const lib: LibraryOptions = { entry: `web/manual/${name}.ts`, name, formats: ["iife"], fileName: () => `${name}.js` };
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { target: "es2022", outDir: resolve(BUILT), emptyOutDir: false, reportCompressedSize: false, lib },
  });
}

/** Needs the library in dist/. A quick build keeps the last manual if its sources are the same. */
export async function buildManual(): Promise<void> {
  const stamp = hashOfSources();
  if (!(quick && existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp)) {
    for (const path of [STAMP, BUILT]) rmSync(path, { recursive: true, force: true });
    const pages = runPackage("tsx", ["wasm/toolchain/manual/pages.ts", BUILT], { quiet: true });
    await Promise.all([pages, writeScript("manual"), writeScript("runner")]);
    cpSync("web/manual/manual.css", join(BUILT, "manual.css"));
    writeFileSync(STAMP, stamp);
  }
  cpSync(BUILT, OUTPUT, { recursive: true });
  // A host is given dist/site alone, so the examples need the library inside it.
  for (const file of Object.values(ENTRIES)) cpSync(join("dist", file), join(OUTPUT, "library", file));
}
