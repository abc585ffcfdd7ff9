/** The outputs of slow steps, kept in the user's cache under a hash of their inputs. */
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cachePath } from "./cache.ts";

/** About ten builds' worth. */
const MOST_KEPT = 160;

function dropLeastUsed(folder: string): void {
  const used = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const files = readdirSync(folder).map((name) => ({ file: join(folder, name), at: used(join(folder, name)) }));
  for (const { file } of files.sort((a, b) => b.at - a.at).slice(MOST_KEPT)) rmSync(file, { force: true });
}

/** `inputs` must hold all that the output depends on. */
export async function kept(inputs: (string | Uint8Array)[], make: () => Promise<Uint8Array>): Promise<Buffer> {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(createHash("sha256").update(input).digest());
  const folder = cachePath("outputs");
  const file = join(folder, hash.digest("hex"));
  if (statSync(file, { throwIfNoEntry: false })) {
    utimesSync(file, new Date(), new Date());
    return readFileSync(file);
  }
  const output = Buffer.from(await make());
  mkdirSync(folder, { recursive: true });
  // Renamed into place, so that an interrupted build leaves no part of a file.
  writeFileSync(`${file}.${process.pid}`, output);
  renameSync(`${file}.${process.pid}`, file);
  dropLeastUsed(folder);
  return output;
}
