/** The steps that write dist/, and what each of them reads. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PYTHON_FILES } from "../programs/program.ts";
import { compileFigures, compileModule } from "./compile.ts";
import { ENTRIES } from "./manual/addresses.ts";
import { runSteps, type Step } from "./ninja.ts";
import { scriptNames, siteFiles, sourceFiles } from "./source-files.ts";
import {
  compiledFile,
  GAME_ENTRIES,
  isSmall,
  PLAYER_SOLVERS,
  quick,
  type Variant,
  variantOfScript,
} from "./variants.ts";

const FOLDER = "build/bundles";

const script = (file: string, ...args: string[]) => [process.execPath, "--import", "tsx", file, ...args];

const filesOf = (variant: Variant) => [
  compiledFile(variant, "cjs"),
  compiledFile(variant, isSmall(variant) ? "deflated" : "wasm"),
];

const inSite = (names: string[]) => names.map((name) => `dist/site/${name.replace(/\.ts$/, ".js")}`);

function steps(): Step[] {
  const toolchain = ["package-lock.json", "tsconfig.json", ...sourceFiles(["wasm/toolchain"], /\.ts$/)];
  const [scripts, site, pages] = [scriptNames(), siteFiles(), sourceFiles(["web/site"], /./)];
  const figures = [...scripts.map(variantOfScript), ...Object.values(PLAYER_SOLVERS)];
  const games = GAME_ENTRIES.map((entry): Variant => `game_${entry}`);
  const settings = ["GRIDLIGHT_SITE_URL"];
  const bundle = (name: string, inputs: string[], outputs: string[]): Step => ({
    name,
    command: script("wasm/toolchain/bundle.ts", name, join(FOLDER, name)),
    inputs: [...toolchain, ...inputs],
    depfile: join(FOLDER, `${name}.d`),
    outputs,
    settings,
  });
  const deflate = (variant: Variant): Step => ({
    name: `deflate-${variant}`,
    command: script("wasm/toolchain/deflate.ts", variant),
    inputs: [
      "wasm/toolchain/deflate.ts",
      "wasm/toolchain/function-order.ts",
      "wasm/api/bytes/code-streams.ts",
      compiledFile(variant, "wasm"),
    ],
    outputs: [compiledFile(variant, "deflated")],
  });
  const scriptFiles = [...scripts, "player"].flatMap((name) => [`dist/${name}.js`, `dist/site/${name}.js`]);
  const topPages = readdirSync(".").filter((name) => /\.md$|^LICENSE$/.test(name));
  const manual = [...toolchain, ...topPages, ...sourceFiles(["docs", "web/manual"], /\.\w+$/)];
  return [
    bundle(
      "library",
      [...sourceFiles(["wasm"], /\.(ts|json)$/), ...filesOf("module")],
      ["dist/index.js", "dist/cli.js", "dist/markdown-it.js", "dist/remark.js", "dist/types/api/index.d.ts"],
    ),
    bundle(
      "playground",
      [...pages, ...filesOf("module")],
      inSite([...site.playground, "coding.js", ...PYTHON_FILES.map((file) => `python/${file}`)]),
    ),
    ...[...games, ...figures].filter(isSmall).map(deflate),
    bundle(
      "games",
      games.flatMap(filesOf),
      GAME_ENTRIES.map((entry) => `dist/${entry}.js`),
    ),
    bundle(
      "embeds",
      [...pages, ...figures.flatMap(filesOf)],
      ["dist/element.js", ...scriptFiles, ...inSite(site.embeds)],
    ),
    {
      name: "manifest",
      command: script("wasm/toolchain/element-manifest.ts"),
      inputs: ["library"],
      outputs: ["dist/custom-elements.json"],
    },
    {
      name: "manual",
      command: script("wasm/toolchain/manual.ts"),
      // The library only makes the links of its figures, so a quick build does not write it again for that.
      inputs: quick ? manual : [...manual, "library"],
      after: ["library"],
      outputs: ["dist/site/manual/index.html"],
      settings,
    },
    {
      // A host is given dist/site alone, so the manual's examples need the library inside it.
      name: "examples",
      command: ["cp", ...Object.values(ENTRIES).map((file) => `dist/${file}`), "dist/site/manual/library"],
      inputs: ["library", "games", "manual"],
    },
    {
      name: "article",
      command: script("web/preview/recorded-article.ts", "dist/site"),
      inputs: [
        "web/preview/recorded-article.ts",
        "web/articles/puzzle.html",
        ...sourceFiles(["web/kinds/puzzle"], /./),
        ...(quick ? [] : ["library"]),
      ],
      after: ["library", "embeds"],
      outputs: ["dist/site/article-puzzle.html", "dist/site/article-puzzle.svg", "dist/site/article-puzzle-dark.svg"],
    },
    {
      name: "previews",
      command: script("web/preview/main.ts", "dist/site"),
      inputs: ["library", "playground", "embeds", "manual", "article", ...sourceFiles(["web/preview"], /./)],
      outputs: ["dist/site/preview.png"],
    },
  ];
}

const write = (targets: string[], signal?: AbortSignal) => runSteps("Bundling", FOLDER, steps(), { targets, signal });

/** One part of dist/ that needs only the main module. */
export async function buildPart(name: "library" | "playground", signal?: AbortSignal): Promise<void> {
  await compileModule(signal);
  await write([name], signal);
}

export async function buildAll(signal?: AbortSignal): Promise<void> {
  await compileModule(signal);
  await compileFigures(signal);
  await write([], signal);
}
