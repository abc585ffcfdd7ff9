/** What each npm script does. */
import { delimiter, dirname } from "node:path";
import { canUseApt } from "./apt.ts";
import { findBrowsers } from "./browsers.ts";
import { writeCatalogueTypes } from "./catalogue-types.ts";
import { compileNative } from "./compile.ts";
import { buildAll, buildPart } from "./dist.ts";
import { findEmscripten } from "./emscripten.ts";
import { fuzzReaders } from "./fuzz.ts";
import { format, lint } from "./lint.ts";
import { type Environment, run, runPackage, TaskError } from "./programs.ts";
import { serve } from "./serve.ts";
import { CLANG_TOOLS, findClangTool, findCmake, findNinja } from "./tools.ts";

const build = () => buildAll();

async function step<Outcome>(name: string, action: () => Promise<Outcome>): Promise<Outcome> {
  console.error(`== ${name}`);
  const began = performance.now();
  const outcome = await action();
  console.error(`== ${name}: ${((performance.now() - began) / 1000).toFixed(0)} s`);
  return outcome;
}

/** Lets all of them end, so that a failure's message is the last thing printed. */
async function sideBySide(...steps: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(steps);
  await Promise.all(steps);
}

async function testCore(filter = "*"): Promise<void> {
  await run("build/native/tests/core_tests", ["--gtest_brief=1", `--gtest_filter=${filter}`], { stdout: true });
}

async function vitest(args: string[], browsers: Environment): Promise<void> {
  // conda's Emscripten comes with a Python, for a machine that has none.
  const PATH = [process.env.PATH, dirname((await findEmscripten()).emcmake)].join(delimiter);
  const options = { env: { ...browsers, PATH }, stdout: true };
  await runPackage("vitest", ["run", "--config", "tests/vitest.config.ts", ...args], options);
}

async function findCompilers(): Promise<void> {
  for (const find of [findEmscripten, findCmake, findNinja]) await find();
  for (const name of CLANG_TOOLS) await findClangTool(name);
}

async function testNatively(): Promise<void> {
  await step("Native build", () => compileNative());
  await step("GoogleTest", testCore);
  await step("libFuzzer", fuzzReaders);
}

async function testEverything(): Promise<void> {
  await step("Compilers", findCompilers);
  // What the user must install is told before the long builds. apt-get can work beside them.
  const browsers = step("Browsers", findBrowsers);
  if (!canUseApt()) await browsers;
  await sideBySide(browsers, step("WebAssembly and bundles", build), testNatively());
  await step("Linters and type check", lint);
  await step("Vitest", async () => vitest([], await browsers));
}

/** `npm test` runs everything; `npm test -- core [FILTER]` only GoogleTest; other words pick Vitest files. */
async function test(args: string[]): Promise<void> {
  if (args[0] === "core") return compileNative("core_tests").then(() => testCore(args[1]));
  if (args.length === 0) return testEverything();
  const browsers = await findBrowsers();
  await build();
  await vitest(args, browsers);
}

const tasks: Record<string, (args: string[]) => Promise<void>> = {
  build,
  test,
  format,
  types: () => buildPart("library").then(writeCatalogueTypes),
  start: serve,
  async lint(only) {
    await buildPart("library");
    await lint(only);
  },
  async fuzz([seconds = "600"]) {
    await compileNative("fuzz_readers");
    await fuzzReaders(Number(seconds));
  },
  async bench(args) {
    await build();
    await runPackage("tsx", ["tests/bench/main.ts", ...args], { stdout: true });
  },
};

export async function runTask(name: string, args: string[]): Promise<void> {
  try {
    await tasks[name](args);
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
