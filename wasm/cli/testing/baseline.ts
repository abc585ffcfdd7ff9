/** A saved run of `gridlight test`. docs/own-search.md gives the format; files of version 1 must always be readable. */
import { createHash } from "node:crypto";
import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { InputError } from "../../api/index.ts";
import { cannotWrite, readText } from "../files.ts";
import type { Trial } from "./trial.ts";

const FORMAT = "gridlight-baseline";
const VERSION = 1;

export interface SavedTest extends Pick<Trial, "verdict" | "answer" | "timeMs"> {
  file: string;
  /** Tests are matched by this, so a file may be renamed, and an edited one is not compared. */
  puzzle: string;
}

export const fingerprint = (bare: string): string => createHash("sha256").update(bare).digest("hex").slice(0, 16);

function isSavedTest(test: Partial<SavedTest> | null): boolean {
  return typeof test?.puzzle === "string" && typeof test.verdict === "string" && Number.isFinite(test.timeMs);
}

export async function readBaseline(path: string): Promise<SavedTest[]> {
  const text = await readText(path);
  let saved: { format?: unknown; version?: unknown; tests?: unknown } | null = null;
  try {
    saved = JSON.parse(text);
  } catch {
    // Refused below, like any other file that is not a baseline.
  }
  if (saved?.format !== FORMAT) throw new InputError(`the file ${path} is not a baseline made by --save`);
  if (saved.version !== VERSION) {
    throw new InputError(`the baseline ${path} has version ${saved.version}, and this Gridlight reads ${VERSION}`);
  }
  if (!Array.isArray(saved.tests) || !saved.tests.every(isSavedTest)) {
    throw new InputError(`the baseline ${path} is damaged: each test needs a puzzle, a verdict and a time`);
  }
  return saved.tests;
}

/** `--save *.txt` would otherwise write over the first test. */
export async function checkReplaceable(path: string): Promise<void> {
  if (!existsSync(path) || (statSync(path).isFile() && statSync(path).size === 0)) return;
  await readBaseline(path).catch((error: InputError) => {
    throw new InputError(`not saving over another file: ${error.reason}`);
  });
}

/** The old baseline is replaced only once the new one is complete. */
export function writeBaseline(path: string, solver: string, tests: SavedTest[]): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, `${JSON.stringify({ format: FORMAT, version: VERSION, solver, tests }, null, 2)}\n`);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw cannotWrite(path, error);
  }
}
