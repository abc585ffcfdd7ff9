/** What every command does before it has any package: it checks Node, and installs them. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "acorn";
import { beforeEach, describe, expect, test } from "vitest";
import { useBareMachine } from "../support/stand-ins.ts";

const machine = useBareMachine();
const node = (...args) => spawnSync(process.execPath, args, { cwd: machine.home, encoding: "utf8" });

function write(file, text) {
  mkdirSync(dirname(join(machine.home, file)), { recursive: true });
  writeFileSync(join(machine.home, file), text);
}

describe("Node's version", () => {
  function runAs(version) {
    cpSync("wasm/toolchain/run.mjs", join(machine.home, "run.mjs"));
    write("main.mjs", 'console.log("went on")');
    write("version.cjs", `Object.defineProperty(process.versions, "node", { value: "${version}" })`);
    return node("--require", "./version.cjs", "run.mjs");
  }

  test.each(["18.20.4", "20.18.3", "21.7.0", "22.11.0"])("%s is refused, with what is needed", (version) => {
    const stderr = expect.stringMatching(`20.19.*22.12.*This is ${version}`);
    expect(runAs(version)).toMatchObject({ status: 2, stdout: "", stderr });
  });

  test.each(["20.19.0", "22.12.0", "24.0.0"])("%s will do", (version) => {
    expect(runAs(version)).toMatchObject({ status: 0, stdout: "went on\n" });
  });

  test("the check asks what Vite asks, in a syntax that an old Node can read", () => {
    expect(JSON.parse(readFileSync("node_modules/vite/package.json", "utf8")).engines.node).toBe(
      "^20.19.0 || >=22.12.0",
    );
    const options = { ecmaVersion: 2019, sourceType: "module" };
    const entry = readFileSync("wasm/toolchain/run.mjs", "utf8").replace("import(", "load(");
    expect(parse(entry, options).type).toBe("Program");
  });
});

describe("the npm packages", () => {
  const native = (os) => ({ version: "1.0.0", optional: true, os: [os], cpu: [process.arch] });
  const script = `import("${pathToFileURL(resolve("wasm/toolchain/packages.mjs"))}").then((m) => m.installPackages())`;
  const install = () => node("-e", script);
  const remove = (file) => rmSync(join(machine.home, file), { recursive: true });

  beforeEach(() => {
    const packages = {
      "": {},
      "node_modules/plain": { version: "1.0.0" },
      "node_modules/native": native(process.platform),
      "node_modules/foreign": native("aix"),
    };
    write("package-lock.json", JSON.stringify({ packages }));
    for (const name of ["plain", "native"]) write(`registry/${name}/package.json`, '{ "version": "1.0.0" }');
    machine.add("npm", "rm -rf node_modules; cp -r registry node_modules; touch node_modules/.package-lock.json");
    install();
  });

  test("are installed once", () => {
    expect([install().status, machine.callsOf("npm")]).toEqual([0, [expect.stringMatching(/^npm ci /)]]);
  });

  test.each([
    ["an install that was interrupted", () => remove("node_modules/.package-lock.json")],
    ["one that left out this platform's binding", () => remove("node_modules/native")],
    ["a file cut short", () => write("node_modules/plain/package.json", '{ "vers')],
    ["an outdated one", () => write("node_modules/plain/package.json", '{ "version": "0.9.0" }')],
  ])("are installed again after %s", (_, harm) => {
    harm();
    expect([install().status, install().status, machine.callsOf("npm").length]).toEqual([0, 0, 2]);
  });

  test("a failed install ends the command with npm's words", () => {
    remove("node_modules");
    machine.add("npm", "echo ENOTFOUND >&2; exit 1");
    expect(install()).toMatchObject({ status: 1, stderr: expect.stringMatching(/ENOTFOUND.*run this again/s) });
  });
});
