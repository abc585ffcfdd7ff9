import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, rows } from "../support/gridlight.ts";

const corner = rows("S#/.G");

test.each([
  [["solve", "-"], corner, "2\n", 0],
  [["solve", "-", "--diagonal", "loose"], corner, "1.41421\n", 0],
  [["solve", "-", "--start=0,0", "--goal", "3,0", "--nearest"], "..#.", "1\n", 0],
  [["solve", "-"], "S#G", "unsolvable\n", 0],
  [["solve", "-", "--memory-limit-mb", "0"], corner, "limit\n", 3],
])("%j prints the answer alone", (args, input, stdout, status) => {
  expect(cli(args, input)).toMatchObject({ stdout, status });
});

test.each([
  [[], /no command/],
  [["dance"], /no command "dance"/],
  [["solve"], /takes FILE/],
  [["solve", "nowhere.txt"], /nowhere.txt: there is no such file/],
  [["solve", "tests"], /folder/],
  [["solve", "-", "--colour"], /no flag --colour/],
  [["solve", "-", "--start"], /--start needs a value/],
  [["solve", "-", "--weight", "-2"], /"-2" for the option weight/],
])("%j is bad usage", (args, message) => {
  expect(cli(args, corner)).toEqual({ stdout: "", stderr: expect.stringMatching(message), status: 2 });
});

test("--json prints the result, and notes stay off standard output", () => {
  const fenced = `\`\`\`\n${corner}\`\`\``;
  expect(JSON.parse(cli(["solve", "-", "--json"], fenced).stdout)).toMatchObject({
    kind: "path",
    answer: 2,
    notes: [expect.stringMatching(/fence/)],
  });
  expect(cli(["solve", "-"], fenced)).toMatchObject({ stdout: "2\n", stderr: expect.stringMatching(/fence/) });
});

test("a link keeps its options, and serves as FILE", () => {
  const link = cli(["link", "-", "--diagonal", "loose", "--base", "https://example.org/play/"], corner).stdout.trim();
  expect(link).toMatch(/^https:\/\/example\.org\/play\/#g1\./);
  expect(cli(["solve", link]).stdout).toBe("1.41421\n");
});

test("help lists the commands, and each command's flags", () => {
  for (const name of ["solve", "scen", "test", "jps-table", "jps-run", "generate", "link"]) {
    expect(cli(["--help"]).stdout).toContain(`\n  ${name} `);
  }
  expect(cli(["solve", "--help"]).stdout).toMatch(/--max-moves N/);
});

test.runIf(existsSync("/dev/full"))("output that cannot be written is an error of one line", () => {
  const command = `"${process.execPath}" dist/cli.js export-map - > /dev/full`;
  expect(spawnSync(command, { shell: true, input: corner, encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: "gridlight: cannot write the output: ENOSPC: no space left on device\n",
  });
});

test.each(["generate", "test", "solve"])("the help of %s lists each flag once for a kind", (name) => {
  for (const section of cli([name, "--help"]).stdout.split("\n\n")) {
    const flags = section.match(/^ {2}--\S+/gm) ?? [];
    expect(flags).toEqual([...new Set(flags)]);
  }
});
