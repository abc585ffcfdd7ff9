/** What each script for embedding does when it loads. */

import { defineElement, GridLight } from "../element/grid-light.ts";
import { Home } from "../element/home.ts";
import { type Installation, install } from "../player/installed.ts";

/** Replaced when bundled: a script ships both inside the site and beside it. */
declare const PLAYGROUND_FROM_SCRIPT: string;

/** Call it while the script runs for the first time. */
export function define(installation: Installation): void {
  const address = (document.currentScript as HTMLScriptElement | null)?.src;
  if (address && /^(https?|file):/.test(address)) GridLight.home = new Home(new URL(PLAYGROUND_FROM_SCRIPT, address));
  install(installation);
  defineElement();
}
