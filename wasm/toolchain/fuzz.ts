/** libFuzzer on the core's readers, seeded with the samples. */
import { mkdirSync, rmSync } from "node:fs";
import { run } from "./programs.ts";

const CORPUS = "build/fuzz-corpus";

/** With no `seconds`, a short run that is the same every time. */
export async function fuzzReaders(seconds?: number): Promise<void> {
  if (!seconds) rmSync(CORPUS, { recursive: true, force: true });
  mkdirSync(CORPUS, { recursive: true });
  const length = seconds ? [`-max_total_time=${seconds}`] : ["-seed=1", "-runs=20000"];
  const limits = ["-max_len=1024", "-timeout=20", "-malloc_limit_mb=512", "-artifact_prefix=build/"];
  await run("build/native/tests/fuzz_readers", [...length, ...limits, CORPUS, "tests/samples"], { quiet: !seconds });
}
