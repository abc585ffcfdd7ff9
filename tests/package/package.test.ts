/** The package, installed in empty projects outside the checkout. */
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { useBrowser } from "../support/page.ts";
import { serveSite } from "../support/site.ts";

const browser = useBrowser();
const outside = mkdtempSync(join(tmpdir(), "gridlight-"));
afterAll(() => rmSync(outside, { recursive: true }));

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)|^NODE_ENV$/.test(name)),
);
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
const tool = (name) => resolve("node_modules/.bin", name);

/** From a copy with no `prepare`, which would rebuild dist/ under the other tests. */
async function packed() {
  const copy = join(outside, "copy");
  for (const name of [...manifest.files.filter((each) => !each.startsWith("!")), "README.md", "LICENSE"])
    cpSync(name, join(copy, name), { recursive: true });
  writeFileSync(
    join(copy, "package.json"),
    JSON.stringify({ ...manifest, scripts: { ...manifest.scripts, prepare: undefined } }),
  );
  const tarball = join(copy, (await run(copy, "npm", "pack", "--silent")).split("\n").at(-1));
  await run(copy, tool("publint"), "--strict", tarball);
  return tarball;
}

const USE = `import { InputError, load, type PathResult } from "gridlight";
import "gridlight/element";
const figure = globalThis.document?.querySelector("grid-light");
figure?.solve().then(({ answer }) => console.log(\`figure \${answer}\`));
load().then((gridlight) => {
  const result: PathResult = gridlight.solve("S.\\n.G", { kind: "path", diagonal: "none" });
  const map = gridlight.openMap({ width: 3, height: 1, cells: Uint8Array.of(0, 1, 0) });
  const figures = [result.solution?.path.length, map.regions().answer];
  try {
    // @ts-expect-error
    gridlight.solve("S.G", { diagonal: "sideways" });
  } catch (error) {
    console.log(\`\${figures} \${error instanceof InputError}\`);
  }
});`;

describe.each([
  ["npm pack", packed, true],
  ["a git URL", async () => `git+${pathToFileURL(process.cwd())}`, existsSync(".git")],
])("installed from %s", (name, source, possible) => {
  test.skipIf(!possible)(
    "works in Node and in a Vite build, with types, and as a command",
    { timeout: 900_000 },
    async () => {
      const project = join(outside, name.replaceAll(" ", "-"));
      mkdirSync(project);
      const write = (file, text) => writeFileSync(join(project, file), text);
      write("package.json", '{ "name": "user", "private": true, "type": "module" }');
      await run(project, "npm", "install", await source());

      write("main.ts", USE);
      await run(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
      expect(await run(project, process.execPath, "main.js")).toBe("3,2 true");
      const site = join(project, "node_modules/gridlight/dist/site");
      expect(["coding.js", "python"].map((each) => existsSync(join(site, each)))).toEqual([true, false]);
      write("puzzle.txt", "S..G\n");
      expect(await run(project, "npx", "--no", "gridlight", "solve", "puzzle.txt")).toBe("3");

      write("index.html", '<grid-light>S.G</grid-light><script type="module" src="main.ts"></script>');
      await run(project, tool("vite"), "build", "--base", "./");
      const server = await serveSite(join(project, "dist"));
      const logged = [];
      await browser.visit(`${server.dist}index.html`, {
        before: (page) => page.on("console", (line) => logged.push(line.text())),
      });
      await expect
        .poll(() => logged.toSorted())
        .toEqual(["3,2 true", "figure 2"])
        .finally(server.close);
    },
  );
});

test("installing the packed one runs no script and pulls in nothing, so it needs no compiler", () => {
  expect([manifest.dependencies, Object.keys(manifest.scripts).filter((name) => name.endsWith("install"))]).toEqual([
    undefined,
    [],
  ]);
});
