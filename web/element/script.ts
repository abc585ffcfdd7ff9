/** The entry point of gridlight.js. */
import { defineElement, GridLight } from "./grid-light.ts";

/** Replaced when bundled: the script ships both inside the site and beside it. */
declare const PLAYGROUND_FROM_SCRIPT: string;

const address = (document.currentScript as HTMLScriptElement | null)?.src;
if (address && /^(https?|file):/.test(address)) GridLight.playground = new URL(PLAYGROUND_FROM_SCRIPT, address).href;
defineElement();
