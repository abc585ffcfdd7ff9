// Entry point of every npm script. It is JavaScript because it must run before any package is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Gridlight needs Node 20 or later; this is ${process.version}.`);
  process.exit(2);
}

function installPackages() {
  const stampFile = "node_modules/.gridlight-lock";
  const stamp = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  // `prepare` is run by an installation that has just filled node_modules itself.
  const justInstalled = process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/tsx");
  if (!justInstalled) {
    console.error("Installing npm packages...");
    const install = spawnSync("npm ci --ignore-scripts --include=dev --no-dry-run", { shell: true, stdio: [0, 2, 2] });
    if (install.status !== 0) process.exit(install.status ?? 1);
  }
  writeFileSync(stampFile, stamp);
}

installPackages();
const { register } = await import("tsx/esm/api");
register();
const { runTask } = await import("./tasks.ts");
await runTask(process.argv[2], process.argv.slice(3));
