/** What each script for embedding does when it loads. */
import type { KindView } from "../contract/kind.ts";
import { defineElement, GridLight } from "../element/grid-light.ts";
import { type Installation, install } from "../player/installed.ts";
import { Solver } from "../solver/client.ts";
import { connect } from "../solver/connection.ts";

/** Replaced when bundled: a script ships both inside the site and beside it. */
declare const PLAYGROUND_FROM_SCRIPT: string;

export function start(kinds: KindView[], OwnRun?: Installation["OwnRun"]): void {
  const address = (document.currentScript as HTMLScriptElement | null)?.src;
  if (address && /^(https?|file):/.test(address)) GridLight.playground = new URL(PLAYGROUND_FROM_SCRIPT, address).href;
  install({ kinds, solver: new Solver(connect), OwnRun });
  defineElement();
}
