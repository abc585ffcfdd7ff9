/** Programs from conda-forge, as the files in environments/ list them. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cachePath } from "./cache.ts";
import { findOnPath, run } from "./programs.ts";
import { firstThatWorks, type Way } from "./ways.ts";

type Environment = "emscripten" | "cmake" | "clang" | "geckodriver" | "hugo";

export const CONDA_REMEDY = "install micromamba, mamba or conda: Gridlight then fetches it from conda-forge";

const MARK = ".complete";

const fileOf = (name: Environment) => fileURLToPath(new URL(`environments/${name}.yml`, import.meta.url));

/** The folder is named after the file's content, so an edit makes a new environment and leaves other clones theirs. */
const prefixOf = (name: Environment) =>
  cachePath(
    `${name}-${createHash("sha256")
      .update(readFileSync(fileOf(name)))
      .digest("hex")
      .slice(0, 8)}`,
  );

/** Installs nothing. */
export function installedByConda(program: string, name: Environment): string | undefined {
  const file = join(prefixOf(name), "bin", program);
  return existsSync(join(prefixOf(name), MARK)) && existsSync(file) ? file : undefined;
}

export function fromConda(program: string, name: Environment): Way<string> {
  const installed = () => installedByConda(program, name);
  const through = (tool: string) => async () => {
    const [manager, prefix] = [findOnPath(tool), prefixOf(name)];
    if (!manager) return undefined;
    console.error(`Installing ${name} with ${tool} into ${prefix} (once)...`);
    rmSync(prefix, { recursive: true, force: true });
    const env = { CONDA_ALWAYS_YES: "true", MAMBA_ALWAYS_YES: "true" };
    await run(manager, ["env", "create", "-p", prefix, "-f", fileOf(name)], { env, quiet: true });
    writeFileSync(join(prefix, MARK), "");
    return installed();
  };
  return () => firstThatWorks(installed, ...["micromamba", "mamba", "conda"].map(through));
}
