/** The CMake builds: WebAssembly to ship, and native ones for sanitizers and fuzzing. */
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { cachePath } from "./cache.ts";
import { findEmscripten } from "./emscripten.ts";
import { type Environment, run } from "./programs.ts";
import { findClangTool, findCmake, findNinja, findOptional } from "./tools.ts";

interface Build {
  folder: string;
  settings: string[];
  /** A program that runs the configure step, as emcmake does. */
  wrapper?: string;
  env?: Environment;
  target?: string;
}

/** Compiled objects are kept in the user's cache folder, under paths relative to the clone, so that clones share them. */
function ccacheSettings(): Environment {
  return { CCACHE_DIR: cachePath("ccache"), CCACHE_BASEDIR: process.cwd(), CCACHE_NOHASHDIR: "1", CCACHE_DEPEND: "1" };
}

/** Configures from scratch if the folder was last configured any other way, then builds. */
async function build({ folder, settings, wrapper, env: given, target = "all" }: Build): Promise<void> {
  const [cmake, ninja, ccache] = [await findCmake(), await findNinja(), findOptional("ccache")];
  const env = { ...given, ...ccacheSettings() };
  const configure = [
    ...(wrapper ? [wrapper] : []),
    ...[cmake, "-S", process.cwd(), "-B", folder, ...settings],
    ...(ninja ? ["-G", "Ninja", `-DCMAKE_MAKE_PROGRAM=${ninja}`] : []),
    ...(ccache ? [`-DCMAKE_CXX_COMPILER_LAUNCHER=${ccache}`] : []),
  ];
  const stampFile = join(folder, "configured-with");
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== configure.join("\n")) {
    console.error(`Building ${folder} from scratch; the first build on a machine takes a few minutes...`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    await run(configure[0], configure.slice(1), { env, quiet: true });
    writeFileSync(stampFile, configure.join("\n"));
  }
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  await run(cmake, ["--build", folder, "--parallel", jobs, "--target", target], { env, quiet: true });
}

/** With GRIDLIGHT_QUICK set, the link skips Binaryen's optimiser and keeps function names for a profiler. */
export const quick = Boolean(process.env.GRIDLIGHT_QUICK);

/** The whole module; that for games; or that of one kind's script, which has only the commands that figures use. */
export type Variant = "module" | "game" | `figure_${string}`;
export const compiledFile = (variant: Variant, extension: "cjs" | "wasm"): string =>
  resolve(quick || variant === "module" ? "build/wasm" : "build/figures", `${quick ? "quick" : variant}.${extension}`);

export async function compileWasm(): Promise<void> {
  const { emcmake, env } = await findEmscripten();
  const launcher = [process.execPath, "--import", "tsx", resolve("wasm/toolchain/link.ts")].join(";");
  const compile = (folder: string, target: string, ...settings: string[]) =>
    build({
      folder,
      target,
      settings: [`-DCMAKE_CXX_LINKER_LAUNCHER=${launcher}`, ...settings],
      wrapper: emcmake,
      env,
    });
  await compile("build/wasm", quick ? "quick" : "module");
  if (!quick) await compile("build/figures", "figures", "-DGRIDLIGHT_SMALL=ON");
}

export async function compileNative(target?: string): Promise<void> {
  const compiler = await findClangTool("clang++");
  const prefix = dirname(dirname(compiler));
  await build({
    folder: "build/native",
    target,
    settings: ["--preset=sanitizers", `-DCMAKE_CXX_COMPILER=${compiler}`, `-DCMAKE_PREFIX_PATH=${prefix}`],
  });
}
