/** A step is skipped only when all that it depends on is the same. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { unlessUpToDate } from "../../wasm/toolchain/up-to-date.ts";
import { useBareMachine } from "../support/stand-ins.ts";

const machine = useBareMachine();
const checkout = process.cwd();
beforeEach(() => process.chdir(machine.home));
afterEach(() => process.chdir(checkout));

test("a link is done again for another object, flag or Emscripten, and one that failed is not kept", () => {
  const linker = machine.add("em++", "cat a.o b.a > out.wasm && echo glue > out.cjs");
  const launcher = [join(checkout, "node_modules/tsx/dist/cli.mjs"), join(checkout, "wasm/toolchain/link.ts"), linker];
  const link = (...flags) => {
    rmSync("out.wasm", { force: true });
    const { status } = spawnSync(process.execPath, [...launcher, ...flags, "a.o", "@libraries", "-o", "out.cjs"]);
    return [status ? "failed" : readFileSync("out.wasm", "utf8"), machine.callsOf("em++").length];
  };
  for (const [file, text] of Object.entries({ "a.o": "a", "b.a": "b", libraries: '"b.a" -lembind' }))
    writeFileSync(file, text);
  expect([link(), link(), link("-O2")]).toEqual([
    ["ab", 1],
    ["ab", 1],
    ["ab", 2],
  ]);
  writeFileSync("b.a", "c");
  expect(link()).toEqual(["ac", 3]);
  writeFileSync("bin/emscripten-version.txt", "4.0.10");
  machine.add("em++", "echo part > out.wasm; exit 1");
  expect([link(), link()]).toEqual([
    ["failed", 4],
    ["failed", 5],
  ]);
});

test("dist/ is written again after a change to a source, a module, a setting or itself", async () => {
  for (const folder of ["web", "build/wasm", "dist"]) mkdirSync(folder, { recursive: true });
  const write = vi.fn(async () => writeFileSync("dist/index.js", ""));
  const changes = [
    () => {},
    () => writeFileSync("web/page.ts", ""),
    () => writeFileSync("web/page.ts", "more"),
    () => rmSync("web/page.ts"),
    () => writeFileSync("build/wasm/module.wasm", ""),
    () => vi.stubEnv("GRIDLIGHT_SITE_URL", "https://example.org/"),
    () => rmSync("dist/index.js"),
  ];
  for (const [index, change] of changes.entries()) {
    change();
    await unlessUpToDate(write);
    await unlessUpToDate(write);
    expect(write, String(change)).toHaveBeenCalledTimes(index + 1);
  }
});
