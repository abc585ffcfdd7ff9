/** The conda-forge environment that supplies whichever compilers and tools the machine lacks. */
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cachePath } from "./cache.ts";
import { findOnPath, run } from "./programs.ts";

export const EMSCRIPTEN_VERSION = "4.0.9";
const PACKAGES = [
  `emscripten=${EMSCRIPTEN_VERSION}`,
  "clang-tools=21",
  "compiler-rt=21",
  "cmake",
  "ninja",
  "gtest",
  "ccache",
];

/** The environment's folder, created on first use; undefined if the machine has no conda of any kind. */
export async function condaEnvironment(): Promise<string | undefined> {
  const prefix = cachePath(`conda-${EMSCRIPTEN_VERSION}`);
  const complete = join(prefix, ".complete");
  if (existsSync(complete)) return prefix;
  const manager = findOnPath("micromamba", "mamba", "conda");
  if (!manager) return undefined;
  console.error(`Installing Emscripten, Clang, CMake and GoogleTest into ${prefix} (once, about a minute)...`);
  rmSync(prefix, { recursive: true, force: true });
  await run(manager, ["create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", ...PACKAGES], {
    quiet: true,
  });
  writeFileSync(complete, "");
  return prefix;
}
