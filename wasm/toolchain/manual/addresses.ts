/** Where each file of the repository is in the manual. Every page is in one folder, so an address is a relative link. */
import { posix } from "node:path";
import { GAME_ENTRIES } from "../variants.ts";

/** The package's entries that an example may import, and their files in dist/ and in the manual's library/. */
export const ENTRIES: Record<string, string> = {
  gridlight: "index.js",
  ...Object.fromEntries(GAME_ENTRIES.map((entry) => [`gridlight/${entry}`, `${entry}.js`])),
};

const RENAMED: Record<string, string> = { "README.md": "overview.html", "docs/README.md": "index.html" };

export const isPage = (file: string): boolean => /^(README|docs\/[^/]+)\.md$/.test(file);

/** A source file is copied as `.txt`, which every host serves as something that a browser shows. */
export function addressOf(file: string): string {
  if (isPage(file)) return RENAMED[file] ?? `${posix.basename(file, ".md")}.html`;
  return /\.(png|svg|gif|jpe?g|webp)$/.test(file) ? `files/${file}` : `files/${file}.txt`;
}

/** The file that a link in `source` names, and its `#heading`. Nothing, for another host or the page itself. */
export function targetOf(link: string, source: string): { file: string; hash: string } | undefined {
  const [, path, hash] = /^([^#:]+)(#.*|)$/.exec(link) ?? [];
  return path ? { file: posix.join(posix.dirname(source), decodeURI(path)), hash } : undefined;
}
