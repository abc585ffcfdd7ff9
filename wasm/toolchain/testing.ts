/** `npm test` and `npm run test:all`. */
import { delimiter, dirname } from "node:path";
import { findChromium, findHugo, findOtherBrowsers } from "./browsers.ts";
import { compileNative } from "./compile.ts";
import { buildAll } from "./dist.ts";
import { findEmscripten } from "./emscripten.ts";
import { fuzzReaders } from "./fuzz.ts";
import { lint } from "./lint.ts";
import { type Environment, run, runPackage } from "./programs.ts";
import { runClangTidy } from "./tidy.ts";
import { findClangTool, findCmake, findNinja } from "./tools.ts";

const HUGO = "tests/browser/hugo.test.ts";
const OTHER_BROWSERS = "tests/browser/other-browsers.test.ts";

async function step<Outcome>(name: string, action: () => Promise<Outcome>): Promise<Outcome> {
  console.error(`== ${name}`);
  const began = performance.now();
  const outcome = await action();
  console.error(`== ${name}: ${((performance.now() - began) / 1000).toFixed(0)} s`);
  return outcome;
}

async function googleTest(filter = "*"): Promise<void> {
  await run("build/native/tests/core_tests", ["--gtest_brief=1", `--gtest_filter=${filter}`], { stdout: true });
}

async function vitest(args: string[], browsers: Environment = {}): Promise<void> {
  // conda's Emscripten comes with a Python, for a machine that has none.
  const PATH = [process.env.PATH, dirname((await findEmscripten()).emcmake)].join(delimiter);
  const env = { ...browsers, GRIDLIGHT_BROWSER: await findChromium("shell"), PATH };
  await runPackage("vitest", ["run", "--config", "tests/vitest.config.ts", ...args], { env, stdout: true });
}

/** Whatever the user must install is reported before the long builds. */
async function prepare(): Promise<void> {
  await step("Tools", async () => {
    for (const find of [findEmscripten, findCmake, findNinja]) await find();
    await findClangTool("clang++");
    await findChromium("shell");
  });
  await step("WebAssembly and bundles", () => buildAll());
  await step("Native build", () => compileNative());
}

async function everydayChecks(): Promise<void> {
  await step("Linters and type check", lint);
  await step("GoogleTest", () => googleTest());
  await step("Vitest", () => vitest(["--project", "everyday"]));
}

/** With `core [FILTER]`, only GoogleTest. Other words pick Vitest's files, from those of `test:all` too. */
export async function test(args: string[]): Promise<void> {
  if (args.length === 0) return prepare().then(everydayChecks);
  if (args[0] === "core") return compileNative("core_tests").then(() => googleTest(args[1]));
  const browsers = args.some((word) => OTHER_BROWSERS.includes(word)) ? await findOtherBrowsers() : {};
  await buildAll();
  await vitest(args, { ...browsers, ...(args.some((word) => HUGO.includes(word)) && (await findHugo())) });
}

/** With `rest`, only what `npm test` leaves out. */
export async function testAll([only]: string[]): Promise<void> {
  const browsers = { ...(await step("Firefox and WebKit", findOtherBrowsers)), ...(await step("Hugo", findHugo)) };
  await prepare();
  if (only !== "rest") await everydayChecks();
  await step("libFuzzer", () => fuzzReaders());
  await step("clang-tidy", () => runClangTidy([]));
  await step("Vitest's long tests", () => vitest(["--project", "long"], browsers));
}
