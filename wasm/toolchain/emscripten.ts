/** Finds or installs Emscripten: PATH, then conda-forge, then emsdk. */
import { execFileSync } from "node:child_process";
import { existsSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { cachePath } from "./cache.ts";
import { condaEnvironment, EMSCRIPTEN_VERSION } from "./conda.ts";
import { type Environment, findOnPath, run, TaskError, versionOf } from "./programs.ts";

export interface Emscripten {
  emcmake: string;
  /** For the compiler only: conda's environment holds a Node of its own. */
  env: Environment;
}

function inFolder(folder: string, env: Environment = {}): Emscripten {
  return {
    emcmake: join(folder, "emcmake"),
    env: {
      ...env,
      PATH: [folder, resolve("node_modules/.bin"), process.env.PATH].join(delimiter),
      // conda-forge pairs Emscripten 4.0.9 with Binaryen 117, which fails every optimised link.
      ...(isFromConda(folder) && { EM_BINARYEN_ROOT: realpathSync("node_modules/binaryen") }),
    },
  };
}

function isFromConda(folder: string): boolean {
  return existsSync(join(folder, "..", "conda-meta"));
}

async function fromEmsdk(): Promise<Emscripten | undefined> {
  const sdk = cachePath(`emsdk-${EMSCRIPTEN_VERSION}`);
  const complete = join(sdk, ".complete");
  if (!existsSync(complete)) {
    const git = findOnPath("git");
    if (!git || !findOnPath("python3")) return undefined;
    console.error(`Installing Emscripten ${EMSCRIPTEN_VERSION} with emsdk into ${sdk} (once, a few minutes)...`);
    rmSync(sdk, { recursive: true, force: true });
    const source = "https://github.com/emscripten-core/emsdk.git";
    try {
      await run(git, ["clone", "--depth", "1", "--branch", EMSCRIPTEN_VERSION, source, sdk]);
      for (const step of ["install", "activate"]) await run(join(sdk, "emsdk"), [step, EMSCRIPTEN_VERSION]);
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      console.error(error.message);
      return undefined;
    }
    writeFileSync(complete, "");
  }
  return inFolder(join(sdk, "upstream", "emscripten"), { EM_CONFIG: join(sdk, ".emscripten") });
}

export async function findEmscripten(): Promise<Emscripten> {
  const emcc = findOnPath("emcc");
  if (emcc && versionOf(emcc)[0] === 4) return inFolder(dirname(emcc));
  const conda = await condaEnvironment();
  const found = conda ? inFolder(join(conda, "bin")) : await fromEmsdk();
  if (found) return found;
  throw new TaskError(
    [
      "Gridlight needs Emscripten 4 and could not install it. Install one of these, then run this again:",
      "  - micromamba, mamba or conda: Gridlight then fetches every compiler and tool itself",
      `  - git and Python 3, with access to github.com: Gridlight then installs Emscripten ${EMSCRIPTEN_VERSION} with emsdk`,
      "  - Emscripten 4.x, with emcc on PATH",
    ].join("\n"),
  );
}

export async function emscriptenSysroot(): Promise<string> {
  const { emcmake, env } = await findEmscripten();
  const options = { env: { ...process.env, ...env }, encoding: "utf8" } as const;
  return join(execFileSync(join(dirname(emcmake), "em-config"), ["CACHE"], options).trim(), "sysroot");
}
