/** Knows when dist/ needs no writing. To install from a git URL, npm asks for two builds in a row. */
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { sourceFiles } from "./source-files.ts";

const STAMP = "build/bundled-from";

function stateOf(files: string[]): string {
  const stats = files.map((file) => ({ file, stat: statSync(file, { throwIfNoEntry: false }) }));
  return stats.map(({ file, stat }) => (stat?.isFile() ? `${file} ${stat.size} ${stat.mtimeMs}\n` : "")).join("");
}

function stateOfSources(): string {
  const top = readdirSync(".").filter((name) => !/^(\..*|build|dist|node_modules|tests)$/.test(name));
  const folders = top.filter((name) => statSync(name, { throwIfNoEntry: false })?.isDirectory());
  const settings = Object.entries(process.env).filter(([name]) => /^GRIDLIGHT_(QUICK|SITE_URL)$/.test(name));
  const compiled = sourceFiles(["build/wasm", "build/figures"], /\.(cjs|wasm)$/);
  return `${settings.sort()}\n${stateOf([...top, ...sourceFiles(folders, /./), ...compiled])}`;
}

/** Calls `write` unless neither the sources nor dist/ have changed since it last ran to its end. */
export async function unlessUpToDate(write: () => Promise<void>): Promise<void> {
  const sources = stateOfSources();
  const state = () => sources + stateOf(sourceFiles(["dist"], /./));
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === state()) return;
  await write();
  writeFileSync(STAMP, state());
}
