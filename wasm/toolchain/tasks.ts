/** What each npm script does. */
import { findChromium, findFirefox } from "./browsers.ts";
import { bundle } from "./bundle.ts";
import { writeCatalogueTypes } from "./catalogue-types.ts";
import { compileNative, compileWasm } from "./compile.ts";
import { fuzzReaders } from "./fuzz.ts";
import { format, lint } from "./lint.ts";
import { run, runPackage, TaskError } from "./programs.ts";
import { serve } from "./serve.ts";

async function build(): Promise<void> {
  await compileWasm();
  await bundle();
}

async function step(name: string, action: () => Promise<void>): Promise<void> {
  console.error(`== ${name}`);
  const began = performance.now();
  await action();
  console.error(`== ${name}: ${((performance.now() - began) / 1000).toFixed(0)} s`);
}

async function testCore(filter = "*"): Promise<void> {
  await run("build/native/tests/core_tests", ["--gtest_brief=1", `--gtest_filter=${filter}`], { stdout: true });
}

async function vitest(args: string[]): Promise<void> {
  const env = { GRIDLIGHT_BROWSER: await findChromium(), GRIDLIGHT_FIREFOX: await findFirefox() };
  await runPackage("vitest", ["run", "--config", "tests/vitest.config.ts", ...args], { env, stdout: true });
}

/** `npm test` runs everything; `npm test -- core [FILTER]` only GoogleTest; other words pick Vitest files. */
async function test(args: string[]): Promise<void> {
  if (args[0] === "core") return compileNative("core_tests").then(() => testCore(args[1]));
  if (args.length) return build().then(() => vitest(args));
  await step("WebAssembly and bundles", build);
  await step("Native build", compileNative);
  await step("Linters and type check", lint);
  await step("GoogleTest", testCore);
  await step("libFuzzer", fuzzReaders);
  await step("Vitest", () => vitest([]));
}

const tasks: Record<string, (args: string[]) => Promise<void>> = {
  build,
  test,
  format,
  types: () => build().then(writeCatalogueTypes),
  async start() {
    await build();
    await serve(build);
  },
  async lint(only) {
    await build();
    await compileNative("gridlight_base");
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
