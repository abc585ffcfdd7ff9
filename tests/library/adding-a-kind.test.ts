/** docs/adding-a-kind.md, followed in a copy of the tree. The same build has a new path algorithm too. */
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { writeDocFiles } from "../support/doc-files.ts";
import { useBrowser } from "../support/page.ts";
import { serveSite } from "../support/site.ts";

const browser = useBrowser();
const cwd = mkdtempSync(join(tmpdir(), "gridlight-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const env = { ...process.env, GRIDLIGHT_QUICK: "1", NODE_ENV: undefined };
const run = (program, ...args) =>
  promisify(execFile)(program, args, { cwd, env }).catch(({ stdout, stderr }) =>
    Promise.reject(new Error(stdout + stderr)),
  );

/** One with a table of its own, by its folder and the one list. */
function addPathAlgorithm() {
  cpSync("tests/core/path/own_algorithm", join(cwd, "core/path/algorithms/corridor"), { recursive: true });
  const list = join(cwd, "core/path/algorithms.hpp");
  const listed = readFileSync(list, "utf8").replace(
    "inline constexpr std::array kAlgorithms{",
    (start) => `extern const Algorithm kCorridor;\n${start}&kCorridor, `,
  );
  writeFileSync(list, listed);
}

const USES_CORRIDOR = `
  const map = (await (await import("./dist/index.js")).load()).openMap("....");
  const ask = () => map.findPath([0, 0], [3, 0]);
  const before = ask();
  await map.prepare({ algorithm: "corridor" });
  const after = ask();
  map.setCell([1, 0], { wall: true });
  console.log(before.algorithm, after.algorithm, String(after.answer), ask().status);`;

test("its code compiles, type-checks, solves and plays", { timeout: 1_200_000 }, async () => {
  for (const name of [
    "core",
    "wasm",
    "web",
    "docs",
    "README.md",
    "CMakeLists.txt",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
  ]) {
    cpSync(name, join(cwd, name), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  writeDocFiles("docs/adding-a-kind.md", cwd);
  addPathAlgorithm();
  for (const task of ["types", "build"]) await run(process.execPath, "wasm/toolchain/run.mjs", task);
  await run("node_modules/.bin/tsc", "-p", ".");
  expect((await run("sh", "-c", "echo 'hops 3 4 1 2 2 0' | node dist/cli.js solve -")).stdout).toBe("2\n");
  const used = await run(process.execPath, "--input-type=module", "-e", USES_CORRIDOR);
  expect(used.stdout).toBe("jps+ corridor 3 unsolvable\n");

  const server = await serveSite(join(cwd, "dist"));
  try {
    const tab = await browser.visit(`${server.site}index.html`);
    await tab.result();
    expect(await tab.kind("Hops")).toMatchObject({ kind: "hops", status: "solved" });
    const figure = await browser.visit(
      server.add(`<script src="${server.dist}gridlight-hops.js"></script><grid-light>hops 10</grid-light>`),
    );
    expect((await figure.result()).answer).toBe(1);
  } finally {
    server.close();
  }
});
