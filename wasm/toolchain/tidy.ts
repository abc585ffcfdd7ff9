/** clang-tidy on every C++ file. A file that passed is remembered by a hash of all that could change the verdict. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cachePath } from "./cache.ts";
import { emscriptenSysroot } from "./emscripten.ts";
import { run, TaskError } from "./programs.ts";
import { cppFiles } from "./source-files.ts";
import { findClangTool } from "./tools.ts";

function withIncludes(file: string, seen = new Map<string, string>()): Map<string, string> {
  if (seen.has(file) || !existsSync(file)) return seen;
  const text = readFileSync(file, "utf8");
  seen.set(file, text);
  for (const [, header] of text.matchAll(/^#include "(.+)"/gm)) withIncludes(header, seen);
  return seen;
}

function verdictFile(file: string): string {
  const inputs = [...withIncludes(file), ...withIncludes(".clang-tidy"), ...withIncludes("CMakeLists.txt")];
  return join(cachePath("tidy"), createHash("sha256").update(JSON.stringify(inputs)).digest("hex"));
}

/** The bindings are in no native build, so they are checked against Emscripten's headers. */
async function compilerArguments(file: string): Promise<string[]> {
  if (!file.startsWith("wasm")) return ["-p", "build/native"];
  const sysroot = await emscriptenSysroot();
  const target = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, "-msimd128"];
  // That target has no threads, and there this check takes every constant in a header for a fault.
  const checks = "--checks=-bugprone-dynamic-static-initializers";
  return [checks, "--", ...target, "-isystem", join(sysroot, "include/compat"), "-std=c++23", "-I.", "-Icore/include"];
}

/** Needs both builds. `only` keeps the files whose path holds one of its words. */
export async function runClangTidy(only: string[]): Promise<void> {
  const program = await findClangTool("clang-tidy");
  mkdirSync(cachePath("tidy"), { recursive: true });
  const queue = cppFiles()
    .filter((file) => file.endsWith(".cpp") && (only.length === 0 || only.some((word) => file.includes(word))))
    .filter((file) => !existsSync(verdictFile(file)));
  console.error(`clang-tidy: ${queue.length} changed file(s)`);
  const findings: string[] = [];
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const verdict = verdictFile(file);
      await run(program, ["--quiet", file, ...(await compilerArguments(file))], { quiet: true }).then(
        () => writeFileSync(verdict, ""),
        (error: Error) => findings.push(error.message),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (findings.length) throw new TaskError(findings.join("\n"));
}
