import { accessSync, constants, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { TaskError } from "./programs.ts";

/** A path in Gridlight's part of the user's cache folder, which outlives any one clone. */
export function cachePath(name: string): string {
  const userCache =
    process.env.XDG_CACHE_HOME || join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  const folder = resolve(process.env.GRIDLIGHT_CACHE || join(userCache, "gridlight"));
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    throw new TaskError(`Gridlight cannot write to its cache, ${folder}. Set GRIDLIGHT_CACHE to a folder of yours.`);
  }
  return join(folder, name);
}
