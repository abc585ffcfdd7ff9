/** A game's everyday questions through each of the two entries, also at ten times the area; and a walk in fog. */
import { load } from "../../../dist/path.js";
import { gridlight } from "../../support/gridlight.ts";
import { report, time } from "../harness.ts";
import { ranges, sight, units } from "../races/everyday.ts";
import { cave, reportRows } from "./games.ts";

function fog({ name, grid, pairs }) {
  const map = gridlight.openMap(grid, { sight: 5 });
  const [start, goal] = pairs.toSorted((a, b) => Math.abs(b[0][0] - b[1][0]) - Math.abs(a[0][0] - a[1][0]))[0];
  const walk = (algorithm) => map.findPath(start, goal, { algorithm });
  const [repaired, afresh] = ["dstar-lite", "astar"].map(walk);
  if (repaired.status !== "solved" || afresh.status !== "solved") throw new Error("The walker did not arrive");
  const [ms, peerMs] = ["dstar-lite", "astar"].map((algorithm) => time(() => walk(algorithm), 0.1));
  const note = `${repaired.stats.replans} replans; ${repaired.stats.expanded} expansions against ${afresh.stats.expanded}`;
  report({ work: `${name}, a walk with sight 5, dstar-lite`, ms, peer: "our astar", peerMs, note });
  map.dispose();
}

export default async function () {
  const [small, large] = [256, 810].map(cave);
  for (const [entry, module] of Object.entries({ gridlight, "gridlight/path": await load() })) {
    console.log(entry);
    for (const race of [sight, units, ranges]) reportRows(await race(module, small));
  }
  console.log("gridlight, at ten times the area");
  for (const race of [sight, ranges]) reportRows(race(gridlight, large));
  for (const work of [small, large]) fog(work);
}
