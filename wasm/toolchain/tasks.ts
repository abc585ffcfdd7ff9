/** What each npm script does. */
import { compileNative } from "./compile.ts";
import { buildAll, buildPart } from "./dist.ts";
import { fuzzReaders } from "./fuzz.ts";
import { writeConstants, writeGenerated } from "./generated.ts";
import { format, lint } from "./lint.ts";
import { runPackage, TaskError } from "./programs.ts";
import { serve } from "./serve.ts";
import { test, testAll } from "./testing.ts";
import { runClangTidy } from "./tidy.ts";

const tasks: Record<string, (args: string[]) => Promise<void>> = {
  start: serve,
  build: () => buildAll(),
  test,
  "test:all": testAll,
  format,
  async types() {
    // The library imports the constants, and the other types are read from the library.
    await writeConstants();
    await buildPart("library");
    await writeGenerated();
  },
  async lint(only) {
    await buildPart("library");
    await lint();
    await runClangTidy(only);
  },
  async fuzz([seconds = "600"]) {
    await compileNative("fuzz_readers");
    await fuzzReaders(Number(seconds));
  },
  async bench(args) {
    await buildAll();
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
