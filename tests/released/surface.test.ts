/** The build still does all that the release did. It may do more. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../support/gridlight.ts";
import { observe } from "./observe.ts";

const released = JSON.parse(readFileSync("tests/released/surface.json", "utf8"));
// A default that CHANGELOG.md says has changed.
released.options["path: everyCell"].fallback = "true";
const built = await observe("dist");
const including = (items) => expect.arrayContaining(items);

test("the exports, and the values of the constants among them", () => {
  expect(built.exports).toMatchObject(released.exports);
});

test("the methods of a module, a trace and an open map", () => {
  expect(built.methods.gridlight).toEqual(including(released.methods.gridlight));
  expect(built.methods.trace).toEqual(including(released.methods.trace));
  expect(built.openMap).toMatchObject({ ...released.openMap, methods: including(released.openMap.methods) });
});

test.each(Object.entries(released.kinds))("the algorithms and commands of %s", (kind, { algorithms, commands }) => {
  expect(built.kinds[kind]).toEqual({ algorithms: including(algorithms), commands: including(commands) });
});

test("every option takes what it took, with the same default", () => {
  for (const [name, { type, fallback, least, most, choices, algorithms }] of Object.entries(released.options)) {
    const option = built.options[name];
    expect(option, name).toMatchObject({ fallback, choices: including(choices), algorithms: including(algorithms) });
    expect(type === "integer" ? ["integer", "number"] : [type], name).toContain(option.type);
    expect(option.least, name).toBeLessThanOrEqual(least);
    expect(option.most, name).toBeGreaterThanOrEqual(most);
  }
});

test.each(Object.entries(released.replies))("the reply of %s", (name, reply) => {
  expect(built.replies[name]).toMatchObject(reply);
});

test("the traces of the textbook algorithms", () => {
  expect(built.traces).toMatchObject(released.traces);
});

test.each(Object.entries(released.command.flags))("the flags of gridlight %s", (name, flags) => {
  expect(built.command.flags[name].split(" ")).toEqual(including(flags.split(" ")));
});

test("what the command prints, and its exit statuses", () => {
  expect(built.command.runs).toEqual(released.command.runs);
});

test("a baseline of version 1 is compared", () => {
  const args = ["test", "tests/samples/cephalopod/corner.txt", "--baseline", "tests/released/baseline-1.json"];
  const { status, stdout } = cli(args);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^OK .*corner\.txt.*(faster|slower|same|×|%)/m);
});

test("a program written against the released types compiles and runs", () => {
  const flags = ["--ignoreConfig", "--strict", "--module", "nodenext", "--target", "es2022", "--types", "node"];
  execFileSync("node_modules/.bin/tsc", [...flags, "--noEmit", "tests/released/program.ts"], { stdio: "inherit" });
  expect(execFileSync("node_modules/.bin/tsx", ["tests/released/program.ts"], { encoding: "utf8" })).toBe("ran\n");
});
