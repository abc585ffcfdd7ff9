import { checkCatalogueTypes } from "./catalogue-types.ts";
import { run, runPackage } from "./programs.ts";
import { cppFiles } from "./source-files.ts";
import { runClangTidy } from "./tidy.ts";
import { findClangTool } from "./tools.ts";

export async function format(): Promise<void> {
  await run(await findClangTool("clang-format"), ["-i", ...cppFiles()]);
  await runPackage("biome", ["check", "--write"]);
}

export async function lint(tidyOnly: string[] = []): Promise<void> {
  await run(await findClangTool("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]);
  await runPackage("biome", ["ci", "--error-on-warnings", "--colors=off"]);
  await checkCatalogueTypes();
  await runPackage("tsc", ["--strict", "-p", "."]);
  await runClangTidy(tidyOnly);
}
