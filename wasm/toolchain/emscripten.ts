/** Finds or installs Emscripten: PATH, then conda-forge, then emsdk. */
import { execFileSync } from "node:child_process";
import { existsSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { cachePath } from "./cache.ts";
import { CONDA_REMEDY, fromConda } from "./conda.ts";
import { type Environment, findOnPath, run, versionOf } from "./programs.ts";
import { askFor, firstThatWorks } from "./ways.ts";

/** For emsdk. environments/emscripten.yml asks conda-forge for the same one. */
const VERSION = "4.0.9";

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

const emsdk = () => cachePath(`emsdk-${VERSION}`);

function installedByEmsdk(): Emscripten | undefined {
  const found = inFolder(join(emsdk(), "upstream", "emscripten"), { EM_CONFIG: join(emsdk(), ".emscripten") });
  return existsSync(join(emsdk(), ".complete")) && existsSync(found.emcmake) ? found : undefined;
}

async function fromEmsdk(): Promise<Emscripten | undefined> {
  const [sdk, git] = [emsdk(), findOnPath("git")];
  if (!git || !findOnPath("python3")) return undefined;
  console.error(`Installing Emscripten ${VERSION} with emsdk into ${sdk} (once, a few minutes)...`);
  rmSync(sdk, { recursive: true, force: true });
  await run(git, ["clone", "--depth", "1", "--branch", VERSION, "https://github.com/emscripten-core/emsdk.git", sdk]);
  for (const step of ["install", "activate"]) await run(join(sdk, "emsdk"), [step, VERSION]);
  writeFileSync(join(sdk, ".complete"), "");
  return installedByEmsdk();
}

function onPath(): Emscripten | undefined {
  const emcc = findOnPath("emcc");
  return emcc && versionOf(emcc)[0] === 4 ? inFolder(dirname(emcc)) : undefined;
}

async function fromCondaForge(): Promise<Emscripten | undefined> {
  const emcmake = await fromConda("emcmake", "emscripten")();
  return emcmake ? inFolder(dirname(emcmake)) : undefined;
}

export async function findEmscripten(): Promise<Emscripten> {
  return (
    (await firstThatWorks(onPath, installedByEmsdk, fromCondaForge, fromEmsdk)) ??
    askFor(
      "Emscripten 4",
      `${CONDA_REMEDY}, which has none for ARM Linux`,
      `install git and Python 3: Gridlight then fetches ${VERSION} with emsdk, from github.com`,
      "put its emcc on PATH",
    )
  );
}

export async function emscriptenSysroot(): Promise<string> {
  const { emcmake, env } = await findEmscripten();
  const options = { env: { ...process.env, ...env }, encoding: "utf8" } as const;
  return join(execFileSync(join(dirname(emcmake), "em-config"), ["CACHE"], options).trim(), "sysroot");
}
