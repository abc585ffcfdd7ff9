/** Writes dist/: the library with its types, the command, the element's script and the site. */
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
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
import { quick, type Variant } from "./compile.ts";
import { buildManual } from "./manual.ts";
import { runPackage } from "./programs.ts";
import { sourceFiles } from "./source-files.ts";

function config(options: BuildEnvironmentOptions, plugin = builtModules("module")): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [plugin, compactStyles],
    build: { target: "es2022", outDir: resolve("dist"), emptyOutDir: false, reportCompressedSize: false, ...options },
  };
}

async function bundleLibrary(): Promise<void> {
  await build(config({ minify: false, lib: { entry: "wasm/api/index.ts", formats: ["es"], fileName: "index" } }));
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
async function bundlePlayground(plugin: Plugin): Promise<void> {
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

async function bundleWeb(): Promise<void> {
  const whole = await withWorker("module");
  cpSync("web/site", "dist/site", { recursive: true, filter: (file) => !file.endsWith(".ts") });
  await bundlePlayground(whole);
  for (const entry of sourceFiles(["web/site"], /\.ts$/)) {
    writeFileSync(`dist/site/${basename(entry, ".ts")}.js`, await scriptOf(entry, "page", whole));
  }
  const sandboxed = await withWorker("module", "web/coding/sandbox/server.ts");
  writeFileSync("dist/site/coding.js", await scriptOf("web/coding/index.ts", "gridlightCoding", sandboxed));
  for (const file of PYTHON_FILES) cpSync(`node_modules/pyodide/${file}`, `dist/site/python/${file}`);
  for (const entry of sourceFiles(["web/scripts"], /gridlight.*\.ts$/)) {
    const name = basename(entry, ".ts");
    const kind = /^gridlight-(.*)/.exec(name)?.[1];
    const code = await scriptOf(entry, "element", quick ? whole : await withWorker(`figure_${kind ?? "all"}`));
    // A server that renders pages imports it too.
    const script = `if (globalThis.customElements) {\n${code}\n}\n`;
    writeFileSync(`dist/site/${name}.js`, script.replace("PLAYGROUND_FROM_SCRIPT", '"index.html"'));
    const beside = script.replace("PLAYGROUND_FROM_SCRIPT", '"site/index.html"');
    writeFileSync(`dist/${name}.js`, beside);
    if (!kind) writeFileSync("dist/element.js", `${beside}export {};\n`);
  }
}

export async function bundle(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([bundleLibrary(), bundleForGames(), bundleCommand(), bundleWeb()]);
  await buildManual();
  await runPackage("tsx", ["web/preview/main.ts", "dist/site"], { quiet: true });
}
