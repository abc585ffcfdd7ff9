/** Finds or installs the browsers that tests and the benchmark drive. */
import { existsSync } from "node:fs";
import { aptRemedy, fromApt } from "./apt.ts";
import { CONDA_REMEDY, fromConda } from "./conda.ts";
import { findOnPath, runPackage, TaskError } from "./programs.ts";
import { askFor, firstThatWorks, type Way } from "./ways.ts";

const FONTS = "fonts-dejavu-core";

function fromSetting(name: string): string | undefined {
  const setting = process.env[name];
  if (!setting) return undefined;
  const program = existsSync(setting) ? setting : findOnPath(setting);
  if (!program) throw new TaskError(`${name} is "${setting}", but there is no such program.`);
  return program;
}

async function fromPlaywright(): Promise<string> {
  const { chromium } = await import("playwright-core");
  if (!existsSync(chromium.executablePath())) await runPackage("playwright-core", ["install", "chromium"]);
  return chromium.executablePath();
}

/** The headless shell is the same engine without the browser's own windows, and opens a page with far less work. */
export async function findChromium(preferred: "browser" | "shell" = "browser"): Promise<string> {
  const shell = "chromium-headless-shell";
  const whole = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const names = preferred === "shell" ? [shell, ...whole] : [...whole, shell];
  const onPath = () => findOnPath(...names);
  const installed = names.slice(0, 2).map((name) => fromApt([name, FONTS], onPath));
  return (
    fromSetting("GRIDLIGHT_BROWSER") ??
    (await firstThatWorks(onPath, ...installed, fromPlaywright)) ??
    askFor("Chromium", aptRemedy(names[0], FONTS), "set GRIDLIGHT_BROWSER to the program of Chromium or Chrome")
  );
}

/** Without such a program some tests are skipped, which CI does not allow. */
async function optional(name: string, remedies: string[], ...ways: Way<string>[]): Promise<string | undefined> {
  const found = await firstThatWorks(...ways);
  if (found) return found;
  if (process.env.CI) askFor(name, ...remedies);
  console.error(`The tests that need ${name} will be skipped. To run them, ${remedies.join("; or ")}.`);
  return undefined;
}

async function findPackaged(name: string, setting: string, programs: string[], packages: string[]) {
  const onPath = () => findOnPath(...programs);
  const remedies = [aptRemedy(...packages), `set ${setting} to its program`];
  return fromSetting(setting) ?? optional(name, remedies, onPath, fromApt([...packages, FONTS], onPath));
}

function findGeckodriver(): Promise<string | undefined> {
  const installed = fromConda("geckodriver", "geckodriver");
  return optional(
    "Firefox's geckodriver",
    [CONDA_REMEDY, "put it on PATH"],
    () => findOnPath("geckodriver"),
    installed,
  );
}

/** Not a browser, but like one a host of figures. */
export async function findHugo() {
  const remedies = [CONDA_REMEDY, "put it on PATH"];
  return { GRIDLIGHT_HUGO: await optional("Hugo", remedies, () => findOnPath("hugo"), fromConda("hugo", "hugo")) };
}

/** WebKit has no headless mode. */
function findXvfb(): Promise<string | undefined> {
  const onPath = () => findOnPath("Xvfb");
  return optional("Xvfb, for WebKit", [aptRemedy("xvfb")], onPath, fromApt(["xvfb"], onPath));
}

/** Firefox and WebKit, as the settings that the tests read. */
export async function findOtherBrowsers() {
  const firefox = await findPackaged("Firefox", "GRIDLIGHT_FIREFOX", ["firefox-esr", "firefox"], ["firefox-esr"]);
  const webkit = await findPackaged("WebKit", "GRIDLIGHT_WEBKIT", ["WebKitWebDriver"], ["webkit2gtk-driver", "xvfb"]);
  return {
    GRIDLIGHT_FIREFOX: firefox,
    GRIDLIGHT_GECKODRIVER: firefox && (await findGeckodriver()),
    GRIDLIGHT_WEBKIT: webkit && (await findXvfb()) && webkit,
  };
}
