/** The C++ library, as someone outside the tree builds and uses it, with the machine's own compiler. */
import { execFile, execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cachePath } from "../../wasm/toolchain/cache.ts";
import { findCcache, findCmake } from "../../wasm/toolchain/tools.ts";
import { writeDocFiles } from "../support/doc-files.ts";
import { answerOf, gridlight } from "../support/gridlight.ts";
import { coreSamples } from "../support/samples.ts";

const LONG = 1_500_000;
const outside = mkdtempSync(join(tmpdir(), "gridlight-"));
afterAll(() => rmSync(outside, { recursive: true }));
const [source, prefix] = [join(outside, "gridlight"), join(outside, "prefix")];

const [program, ccache] = [await findCmake(), findCcache()];
const caching = { CMAKE_CXX_COMPILER_LAUNCHER: ccache, CCACHE_DIR: cachePath("ccache"), CCACHE_NOHASHDIR: "1" };
const env = { ...process.env, ...caching, CCACHE_BASEDIR: outside, CMAKE_BUILD_PARALLEL_LEVEL: "2" };
const cmake = (cwd, ...args) => promisify(execFile)(program, args, { cwd, env });

/** Builds the docs page's project, and expects each program to print what the comments on its printing lines say. */
async function buildExample(name, adapt, ...settings) {
  const project = join(outside, name);
  const files = writeDocFiles("docs/cpp.md", project);
  const lists = join(project, "CMakeLists.txt");
  cpSync("tests/library/every_algorithm.cpp", join(project, "every_algorithm.cpp"));
  writeFileSync(lists, adapt(readFileSync(lists, "utf8")));
  for (const extra of ["slices", "every_algorithm"]) {
    appendFileSync(
      lists,
      `add_executable(${extra} ${extra}.cpp)\ntarget_link_libraries(${extra} PRIVATE gridlight::core)\n`,
    );
  }
  await cmake(project, "-B", "build", "-DCMAKE_BUILD_TYPE=Release", ...settings);
  await cmake(project, "--build", "build");
  for (const [file, built] of Object.entries({ "main.cpp": "example", "slices.cpp": "slices" })) {
    const said = [...files[file].matchAll(/cout.*\/\/ (.*)/g)].map(([, comment]) => `${comment}\n`);
    expect(execFileSync(join(project, "build", built), { encoding: "utf8" })).toBe(said.join(""));
  }
  return project;
}

beforeAll(async () => {
  for (const name of ["CMakeLists.txt", "core"]) cpSync(name, join(source, name), { recursive: true });
  await cmake(source, "-B", "build");
  await cmake(source, "--build", "build");
  await cmake(source, "--install", "build", "--prefix", prefix);
}, LONG);

test("a plain build is optimised, and has no sanitizers", () => {
  const cache = readFileSync(join(source, "build/CMakeCache.txt"), "utf8");
  expect(cache).toContain("CMAKE_BUILD_TYPE:STRING=Release");
  expect(readFileSync(join(source, "build/core/libgridlight_path.a"), "latin1").includes("__asan")).toBe(false);
});

test("installed, it is found, and every algorithm does what it does in WebAssembly", { timeout: LONG }, async () => {
  const project = await buildExample("found", (lists) => lists, `-DCMAKE_PREFIX_PATH=${prefix}`);
  for (const { kind, name, text, options } of coreSamples.filter((sample) => sample.name.endsWith(".txt"))) {
    const { algorithms } = gridlight.catalogue.kinds.find((each) => each.name === kind);
    const expected = algorithms
      .filter((each) => answerOf(text, { ...options, algorithm: each.name }) !== "error")
      .map((each) => gridlight.solve(text, { ...options, algorithm: each.name }))
      .map(
        ({ algorithm, answer, stats }) => `${algorithm} ${Number((answer ?? 0).toPrecision(12))} ${stats.expanded}\n`,
      );
    const printed = execFileSync(join(project, "build/every_algorithm"), [kind], { input: text, encoding: "utf8" });
    expect(printed, name).toBe(expected.join(""));
  }
});

test("as a subdirectory it gives the same target", { timeout: LONG }, async () => {
  // Built as deep as the first build was, so that ccache has its objects.
  const added = `add_subdirectory(../gridlight "${join(source, "nested")}")`;
  await buildExample("nested", (lists) => lists.replace("find_package(gridlight REQUIRED)", added));
});
