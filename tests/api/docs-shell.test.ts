/** The docs' shell lines that use the command, run page by page in an empty folder. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { claimsIn } from "../support/doc-claims.ts";

const outside = mkdtempSync(join(tmpdir(), "gridlight-"));
afterAll(() => rmSync(outside, { recursive: true }));
symlinkSync(resolve("dist/cli.js"), join(outside, "gridlight"));
const env = { ...process.env, PATH: `${outside}:${process.env.PATH}` };

const LOG = "0,0\n1,0\n2,0\n";

/** What the pages leave to the reader to bring. */
const FILES = {
  "map.txt": "S.G\n",
  "maps/one.txt": "S.G\n",
  "expanded.log": LOG,
  "my-search": `#!/bin/sh\nprintf '${LOG}'\n`,
  "my-solver": "#!/bin/sh\ngridlight solve -\n",
  "handed-in/one.js": "function search(problem) { problem.successors(problem.start); }\n",
  "den520d.map": "type octile\nheight 1\nwidth 2\nmap\n..\n",
  "den520d.map.scen": "version 1.0\n0 den520d.map 2 1 0 0 1 0 1.00\n",
  "runtime.txt": "3 1\n0 0 1 0\n2\n0 0 0 0 -1 0 0 0 0 0\n1 0 0 0 0 0 0 0 -1 0\n",
  "mine.txt": "0 0 -1 -1 0.00\n1 0 0 0 1.00\n",
  "solution.py": 'print("0 0 -1 -1 0.00\\n1 0 0 0 1.00")\n',
};

/** Each command, with the lines under it that show its output: comments in `sh`, and the transcript in `console`. */
function commandsOf(text) {
  return [...text.matchAll(/^```(sh|console)\n(.*?)^```/gms)]
    .filter(([, , code]) => /(^|\| |\$ )(gridlight|node dist\/cli\.js) /m.test(code))
    .flatMap(([, language, code]) => [
      ...code.matchAll(language === "sh" ? /^([^#\n].*)\n((?:# .*\n)*)/gm : /^\$ (.*)\n((?:[^$].*\n)*)/gm),
    ])
    .map(([, line, shown]) => ({ line, shown: shown.replace(/^# /gm, "") }))
    .filter(({ line }) => !/^(npm|git|cd) /.test(line));
}

const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith(".md"))
  .map((page) => ({ page, text: readFileSync(page, "utf8") }))
  .filter(({ text }) => commandsOf(text).length);

const timeless = (text) => text.replace(/ +[\d.]+ ms/g, " ms");

test.each(pages)("the commands of $page run, and print what it shows", ({ text }) => {
  const cwd = mkdtempSync(join(outside, "page-"));
  const firstPuzzle = /^```(?:text \w+)?\n(.*?)^```/ms.exec(text)?.[1] ?? "";
  const named = [...text.matchAll(/^```\w+ (\w+\.\w+)\n(.*?)^```/gms)].map(([, name, content]) => [name, content]);
  const files = { ...FILES, "valley.txt": firstPuzzle, "board.txt": firstPuzzle, ...Object.fromEntries(named) };
  for (const [name, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content, { mode: 0o755 });
  }
  for (const folder of ["dist", "tests"]) symlinkSync(resolve(folder), join(cwd, folder));

  for (const { line, shown } of commandsOf(text)) {
    // That transcript is of a program with a bug. tests/api/cephalopod-test-runner.test.ts has one.
    if (shown.startsWith("FAIL")) continue;
    const { status, stdout, stderr } = spawnSync("sh", ["-c", line], { cwd, env, encoding: "utf8" });
    const mayFail = /\b(walk|mark|--require-connected)\b|exits with 1/.test(line);
    expect(mayFail ? [0, 1] : [0], `${line}\n${stdout}${stderr}`).toContain(status);
    for (const claim of claimsIn(line, "#")) expect(stdout.trim(), line).toBe(claim.split(",")[0]);
    if (shown) expect(timeless(stdout), line).toBe(timeless(shown));
  }
});
