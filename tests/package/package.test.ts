/** The package, installed in empty projects outside the checkout. */
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { useBrowser } from "../support/page.ts";
import { serveSite } from "../support/site.ts";

const browser = useBrowser();
const outside = mkdtempSync(join(tmpdir(), "gridlight-"));
afterAll(() => rmSync(outside, { recursive: true }));

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)|^NODE_ENV$/.test(name)),
);
const run = (cwd, program, ...args) =>
  promisify(execFile)(program, args, { cwd, env }).then(
    ({ stdout }) => stdout.trim(),
    ({ message, stdout }) => Promise.reject(new Error(message + stdout)),
  );
const GIT_URL = `git+${pathToFileURL(process.cwd())}`;
const INSTALL = ["install", "--prefer-offline", "--no-audit", "--allow-git=all"];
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

/** Uses nothing of the DOM or of Node. */
const BARE = `import { load } from "gridlight";
import { load as loadForGames } from "gridlight/path";
export const answers: Promise<number | null | undefined>[] = [
  load().then((gridlight) => gridlight.solve("S.G", { kind: "path", layer: "Walls" }).answer),
  loadForGames().then((gridlight) => gridlight.openMap([[0, 0]]).findPath([0, 0], [1, 0]).answer),
];
// @ts-expect-error
loadForGames().then((gridlight) => gridlight.openMap([[0, 0]]).findPath([0, 0], [1, 0], { legs: 3 }));`;

const ELEMENT_ENTRIES = ["element", "gridlight.js", "gridlight-path.js"].map((name) => `gridlight/${name}`);
const EVERY_ENTRY = `${ELEMENT_ENTRIES.map((entry, index) => `import type { GridLightElement as E${index} } from "${entry}";`).join("\n")}
export const figures: [E0, E1, E2] | undefined = undefined;
export { answers } from "./bare.js";`;

const ON_A_SERVER = `${ELEMENT_ENTRIES.map((entry) => `import "${entry}";`).join("\n")}
import { load } from "gridlight";
import { load as loadForGames } from "gridlight/path";
const steps = (await loadForGames()).openMap([[0, 0]]).findPath([0, 0], [1, 0]).answer;
console.log(\`<p>\${(await load()).solve("S.G").answer} \${steps}</p>\`);`;

for (const [name, source, possible] of [
  ["npm pack", packed, true],
  ["a git URL", async () => GIT_URL, existsSync(".git")],
]) {
  describe.skipIf(!possible)(`installed from ${name}`, () => {
    const project = join(outside, name.replaceAll(" ", "-"));
    const installed = (file) => join(project, "node_modules/gridlight", file);
    const write = (file, text) => writeFileSync(join(project, file), text);
    beforeAll(async () => {
      mkdirSync(project);
      write("package.json", '{ "name": "user", "private": true, "type": "module" }');
      await run(project, "npm", ...INSTALL, await source());
      const programs = { "main.ts": USE, "bare.ts": BARE, "entries.ts": EVERY_ENTRY, "server.js": ON_A_SERVER };
      for (const [file, text] of Object.entries(programs)) write(file, text);
    }, 1_500_000);

    test("it works in Node, and as a command", async () => {
      await run(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
      expect(await run(project, process.execPath, "main.js")).toBe("3,2 true");
      write("puzzle.txt", "S..G\n");
      expect(await run(project, "npx", "--no", "gridlight", "solve", "puzzle.txt")).toBe("3");
    });

    test("it has the site without Python, and the element's manifest", () => {
      const files = ["dist/site/coding.js", "dist/site/python", manifest.customElements];
      expect(files.map((file) => existsSync(installed(file)))).toEqual([true, false, true]);
    });

    test.each([
      ["with the DOM", "--module preserve --lib es2022,dom entries.ts"],
      ["with neither the DOM nor Node", "--module nodenext --lib es2022 bare.ts"],
      ["for the element on a server", "--module nodenext --lib es2022 entries.ts"],
    ])("strict TypeScript finds its types, %s", async (_, flags) => {
      expect(await run(project, tool("tsc"), "--strict", "--noEmit", "--target", "es2022", ...flags.split(" "))).toBe(
        "",
      );
    });

    test("a server that renders pages can import every entry, bundled or not", async () => {
      write("bundled.config.js", "export default { ssr: { noExternal: true } };");
      await run(project, tool("vite"), "build", "-c", "bundled.config.js", "--ssr", "server.js", "--outDir", "ssr");
      for (const file of ["server.js", "ssr/server.js"])
        expect(await run(project, process.execPath, file)).toBe("<p>2 1</p>");
    });

    test("it works in a Vite build", async () => {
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
    });
  });
}

test.skipIf(!existsSync(".git"))(
  "a global install from a git URL gives the command",
  { timeout: 1_500_000 },
  async () => {
    const prefix = join(outside, "global");
    await run(outside, "env", "GRIDLIGHT_QUICK=1", "npm", ...INSTALL, "--global", "--prefix", prefix, GIT_URL);
    writeFileSync(join(outside, "puzzle.txt"), "S..G\n");
    expect(await run(outside, join(prefix, "bin/gridlight"), "solve", "puzzle.txt")).toBe("3");
  },
);

test("every entry names its types", () => {
  const scripts = Object.entries(manifest.exports).filter(([name]) => !name.endsWith(".json"));
  expect(scripts.filter(([, { types }]) => !existsSync(types ?? ""))).toEqual([]);
});

test("installing the packed one runs no script and pulls in nothing, so it needs no compiler", () => {
  expect([manifest.dependencies, Object.keys(manifest.scripts).filter((name) => name.endsWith("install"))]).toEqual([
    undefined,
    [],
  ]);
});
