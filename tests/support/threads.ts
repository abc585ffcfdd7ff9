/** What the programs that this process started are doing, as Linux tells it. */
import { readdirSync, readFileSync } from "node:fs";

/** Processes and threads may end while they are being read. */
function statsIn(folder) {
  try {
    return readdirSync(folder)
      .filter((id) => /^\d+$/.test(id))
      .flatMap((id) => statOf(`${folder}/${id}/stat`));
  } catch {
    return [];
  }
}

function statOf(file) {
  try {
    const [, id, name, state, parent] = /^(\d+) \((.*)\) (\S) (\d+)/s.exec(readFileSync(file, "utf8"));
    return [{ id, name, state, parent }];
  } catch {
    return [];
  }
}

/** The names of their threads that are running or ready to. One in an endless loop always is. */
export function runningThreads() {
  const processes = statsIn("/proc");
  const below = (pid) => processes.filter(({ parent }) => parent === pid).flatMap(({ id }) => [id, ...below(id)]);
  return below(String(process.pid))
    .flatMap((pid) => statsIn(`/proc/${pid}/task`))
    .filter(({ state }) => state === "R")
    .map(({ name }) => name);
}
