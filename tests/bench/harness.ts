/** Timing and reporting for the files in suites/. */
import { execSync } from "node:child_process";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median milliseconds of one call, warm. Calls are repeated for about `seconds`, and at least three times. */
export function time(action, seconds = 0.5) {
  const sample = (duration, least) => {
    const times = [];
    for (const end = performance.now() + duration * 1000; times.length < least || performance.now() < end; ) {
      const began = performance.now();
      action();
      times.push(performance.now() - began);
    }
    return times;
  };
  sample(seconds / 2, 1);
  return median(sample(seconds, 3));
}

/**
 * A shared machine's speed drifts from second to second, so rivals take turns, and each keeps its best round. A rival
 * gives its milliseconds, or undefined if it is absent.
 */
export function inTurns(rivals, rounds = 5) {
  const all = Array.from({ length: rounds }, () => rivals.map((rival) => rival()));
  return rivals.map((_, index) =>
    all[0][index] === undefined ? undefined : Math.min(...all.map((times) => times[index])),
  );
}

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
