import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findChromium } from "../../wasm/toolchain/browsers.ts";
import { launch } from "./playground.ts";

export { PHONE } from "./playground.ts";

/** Call once at the top of a test file. A test fails if its pages throw, or ask another host for anything. */
export function useBrowser() {
  const browser = {};
  beforeAll(async () => {
    Object.assign(browser, await launch([], await findChromium("shell")));
  });
  afterEach(async () => expect(await browser.closeTabs()).toEqual([]));
  afterAll(() => browser.close?.());
  return browser;
}
