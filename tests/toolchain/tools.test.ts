/** The ways of getting each tool, with stand-ins for the programs that install them. */
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { findChromium, findOtherBrowsers } from "../../wasm/toolchain/browsers.ts";
import { findEmscripten } from "../../wasm/toolchain/emscripten.ts";
import { findCcache, findClangTool, findCmake, findNinja } from "../../wasm/toolchain/tools.ts";
import { useBareMachine } from "../support/stand-ins.ts";

const machine = useBareMachine();

const FAILS = "echo 'no route to the registry' >&2; exit 1";
/** Called as: env create -p PREFIX -f FILE */
const CONDA = `mkdir -p $4/bin; cd $4/bin
for spec in $(sed -n 's/^  - //p' $6); do
  case $spec in
    emscripten*) touch emcmake;; clangxx*) touch clang++;; clang-tools*) touch clang-tidy;; cmake*) touch cmake;; *) touch $spec;;
  esac
done`;
const CONDA_ON_ARM = `case "$*" in *emscripten*) exit 1;; esac\n${CONDA}`;
const GIT = `for folder; do :; done; mkdir -p $folder/upstream/emscripten
printf '#!/bin/sh\\n: > %s/upstream/emscripten/emcmake' $folder > $folder/emsdk; chmod +x $folder/emsdk`;

const inCache = (...path) => join(machine.cache, ...path);
const inEnvironment = (name, program) =>
  expect.stringMatching(`^${machine.cache}/${name}-\\w{8}/bin/${program.replaceAll("+", "\\+")}$`);
const version = (number) => `echo "version ${number}"`;
/** `programs` are those that each package brings. */
const addApt = (programs) => {
  const cases = Object.entries(programs).map(
    ([name, program]) => `*" ${name} "*) install -m 755 /dev/null ${machine.bin}/${program};;`,
  );
  machine.add("apt-get", `case "$* " in update*) exit 100;; ${cases.join(" ")} *) exit 100;; esac`);
};

describe("Emscripten", () => {
  test("on PATH it is used, and nothing is installed for the sake of ccache", async () => {
    machine.add("micromamba", CONDA);
    machine.add("emcc", version("4.0.15"));
    const ninja = machine.add("ninja");
    const cmake = machine.add("cmake", version("3.25.1"));
    expect((await findEmscripten()).emcmake).toBe(join(machine.bin, "emcmake"));
    expect([await findCmake(), await findNinja(), findCcache()]).toEqual([cmake, ninja, undefined]);
    expect(machine.callsOf("micromamba")).toEqual([]);
  });

  test.each([version("3.1.6"), "exit 1"])("an emcc that does `%s` is passed over for conda-forge's", async (emcc) => {
    machine.add("emcc", emcc);
    machine.add("micromamba", CONDA);
    expect((await findEmscripten()).emcmake).toEqual(inEnvironment("emscripten", "emcmake"));
    await findEmscripten();
    expect(findCcache()).toEqual(inEnvironment("emscripten", "ccache"));
    expect(machine.callsOf("micromamba")).toEqual([expect.stringMatching(/env create .*emscripten\.yml$/)]);
  });

  test("if one conda fails, the next is tried", async () => {
    machine.add("micromamba", FAILS);
    machine.add("conda", CONDA);
    expect((await findEmscripten()).emcmake).toEqual(inEnvironment("emscripten", "emcmake"));
    expect(machine.said()).toContain("no route to the registry");
  });

  test("where conda-forge has none, emsdk gives it, once, and conda-forge the other tools", async () => {
    machine.add("micromamba", CONDA_ON_ARM);
    machine.add("git", GIT);
    machine.add("python3");
    expect((await findEmscripten()).emcmake).toBe(inCache("emsdk-4.0.9/upstream/emscripten/emcmake"));
    await findEmscripten();
    expect([machine.callsOf("micromamba").length, machine.callsOf("git").length]).toEqual([1, 1]);
    expect(await findCmake()).toEqual(inEnvironment("cmake", "cmake"));
    expect(await findClangTool("clang++")).toEqual(inEnvironment("clang", "clang++"));
  });

  test.each([
    ["was interrupted", ".complete"],
    ["has lost its program", "bin/emcmake"],
  ])("an environment that %s is made again", async (_, lost) => {
    machine.add("micromamba", CONDA);
    const prefix = dirname(dirname((await findEmscripten()).emcmake));
    rmSync(join(prefix, lost));
    writeFileSync(join(prefix, "debris"), "");
    await findEmscripten();
    expect([lost, "debris"].map((file) => existsSync(join(prefix, file)))).toEqual([true, false]);
  });

  test("an interrupted emsdk is fetched again", async () => {
    mkdirSync(inCache("emsdk-4.0.9/upstream/emscripten"), { recursive: true });
    writeFileSync(inCache("emsdk-4.0.9/upstream/emscripten/emcmake"), "");
    machine.add("git", GIT);
    machine.add("python3");
    await findEmscripten();
    expect(machine.callsOf("git")).toHaveLength(1);
  });

  test("when every way fails, each is named", async () => {
    for (const name of ["micromamba", "git", "python3"]) machine.add(name, FAILS);
    await expect(findEmscripten()).rejects.toThrow(/needs Emscripten 4.*micromamba.*git and Python 3.*emcc on PATH/s);
  });
});

test("a failed install of one tool leaves the others whole", async () => {
  machine.add("micromamba", CONDA);
  const found = await findEmscripten();
  machine.add("micromamba", FAILS);
  machine.add("clang-tidy", version("14.0.6"));
  await expect(findClangTool("clang-tidy")).rejects.toThrow(/needs clang-tidy 21/);
  expect(await findEmscripten()).toEqual(found);
});

test("Clang on PATH is used only with its tools, which Emscripten's own lacks", async () => {
  machine.add("micromamba", CONDA);
  const compiler = machine.add("clang++-21", version("21.1.8"));
  expect(await findClangTool("clang++")).toEqual(inEnvironment("clang", "clang++"));
  for (const name of ["clang-format", "clang-tidy"]) machine.add(name, version("21.1.8"));
  expect(await findClangTool("clang++")).toBe(compiler);
});

test("an ordinary user is told what to install, and apt-get is left alone", async () => {
  machine.add("apt-get");
  machine.add("cmake", version("3.22.1"));
  await expect(findCmake()).rejects.toThrow(/CMake 3.25.*sudo apt-get install cmake/s);
  await expect(findNinja()).rejects.toThrow(/needs Ninja.*sudo apt-get install ninja-build/s);
  await expect(findChromium("shell")).rejects.toThrow(
    /sudo apt-get install chromium-headless-shell.*GRIDLIGHT_BROWSER/s,
  );
  expect(machine.callsOf("apt-get")).toEqual([]);
});

test("root gets from Debian what conda-forge cannot give, even if the update fails", async () => {
  machine.beRoot();
  machine.add("micromamba", FAILS);
  addApt({ "ninja-build": "ninja", chromium: "chromium" });
  expect(await findNinja()).toBe(join(machine.bin, "ninja"));
  expect(await findChromium("shell")).toBe(join(machine.bin, "chromium"));
});

test("root gets all three browsers", async () => {
  machine.beRoot();
  machine.add("micromamba", CONDA);
  const programs = { "chromium-headless-shell": "chromium-headless-shell", "firefox-esr": "firefox-esr" };
  addApt({ ...programs, "webkit2gtk-driver": "WebKitWebDriver", xvfb: "Xvfb" });
  expect(await findChromium("shell")).toBe(join(machine.bin, "chromium-headless-shell"));
  expect(await findOtherBrowsers()).toEqual({
    GRIDLIGHT_FIREFOX: join(machine.bin, "firefox-esr"),
    GRIDLIGHT_GECKODRIVER: inEnvironment("geckodriver", "geckodriver"),
    GRIDLIGHT_WEBKIT: join(machine.bin, "WebKitWebDriver"),
  });
});

test("Firefox and WebKit are optional, except in CI", async () => {
  expect(await findOtherBrowsers()).toEqual({});
  expect(machine.said()).toMatch(/apt-get install firefox-esr.*apt-get install webkit2gtk-driver xvfb/s);
  vi.stubEnv("CI", "true");
  await expect(findOtherBrowsers()).rejects.toThrow(/needs Firefox/);
});

test("a setting that cannot be used is named", async () => {
  vi.stubEnv("GRIDLIGHT_BROWSER", "chromum");
  await expect(findChromium()).rejects.toThrow('GRIDLIGHT_BROWSER is "chromum"');
  vi.stubEnv("GRIDLIGHT_CACHE", join(machine.add("file"), "cache"));
  expect(() => findCcache()).toThrow(/cannot write to its cache/);
});
