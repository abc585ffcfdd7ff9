/** The main rows of the other suites, in a Chromium tab. Each is set beside the peers that those suites timed in this run. */
import assert from "node:assert/strict";
import { matchesScenario } from "../../../dist/index.js";
import { answerRows, dataText, hasData } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { launch } from "../../support/playground.ts";
import { peerTimes, report } from "../harness.ts";

/** In the page. Its clock is coarse, so a figure is the mean of a batch of calls: the best of ten. */
async function prepare(address) {
  window.gridlight = await (await import(address)).load();
  window.timed = (action, seconds = 0.1) => {
    const batch = () => {
      const began = performance.now();
      let [calls, value] = [0, undefined];
      for (; calls === 0 || performance.now() - began < seconds * 1000; calls++) value = action();
      return { ms: (performance.now() - began) / calls, value };
    };
    if (seconds === 0) return batch();
    return Array.from({ length: 10 }, batch).sort((a, b) => a.ms - b.ms)[0];
  };
}

function row(work, ms) {
  const peers = peerTimes.filter((each) => each.work === work);
  for (const { peer, peerMs } of peers.length ? peers : [{}]) report({ work, ms, peer, peerMs });
}

async function paths(page, name) {
  const [text, scenario] = [dataText(`movingai/${name}.map`), dataText(`movingai/${name}.map.scen`)];
  const all = gridlight.run("scenario", text, { scenario });
  const chosen = Array.from({ length: 100 }, (_, i) => Math.floor((i * all.lengths.length) / 100));
  const pairs = chosen.map((i) => [0, 2].map((at) => [...all.queries.subarray(4 * i + at, 4 * i + at + 2)]));
  const rows = await page.evaluate(
    (given) => {
      const map = window.gridlight.openMap(given.text);
      const queries = Int32Array.from(given.pairs.flat(2));
      const batch = (algorithm) => timed(() => map.findPaths(queries, { algorithm }).costs);
      const made = {
        "jps+, findPath": timed(() => given.pairs.map((pair) => map.findPath(...pair).answer)),
        "jps+, findPaths": batch("jps+"),
        "astar, findPaths": batch("astar"),
      };
      if (given.bounded) {
        made["jps+bb, preparation"] = { whole: map.run("prepare", { algorithm: "jps+bb" }).stats.timeMs };
        made["jps+bb, findPaths"] = batch("jps+bb");
      }
      map.dispose();
      return made;
    },
    { text, pairs, bounded: ["den520d", "Berlin_0_256"].includes(name) },
  );
  for (const [label, { ms, value, whole }] of Object.entries(rows)) {
    if (!whole) assert.ok(chosen.every((query, i) => matchesScenario(value[i], all.lengths[query])));
    row(`${name}, ${label}`, whole ?? ms / pairs.length);
  }
}

async function files(page, work, rows, seconds) {
  const { ms, value } = await page.evaluate(
    ([puzzles, length]) => timed(() => puzzles.map((each) => window.gridlight.solve(...each).answer), length),
    [rows.map(({ file, options }) => [dataText(file), options]), seconds],
  );
  assert.deepEqual(
    value,
    rows.map(({ answer }) => answer),
  );
  row(work, ms);
}

async function regions(page, work, recipe) {
  const options = { ...recipe, width: 2048, height: 2048 };
  const { ms, value } = await page.evaluate((given) => {
    const symbols = new TextEncoder().encode(window.gridlight.generate("regions", given).text.replace(/^;.*|\n/gm, ""));
    const cells = symbols.map((symbol) => +(symbol === 35));
    return timed(() => {
      const map = window.gridlight.openMap({ width: given.width, height: given.height, cells });
      const { answer } = map.regions();
      map.dispose();
      return answer;
    });
  }, options);
  assert.equal(value, gridlight.solve(gridlight.generate("regions", options).text, { algorithm: "flood-fill" }).answer);
  row(work, ms);
}

export default async function () {
  if (!hasData) return;
  const browser = await launch();
  try {
    const { page } = await browser.visit(browser.server.add("<!doctype html>"));
    await page.evaluate(`(${prepare})("${browser.server.dist}index.js")`);
    for (const name of ["den520d", "brc202d", "Berlin_0_256", "Aftershock"]) await paths(page, name);
    const threeLegs = (file) => answerRows(file).filter(({ flags }) => flags);
    await files(page, "bitset, 100×35", threeLegs(/^blizzard\/01/));
    await files(page, "bitset, 120×25", threeLegs(/^blizzard\/04/));
    await files(page, "the 25-move position, first solve", answerRows(/ricochet\/30/), 0);
    await files(page, "the 30 Ricochet positions", answerRows(/ricochet/), 0);
    await files(page, "the 25-move position", answerRows(/ricochet\/30/), 0);
    await regions(page, "2048² cave", { generator: "caves" });
    await regions(page, "2048² noise", { generator: "noise", density: 0.5 });
    await files(page, "the 12 official tests", answerRows(/^cephalopod\//));
  } finally {
    await browser.close();
  }
}
