/** The CMake builds: WebAssembly to ship, and a native one for sanitizers and fuzzing. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cachePath } from "./cache.ts";
import { findEmscripten } from "./emscripten.ts";
import { runNinja } from "./ninja.ts";
import { type Environment, run } from "./programs.ts";
import { findCcache, findClangTool, findCmake, findNinja } from "./tools.ts";
import { FIGURES_FOLDER, MODULE_FOLDER, quick } from "./variants.ts";

interface Build {
  title: string;
  folder: string;
  targets: string[];
  settings: string[];
  /** A program that runs the configure step, as emcmake does. */
  wrapper?: string;
  env?: Environment;
  signal?: AbortSignal;
}

/** Compiled objects are kept in the user's cache folder, under paths relative to the clone, so that clones share them. */
const ccacheSettings = (): Environment => ({
  CCACHE_DIR: cachePath("ccache"),
  CCACHE_BASEDIR: process.cwd(),
  CCACHE_NOHASHDIR: "1",
  CCACHE_DEPEND: "1",
  // For the precompiled headers of core/compiling.cmake.
  CCACHE_COMPILERTYPE: "clang",
  CCACHE_SLOPPINESS: "pch_defines,time_macros",
  CCACHE_PCH_EXTSUM: "1",
});

/** Configures from scratch if the folder was last configured any other way, then builds. */
async function build({ title, folder, targets, settings, wrapper, env: given, signal }: Build): Promise<void> {
  const [cmake, ninja, ccache] = [await findCmake(), await findNinja(), findCcache()];
  const env = { ...given, ...ccacheSettings() };
  const configure = [
    ...(wrapper ? [wrapper] : []),
    ...[cmake, "-S", process.cwd(), "-B", folder, ...settings, "-G", "Ninja", `-DCMAKE_MAKE_PROGRAM=${ninja}`],
    ...(ccache ? [`-DCMAKE_CXX_COMPILER_LAUNCHER=${ccache}`] : []),
  ];
  const stampFile = join(folder, "configured-with");
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== configure.join("\n")) {
    console.error(`${title}: configuring ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    await run(configure[0], configure.slice(1), { env, quiet: true, signal });
    writeFileSync(stampFile, configure.join("\n"));
  }
  await runNinja(title, ["-C", folder, ...targets], { env, signal });
}

async function buildWasm(options: Omit<Build, "wrapper" | "env">): Promise<void> {
  const { emcmake, env } = await findEmscripten();
  await build({ ...options, wrapper: emcmake, env });
}

/** The one module that the library, the command and the playground need. */
export function compileModule(signal?: AbortSignal): Promise<void> {
  const targets = [quick ? "quick" : "module"];
  return buildWasm({ title: "Compiling the core", folder: MODULE_FOLDER, targets, settings: [], signal });
}

/** The output of wasm/bindings/constants.cpp. */
export async function printConstants(): Promise<string> {
  await buildWasm({ title: "Compiling the constants", folder: MODULE_FOLDER, targets: ["constants"], settings: [] });
  return execFileSync(process.execPath, [join(MODULE_FOLDER, "constants.cjs")], { encoding: "utf8" });
}

/** The small modules of the scripts for embedding and for games. A quick build has none. */
export async function compileFigures(signal?: AbortSignal): Promise<void> {
  if (quick) return;
  const [title, settings] = ["Compiling the small modules", ["-DGRIDLIGHT_SMALL=ON"]];
  await buildWasm({ title, folder: FIGURES_FOLDER, targets: ["figures"], settings, signal });
}

export async function compileNative(...targets: string[]): Promise<void> {
  const compiler = await findClangTool("clang++");
  const prefix = dirname(dirname(compiler));
  await build({
    title: "Compiling natively",
    folder: "build/native",
    targets,
    settings: ["--preset=sanitizers", `-DCMAKE_CXX_COMPILER=${compiler}`, `-DCMAKE_PREFIX_PATH=${prefix}`],
  });
}
