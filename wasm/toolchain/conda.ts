/** Programs from conda-forge. An environment is made once and never changed, so a failed install harms no other. */
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cachePath } from "./cache.ts";
import { findOnPath, run } from "./programs.ts";
import { firstThatWorks, type Way } from "./ways.ts";

export interface Packages {
  /** Of the environment that is made for them. */
  name: string;
  /** Each is a name, or name=version. */
  specs: string[];
}

export const CONDA_REMEDY = "install micromamba, mamba or conda: Gridlight then fetches it from conda-forge";

const MARK = ".complete";

function holds(prefix: string, spec: string): boolean {
  const [name, version] = spec.split("=");
  const record = new RegExp(`^${name}-${version ? `${version}[.-]` : "\\d"}`);
  const records = join(prefix, "conda-meta");
  return existsSync(records) && readdirSync(records).some((file) => record.test(file));
}

/** From any finished environment that holds those packages. It installs nothing. */
export function installedByConda(program: string, specs: string[]): string | undefined {
  return readdirSync(cachePath(""))
    .map(cachePath)
    .filter((prefix) => existsSync(join(prefix, MARK)) && specs.every((spec) => holds(prefix, spec)))
    .map((prefix) => join(prefix, "bin", program))
    .find((file) => existsSync(file));
}

export function fromConda(program: string, { name, specs }: Packages): Way<string> {
  const installed = () => installedByConda(program, specs);
  const through = (tool: string) => async () => {
    const [manager, prefix] = [findOnPath(tool), cachePath(`conda-${name}`)];
    if (!manager) return undefined;
    console.error(`Installing ${specs.join(", ")} with ${tool} into ${prefix} (once)...`);
    rmSync(prefix, { recursive: true, force: true });
    const channel = ["--override-channels", "-c", "conda-forge"];
    await run(manager, ["create", "-y", "-p", prefix, ...channel, ...specs], { quiet: true });
    writeFileSync(join(prefix, MARK), "");
    return installed();
  };
  return () => firstThatWorks(installed, ...["micromamba", "mamba", "conda"].map(through));
}
