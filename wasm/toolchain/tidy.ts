/** clang-tidy on the C++ files. Ninja skips one that passed, until it or a header that it includes has changed. */
import { join } from "node:path";
import { compileNative } from "./compile.ts";
import { emscriptenSysroot } from "./emscripten.ts";
import { runSteps, type Step } from "./ninja.ts";
import { cppFiles } from "./source-files.ts";
import { findClangTool } from "./tools.ts";

const FOLDER = "build/tidy";

/** The bindings are in no native build, so they are checked against Emscripten's headers. */
function bindingsArguments(sysroot: string): string[] {
  const target = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, "-msimd128"];
  // That target has no threads, and there this check takes every constant in a header for a fault.
  const checks = "--checks=-bugprone-dynamic-static-initializers";
  return [checks, "--", ...target, "-isystem", join(sysroot, "include/compat"), "-std=c++23", "-I.", "-Icore/include"];
}

/** `only` keeps the files whose path holds one of its words. */
export async function runClangTidy(only: string[]): Promise<void> {
  const [program, forBindings] = [await findClangTool("clang-tidy"), bindingsArguments(await emscriptenSysroot())];
  // The native build's commands name its precompiled headers.
  await compileNative("gridlight_profile_sanitizers", "gridlight_profile_tests");
  const steps = cppFiles()
    .filter((file) => file.endsWith(".cpp"))
    .map((file): Step => {
      const name = file.replaceAll("/", "-");
      const depfile = join(process.cwd(), FOLDER, `${name}.d`);
      // clang-tidy drops the usual flags that ask for a list of headers, but passes these on.
      const listing = `--extra-arg=-Wp,-dependency-file,${depfile},-MT,${join(FOLDER, `${name}.done`)}`;
      const compiler = file.startsWith("wasm") ? forBindings : ["-p", "build/native"];
      return {
        name,
        command: [program, "--quiet", listing, file, ...compiler],
        inputs: [file, ".clang-tidy"],
        depfile,
      };
    });
  const targets = steps
    .filter(({ inputs: [file] }) => only.some((word) => file.includes(word)))
    .map(({ name }) => name);
  if (only.length === 0 || targets.length > 0) await runSteps("clang-tidy", FOLDER, steps, { targets });
}
