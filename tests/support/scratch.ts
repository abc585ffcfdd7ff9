import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/** A folder that lasts for one test file. `file` writes into it, and returns the path. */
export function useScratch() {
  const folder = mkdtempSync(join(tmpdir(), "gridlight-own-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  function file(name, text) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }
  return { folder, file };
}
