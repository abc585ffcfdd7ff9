/** Peers and reporting for the files in suites/. */
import { execSync } from "node:child_process";

export { inTurns, median, time } from "./timing.ts";

/**
 * A peer that is not an npm package is a command, named in GRIDLIGHT_PEER_<NAME>. It is given the suite's arguments and
 * prints one line of JSON, last, with at least `ms`, its own warm timing. Undefined if no command was named.
 */
export function runPeer(name, args) {
  const command = process.env[`GRIDLIGHT_PEER_${name}`];
  if (!command) return undefined;
  const quoted = args.map((arg) => `'${String(arg).replaceAll("'", "'\\''")}'`);
  const output = execSync([command, ...quoted].join(" "), { encoding: "utf8", maxBuffer: 1 << 28 });
  return JSON.parse(output.trim().split("\n").at(-1));
}

function duration(ms) {
  const [value, unit] = ms < 1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${value.toPrecision(3)} ${unit}`;
}

/** The peers' times so far in this run, so that the same work in a browser can be set beside them. */
export const peerTimes = [];

/** One row. `peerMs` is undefined where the peer was not given; `note` holds any other figure. */
export function report({ work, ms, peer, peerMs, note }) {
  if (peerMs !== undefined) peerTimes.push({ work, peer, peerMs });
  const ratio = peerMs >= ms ? `${(peerMs / ms).toFixed(2)}× faster` : `${(ms / peerMs).toFixed(2)}× slower`;
  const against = peerMs === undefined ? `${peer}: not given` : `${peer} ${duration(peerMs)}, ${ratio}`;
  const ours = ms === undefined ? "" : duration(ms);
  console.log(
    [work.padEnd(56), ours.padStart(9), peer && against, note].filter((part) => part !== undefined).join("  "),
  );
}
