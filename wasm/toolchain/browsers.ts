/** Finds or installs the browsers that tests and the benchmark drive. */
import { existsSync } from "node:fs";
import { findOnPath, run, runPackage, TaskError } from "./programs.ts";

const canUseApt = (): boolean => process.getuid?.() === 0 && findOnPath("apt-get") !== undefined;

async function installWithApt(name: string): Promise<void> {
  console.error(`Installing ${name} with apt-get...`);
  const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
  await run("apt-get", ["update"], options);
  await run("apt-get", ["install", "-y", "--no-install-recommends", name, "fonts-dejavu-core"], options);
}

function fromSetting(name: string): string | undefined {
  const setting = process.env[name];
  if (!setting) return undefined;
  const program = existsSync(setting) ? setting : findOnPath(setting);
  if (!program) throw new TaskError(`${name} is "${setting}", but there is no such program.`);
  return program;
}

export async function findChromium(): Promise<string> {
  const onPath = () => findOnPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  const found = fromSetting("GRIDLIGHT_BROWSER") ?? onPath();
  if (found) return found;
  if (canUseApt()) {
    await installWithApt("chromium");
    const installed = onPath();
    if (installed) return installed;
  }
  const { chromium } = await import("playwright-core");
  if (!existsSync(chromium.executablePath())) await runPackage("playwright-core", ["install", "chromium"]);
  return chromium.executablePath();
}

/** Undefined where Firefox is absent and cannot be installed; its tests are then reported as skipped. */
export async function findFirefox(): Promise<string | undefined> {
  const onPath = () => findOnPath("firefox-esr", "firefox");
  const found = fromSetting("GRIDLIGHT_FIREFOX") ?? onPath();
  if (found || !canUseApt()) return found;
  await installWithApt("firefox-esr");
  return onPath();
}
