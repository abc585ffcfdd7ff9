/** Writes one part of dist/: `bundle.ts PART RECORD`. dist.ts says when, from the sources that it lists in RECORD.d. */
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
import { runPackage } from "./programs.ts";
import { scriptNames, siteFiles } from "./source-files.ts";
import { quick, type Variant, variantOfScript } from "./variants.ts";

const sources = new Set<string>();

const noteSources: Plugin = {
  name: "gridlight-note-sources",
  buildEnd() {
    for (const id of this.getModuleIds()) if (isAbsolute(id)) sources.add(relative(".", id.split("?")[0]));
  },
};

function config(options: BuildEnvironmentOptions, plugin = builtModules("module")): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [plugin, compactStyles, noteSources],
    build: { target: "es2022", outDir: resolve("dist"), emptyOutDir: false, reportCompressedSize: false, ...options },
  };
}

async function bundleLibrary(): Promise<void> {
  await build(config({ minify: false, lib: { entry: "wasm/api/index.ts", formats: ["es"], fileName: "index" } }));
  await bundleCommand();
  rmSync("dist/types", { recursive: true, force: true });
  await runPackage("tsc", ["-p", "wasm/api"], { quiet: true });
}

async function bundleForGames(): Promise<void> {
  const lib: LibraryOptions = { entry: "wasm/api/path.ts", formats: ["es"], fileName: "path" };
  const rolldownOptions = { checks: { bundlerTimings: false }, output: { minify: true } };
  await build(config({ lib, rolldownOptions }, builtModules("game")));
}

async function bundleCommand(): Promise<void> {
  const library = resolve("wasm/api/index.ts");
  await build(
    config({
      minify: false,
      lib: { entry: "wasm/cli/main.ts", formats: ["es"], fileName: "cli" },
      rolldownOptions: {
        external: [/^node:/, library],
        makeAbsoluteExternalsRelative: false,
        output: { banner: "#!/usr/bin/env node", paths: { [library]: "./index.js" } },
      },
    }),
  );
  chmodSync("dist/cli.js", 0o755);
}

/** One minified classic script, which runs from any origin, in a sandbox and from file://. */
async function scriptOf(entry: string, name: string, plugin: Plugin): Promise<string> {
  const settings = config(
    { write: false, lib: { entry, name, formats: ["iife"] }, rolldownOptions: { checks: { bundlerTimings: false } } },
    plugin,
  );
  const [{ output }] = (await build(settings)) as Rolldown.RolldownOutput[];
  // In plain ASCII it means the same whatever charset a host assumes, and when it is written into a page.
  return output[0].code.replace(/[^\t\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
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

async function bundlePlayground(): Promise<void> {
  const whole = await withWorker("module");
  await bundleModules(whole);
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

async function bundleEmbeds(): Promise<void> {
  mkdirSync("dist/site", { recursive: true });
  const whole = quick && (await withWorker("module"));
  for (const name of scriptNames()) {
    const code = await scriptOf(
      `web/scripts/${name}.ts`,
      "element",
      whole || (await withWorker(variantOfScript(name))),
    );
    // A server that renders pages imports it too.
    const script = `if (globalThis.customElements) {\n${code}\n}\n`;
    writeFileSync(`dist/site/${name}.js`, script.replace("PLAYGROUND_FROM_SCRIPT", '"index.html"'));
    const beside = script.replace("PLAYGROUND_FROM_SCRIPT", '"site/index.html"');
    writeFileSync(`dist/${name}.js`, beside);
    if (name === "gridlight") writeFileSync("dist/element.js", `${beside}export {};\n`);
  }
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
