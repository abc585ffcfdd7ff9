import { checkGenerated } from "./generated.ts";
import { run, runPackage } from "./programs.ts";
import { cppFiles } from "./source-files.ts";
import { findClangTool } from "./tools.ts";

export async function format(): Promise<void> {
  await run(await findClangTool("clang-format"), ["-i", ...cppFiles()]);
  await runPackage("biome", ["check", "--write"]);
}

/** All but clang-tidy, which takes minutes. Needs the library in dist/. */
export async function lint(): Promise<void> {
  await run(await findClangTool("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]);
  await runPackage("biome", ["ci", "--error-on-warnings", "--colors=off"]);
  await checkGenerated();
  await runPackage("tsc", ["--strict", "-p", "."]);
}
