/** Pages that hold figures, and what a reader sees of them. */
import { expect } from "vitest";
import { cli, rows } from "./gridlight.ts";

export const ROOM = rows("S..#..../...#..G./......../..##....");
export const HEAD = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
/** Scripts may come from the page's own host, but no WebAssembly may run. */
export const NO_WEBASSEMBLY = { "content-security-policy": "script-src 'self'" };

export const post = (browser, body, script = "player.js") =>
  `${HEAD}<script defer src="${browser.server.dist}${script}"></script><body style="max-width:680px;margin:auto">${body}`;

export function tagOf(text, ...flags) {
  const { status, stdout, stderr } = cli(["figure", "-", "--tag", ...flags], text);
  expect([status, stderr]).toEqual([0, ""]);
  return stdout;
}

/** The figure is live, has nothing to complain of, and its timeline moves. */
export async function expectPlaying(element) {
  await expect.poll(() => element.evaluate((each) => each.playing && each.step > 0)).toBe(true);
  expect(await element.locator('[role="alert"]:visible').allInnerTexts()).toEqual([]);
}
