import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** A path in Gridlight's part of the user's cache folder, which outlives any one clone. */
export function cachePath(name: string): string {
  const userCache =
    process.env.XDG_CACHE_HOME || join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  const folder = resolve(process.env.GRIDLIGHT_CACHE || join(userCache, "gridlight"));
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}
