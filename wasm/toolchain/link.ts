/** CMake's launcher for Emscripten's links: as ccache does for objects, it skips one that has been done before. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { kept } from "./kept.ts";
import { run, TaskError } from "./programs.ts";

const [linker, ...args] = process.argv.slice(2);
const script = args[args.indexOf("-o") + 1];
const outputs = [script, script.replace(/\.\w+$/, ".wasm")];

/** An argument that begins with @ names a file of more arguments. */
const expanded = args.flatMap((arg) =>
  arg.startsWith("@") ? readFileSync(arg.slice(1), "utf8").match(/[^\s"]+/g) || [] : arg,
);
const versions = [
  join(dirname(linker), "emscripten-version.txt"),
  join(process.env.EM_BINARYEN_ROOT ?? dirname(linker), "package.json"),
];
const files = [...versions.filter((file) => existsSync(file)), ...expanded.filter((arg) => /\.[oa]$/.test(arg))];
const settings = Object.entries(process.env).filter(([name]) => name.startsWith("EMCC_"));

try {
  const inputs = [JSON.stringify([linker, expanded, settings]), ...files.map((file) => readFileSync(file))];
  const archive = await kept(inputs, async () => {
    await run(linker, args);
    return zipSync(Object.fromEntries(outputs.map((file) => [file, readFileSync(file)])), { level: 0 });
  });
  for (const [file, content] of Object.entries(unzipSync(archive))) writeFileSync(file, content);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
