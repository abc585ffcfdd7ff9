/** CMake, Ninja and the native Clang tools: from PATH when suitable, else installed. */
import { aptRemedy, fromApt } from "./apt.ts";
import { CONDA_REMEDY, fromConda, installedByConda } from "./conda.ts";
import { findOnPath, versionOf } from "./programs.ts";
import { askFor, firstThatWorks } from "./ways.ts";

export async function findCmake(): Promise<string> {
  const onPath = () => {
    const found = findOnPath("cmake");
    const [major, minor] = found ? versionOf(found) : [0, 0];
    return major * 100 + minor >= 325 ? found : undefined;
  };
  return (
    (await firstThatWorks(onPath, fromConda("cmake", "cmake"), fromApt(["cmake"], onPath))) ??
    askFor("CMake 3.25 or later", CONDA_REMEDY, aptRemedy("cmake"), "put it on PATH")
  );
}

export async function findNinja(): Promise<string> {
  const onPath = () => findOnPath("ninja");
  return (
    (await firstThatWorks(onPath, fromConda("ninja", "cmake"), fromApt(["ninja-build"], onPath))) ??
    askFor("Ninja", CONDA_REMEDY, aptRemedy("ninja-build"), "put it on PATH")
  );
}

/** It only makes builds faster, so nothing is installed for its sake. */
export const findCcache = (): string | undefined => findOnPath("ccache") ?? installedByConda("ccache", "emscripten");

const CLANG_TOOLS = ["clang++", "clang-format", "clang-tidy"] as const;

/** Version 21 exactly: formatting and lint findings differ from one version to the next. */
function clangOnPath(name: string): string | undefined {
  const found = findOnPath(`${name}-21`, name);
  return found && versionOf(found)[0] === 21 ? found : undefined;
}

export async function findClangTool(name: (typeof CLANG_TOOLS)[number]): Promise<string> {
  // Only a whole set counts: Emscripten brings a clang++ 21 of its own, which has no sanitizers for this machine.
  const onPath = () => (CLANG_TOOLS.every(clangOnPath) ? clangOnPath(name) : undefined);
  const byHand = "put clang++, clang-format and clang-tidy 21 on PATH, and install their sanitizers and GoogleTest";
  return (await firstThatWorks(onPath, fromConda(name, "clang"))) ?? askFor(`${name} 21`, CONDA_REMEDY, byHand);
}
