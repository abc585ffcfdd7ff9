/** Writes one part of dist/: `bundle.ts PART RECORD`. dist.ts says when, from the sources that it lists in RECORD.d. */
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, isAbsolute, relative, resolve } from "node:path";
import {
  type BuildEnvironmentOptions,
  build,
  type InlineConfig,
  type LibraryOptions,
  type Plugin,
  type Rolldown,
} from "vite";
import { PYTHON_FILES } from "../programs/program.ts";
import { builtModules } from "./built-modules.ts";
import { compactStyles } from "./compact-styles.ts";
import { builtSolvers, playerFiles, SHARED_BY_KINDS } from "./player.ts";
import { runPackage } from "./programs.ts";
import { scriptNames, siteFiles } from "./source-files.ts";
import { GAME_ENTRIES, PLAYER_SOLVERS, quick, type Variant, variantOfScript } from "./variants.ts";
import { wholeParts, wholePartsWithout } from "./whole-parts.ts";

const sources = new Set<string>();

const noteSources: Plugin = {
  name: "gridlight-note-sources",
  buildEnd() {
    for (const id of this.getModuleIds()) if (isAbsolute(id)) sources.add(relative(".", id.split("?")[0]));
  },
};

/** Importing `lit` would bring LitElement, which the element does without. */
const treeshake = { moduleSideEffects: [{ test: /reactive-element|lit-element/, sideEffects: false }] };

function config(options: BuildEnvironmentOptions, plugin = builtModules("module"), parts = [wholeParts]): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [plugin, ...parts, compactStyles, noteSources],
    build: {
      target: "es2022",
      outDir: resolve("dist"),
      emptyOutDir: false,
      reportCompressedSize: false,
      ...options,
      rolldownOptions: { treeshake, ...options.rolldownOptions },
    },
  };
}

async function bundleLibrary(): Promise<void> {
  await build(config({ minify: false, lib: { entry: "wasm/api/index.ts", formats: ["es"], fileName: "index" } }));
  await bundleCommand();
  rmSync("dist/types", { recursive: true, force: true });
  await runPackage("tsc", ["-p", "wasm/api"], { quiet: true });
}

async function bundleForGames(): Promise<void> {
  const rolldownOptions = { checks: { bundlerTimings: false }, output: { minify: true } };
  for (const name of GAME_ENTRIES) {
    const lib: LibraryOptions = { entry: `wasm/api/${name}.ts`, formats: ["es"], fileName: name };
    await build(config({ lib, rolldownOptions }, builtModules(`game_${name}`)));
  }
}

/** The command and the Markdown plugins. They share the library, and the part that makes figures. */
async function bundleCommand(): Promise<void> {
  const library = ["wasm/api/index.ts", "wasm/api/input-error.ts"].map((file) => resolve(file));
  const plugins = ["markdown-it", "markdown-worker", "remark"].map((name) => [name, `web/publish/${name}.ts`]);
  for (const name of existsSync("dist") ? readdirSync("dist") : [])
    if (name.startsWith("node-")) rmSync(`dist/${name}`);
  const settings = config({
    minify: false,
    lib: { entry: { cli: "wasm/cli/main.ts", ...Object.fromEntries(plugins) }, formats: ["es"] },
    rolldownOptions: {
      external: [/^node:/, ...library],
      makeAbsoluteExternalsRelative: false,
      output: {
        banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
        chunkFileNames: "node-[name].js",
        paths: Object.fromEntries(library.map((file) => [file, "./index.js"])),
      },
    },
  });
  // Lit's build for browsers needs a document as it loads.
  const alias = [
    { find: /^lit-html$/, replacement: resolve("node_modules/lit-html/node/lit-html.js") },
    { find: /^lit-html(?=\/)/, replacement: resolve("node_modules/lit-html/node") },
  ];
  await build({ ...settings, resolve: { alias } });
  chmodSync("dist/cli.js", 0o755);
}

/** It then means the same whatever charset a host assumes, and when it is written into a page. */
const inAscii = (code: string) =>
  code.replace(/[^\t\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** One minified classic script, which runs from any origin, in a sandbox and from file://. */
async function scriptOf(entry: string, name: string, plugin: Plugin, parts = wholeParts): Promise<string> {
  const settings = config(
    { write: false, lib: { entry, name, formats: ["iife"] }, rolldownOptions: { checks: { bundlerTimings: false } } },
    plugin,
    [parts],
  );
  const [{ output }] = (await build(settings)) as Rolldown.RolldownOutput[];
  return inAscii(output[0].code);
}

async function withWorker(variant: Variant, server = "web/solver/server.ts"): Promise<Plugin> {
  return builtModules(variant, await scriptOf(server, "worker", builtModules(variant)));
}

/** The playground as modules, so that its first frame waits for only one. Their names change with their content. */
async function bundleModules(plugin: Plugin): Promise<void> {
  rmSync("dist/site/assets", { recursive: true, force: true });
  const settings = config(
    {
      outDir: resolve("dist/site"),
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: "web/site/playground.ts",
        checks: { bundlerTimings: false },
        preserveEntrySignatures: "allow-extension",
        output: { chunkFileNames: "assets/part-[hash].js" },
      },
    },
    plugin,
  );
  const { output } = (await build({ ...settings, base: "./" })) as Rolldown.RolldownOutput;
  const page = readFileSync("web/site/index.html", "utf8");
  writeFileSync("dist/site/index.html", page.replace("playground.ts", output[0].fileName));
}

/** The typeface that web/site/tokens.css names, and its licence. */
function copyFont(): void {
  const folder = "node_modules/@fontsource-variable/inter";
  for (const file of ["normal", "italic"].map((style) => `inter-latin-wght-${style}.woff2`))
    cpSync(`${folder}/files/${file}`, `dist/site/${file}`);
  cpSync(`${folder}/LICENSE`, "dist/site/inter-licence.txt");
}

async function bundlePlayground(): Promise<void> {
  const whole = await withWorker("module");
  await bundleModules(whole);
  copyFont();
  for (const name of siteFiles().playground) {
    const [from, to] = [`web/site/${name}`, `dist/site/${name}`];
    if (name.endsWith(".ts"))
      writeFileSync(`dist/site/${basename(name, ".ts")}.js`, await scriptOf(from, "page", whole));
    else if (name !== "index.html") cpSync(from, to);
  }
  const sandboxed = await withWorker("module", "web/coding/sandbox/server.ts");
  writeFileSync("dist/site/coding.js", await scriptOf("web/coding/index.ts", "gridlightCoding", sandboxed));
  for (const file of PYTHON_FILES) cpSync(`node_modules/pyodide/${file}`, `dist/site/python/${file}`);
}

/** Beside the site and inside it. Returns the first. */
function writeScript(name: string, code: string): string {
  // A server that renders pages imports it too.
  const script = `if (globalThis.customElements) {\n${code}\n}\n`;
  writeFileSync(`dist/site/${name}.js`, script.replace("PLAYGROUND_FROM_SCRIPT", '"index.html"'));
  const beside = script.replace("PLAYGROUND_FROM_SCRIPT", '"site/index.html"');
  writeFileSync(`dist/${name}.js`, beside);
  return beside;
}

async function bundlePlayer(solvers: Map<string, string>): Promise<void> {
  const output = {
    entryFileNames: "player.js",
    chunkFileNames: ({ name, facadeModuleId }: Rolldown.PreRenderedChunk) =>
      `${/kinds\/(\w+)\/view/.exec(facadeModuleId ?? "")?.[1] ?? name.replace(/^.*built./, "")}.js`,
    minifyInternalExports: true,
    generatedCode: { symbols: false },
    codeSplitting: {
      groups: [{ name: "element", test: (id: string) => SHARED_BY_KINDS.test(id) || id.includes("scripts/define") }],
    },
  };
  const lib: LibraryOptions = { entry: "web/scripts/player.ts", formats: ["cjs"] };
  const rolldownOptions = { checks: { bundlerTimings: false }, output };
  const [built] = (await build(
    config({ write: false, lib, rolldownOptions }, builtSolvers(solvers), []),
  )) as Rolldown.RolldownOutput[];
  const { script, parts } = playerFiles(
    built.output,
    await scriptOf("web/scripts/part-loader.ts", "loader", builtModules("module")),
  );
  writeScript("player", inAscii(script));
  for (const folder of ["dist/player", "dist/site/player"]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    for (const { name, code } of parts) writeFileSync(`${folder}/${name}`, inAscii(code));
  }
}

/** They draw the algorithms that a kind's own script leaves out. */
const EXTENDED_SCENES = /kinds\/path\/(hierarchies|fog)\//;

async function bundleEmbeds(): Promise<void> {
  mkdirSync("dist/site", { recursive: true });
  const [whole, solvers] = [quick && (await withWorker("module")), new Map<string, string>()];
  for (const name of scriptNames()) {
    const variant = variantOfScript(name);
    const plugin = whole || (await withWorker(variant));
    const kind = variant.replace("figure_", "");
    const parts = kind in PLAYER_SOLVERS ? wholePartsWithout(EXTENDED_SCENES) : wholeParts;
    const script = writeScript(name, await scriptOf(`web/scripts/${name}.ts`, "element", plugin, parts));
    if (name === "gridlight") writeFileSync("dist/element.js", `${script}export {};\n`);
    if (quick && name !== "gridlight") continue;
    const solver = kind in PLAYER_SOLVERS ? await withWorker(PLAYER_SOLVERS[kind]) : plugin;
    solvers.set(kind, await scriptOf("web/solver/connection.ts", "solver", solver));
  }
  await bundlePlayer(solvers);
  for (const name of siteFiles().embeds) cpSync(`web/site/${name}`, `dist/site/${name}`);
}

const parts: Record<string, () => Promise<void>> = {
  library: bundleLibrary,
  playground: bundlePlayground,
  games: bundleForGames,
  embeds: bundleEmbeds,
};

const [part, record] = process.argv.slice(2);
await parts[part]().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
writeFileSync(`${record}.d`, `${record}.done: ${[...sources].map((file) => file.replaceAll(" ", "\\ ")).join(" ")}\n`);
