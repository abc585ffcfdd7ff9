// Keeps node_modules in step with package-lock.json. It looks at what is there, so any broken install is repaired.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Locked */

/** @param {string} folder */
function versionIn(folder) {
  try {
    return JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).version;
  } catch {
    return undefined;
  }
}

/**
 * Native code comes in optional packages, one for each platform. npm leaves one out in silence if its download fails
 * or Node is too old for it.
 * @param {Locked} locked
 */
function isNeeded({ optional, os, cpu, libc }) {
  if (!optional) return true;
  if (!os?.includes(process.platform) || !cpu?.includes(process.arch)) return false;
  return !libc || libc.includes(JSON.stringify(process.report.getReport()).includes("glibcVersion") ? "glibc" : "musl");
}

function isInstalled() {
  /** @type {Record<string, Locked>} */
  const packages = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
  // npm writes this file last.
  if (!existsSync("node_modules/.package-lock.json")) return false;
  return Object.entries(packages).every(
    ([folder, locked]) => !folder || !isNeeded(locked) || versionIn(folder) === locked.version,
  );
}

export function installPackages() {
  if (isInstalled()) return;
  console.error("Installing npm packages...");
  // npm passes its own flags on to the scripts that it runs, so those that would spoil this install are turned off.
  const inherited = "--no-global --location=project --include=dev --include=optional --no-dry-run";
  const command = `npm ci --ignore-scripts ${inherited} --no-audit --no-fund`;
  if (spawnSync(command, { shell: true, stdio: [0, 2, 2] }).status === 0) return;
  console.error("The npm packages could not be installed. Fix what npm reports above, then run this again.");
  process.exit(1);
}
