/** `npm start` serves the playground before the scripts for embedding are built, and answers 503 for them until then. */
import { isLocal } from "../../share/snippets.ts";

const RETRY_MS = 2000;

/** Calls `report(true)` if the script is being built, and `report(false)` once it no longer is. */
export async function watchScript(address: string, signal: AbortSignal, report: (building: boolean) => void) {
  if (!address.startsWith("http") || !isLocal(address)) return;
  const isBuilding = async () => (await fetch(address, { method: "HEAD", signal }).catch(() => {}))?.status === 503;
  if (!(await isBuilding())) return;
  report(true);
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (await isBuilding());
  report(false);
}
