/** CMake and the native Clang tools: from PATH when suitable, else from conda-forge. */
import { join } from "node:path";
import { condaEnvironment } from "./conda.ts";
import { findOnPath, TaskError, versionOf } from "./programs.ts";

async function fromConda(name: string, wanted: string): Promise<string> {
  const prefix = await condaEnvironment();
  if (prefix) return join(prefix, "bin", name);
  throw new TaskError(`Install ${wanted}, or install micromamba and Gridlight will fetch it. Then run this again.`);
}

export async function findCmake(): Promise<string> {
  const found = findOnPath("cmake");
  const [major, minor] = found ? versionOf(found) : [0, 0];
  return found && major * 100 + minor >= 325 ? found : fromConda("cmake", "CMake 3.25 or later");
}

/** Ninja and ccache only make builds faster, so neither is required. */
export async function findOptional(name: "ninja" | "ccache"): Promise<string | undefined> {
  return findOnPath(name) ?? ((await condaEnvironment()) && fromConda(name, name));
}

/** Version 21 exactly: formatting and lint findings differ from one version to the next. */
export async function findClangTool(name: "clang++" | "clang-format" | "clang-tidy"): Promise<string> {
  const found = findOnPath(`${name}-21`, name);
  return found && versionOf(found)[0] === 21 ? found : fromConda(name, `${name} 21`);
}
