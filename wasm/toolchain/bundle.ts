/** Writes dist/: the library with its types, the command, the element's script and the site. */
import { chmodSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildEnvironmentOptions, build, type InlineConfig } from "vite";
import { builtModules } from "./built-modules.ts";
import { runPackage } from "./programs.ts";

function config(options: BuildEnvironmentOptions, worker?: string): InlineConfig {
  return {
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [builtModules(worker)],
    build: { target: "es2022", outDir: resolve("dist"), emptyOutDir: false, reportCompressedSize: false, ...options },
  };
}

async function bundleLibrary(): Promise<void> {
  await build(config({ minify: false, lib: { entry: "wasm/api/index.ts", formats: ["es"], fileName: "index" } }));
  await runPackage("tsc", ["-p", "wasm/api"], { quiet: true });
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

export async function bundle(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([bundleLibrary(), bundleCommand()]);
}
