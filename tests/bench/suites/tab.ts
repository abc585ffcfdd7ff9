/** The main rows of the other suites, in a Chromium tab. Each is set beside the peers that those suites timed in this run. */
import assert from "node:assert/strict";
import { matchesScenario } from "../../../dist/index.js";
import { answerRows, dataText, hasData } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { launch } from "../../support/playground.ts";
import { freshRaces } from "../bundled-races.ts";
import { peerTimes, report } from "../harness.ts";
import { MAP_NAMES, movingAi } from "../moving-ai.ts";
import { entries, reportRows } from "./games.ts";
import { ruleEntries } from "./rules.ts";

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

function row(work, ms, note) {
  const peers = peerTimes.filter((each) => each.work === work);
  for (const { peer, peerMs } of peers.length ? peers : [{}]) report({ work, ms, peer, peerMs, note });
}

async function paths(page, { name, text, pairs, lengths }) {
  const rows = await page.evaluate(
    (given) => {
      const map = window.gridlight.openMap(given.text, { algorithm: "jps+" });
      const queries = Int32Array.from(given.pairs.flat(2));
      const made = { "jps+, findPath": timed(() => given.pairs.map((pair) => map.findPath(...pair).answer)) };
      made["jps+bb, preparation"] = { whole: map.run("prepare", { algorithm: "jps+bb" }).stats.timeMs };
      for (const algorithm of ["jps+", "jps+alt", "astar", "jps+bb"])
        made[`${algorithm}, findPaths`] = timed(() => map.findPaths(queries, { algorithm, everyCell: false }).costs);
      map.dispose();
      return made;
    },
    { text, pairs },
  );
  const share = rows["jps+, findPath"].ms / rows["jps+, findPaths"].ms;
  rows["jps+, findPath"].note = `${share.toFixed(2)} of the batch's time`;
  for (const [label, { ms, value, whole, note }] of Object.entries(rows)) {
    if (!whole) assert.ok(lengths.every((length, i) => matchesScenario(value[i], length)));
    row(`${name}, ${label}`, whole ?? ms / pairs.length, note);
  }
}

/** Here the peers run in the tab too. */
async function games(page, address) {
  const run = async (module, list) => {
    for (const [race, work] of list) {
      reportRows(await page.evaluate(`${freshRaces()}.${race}(window.${module}, ${JSON.stringify(work)})`));
    }
  };
  await run("gridlight", [...entries(), ...ruleEntries()]);
  console.log("gridlight/path");
  await page.evaluate(`import("${address}path.js").then(async ({ load }) => void (window.forGames = await load()))`);
  await run("forGames", ruleEntries());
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
  const [counted, labelled] = await page.evaluate((given) => {
    const symbols = new TextEncoder().encode(window.gridlight.generate("regions", given).text.replace(/^;.*|\n/gm, ""));
    const cells = symbols.map((symbol) => +(symbol === 35));
    const labels = new Int32Array(cells.length);
    const solve = (asked) => () => {
      const map = window.gridlight.openMap({ width: given.width, height: given.height, cells });
      const { answer } = map.regions(asked);
      map.dispose();
      return answer;
    };
    const runs = [timed(solve({})), timed(solve({ labels: true, into: { labels } }))];
    return [runs[0], { ...runs[1], value: new Set(labels.filter((_, cell) => cells[cell] === 0)).size }];
  }, options);
  const { answer } = gridlight.solve(gridlight.generate("regions", options).text, { algorithm: "flood-fill" });
  assert.deepEqual([counted.value, labelled.value], [answer, answer]);
  row(work, counted.ms);
  row(`${work}, with labels into a buffer`, labelled.ms);
}

export default async function () {
  if (!hasData) return;
  const browser = await launch();
  try {
    const { page } = await browser.visit(browser.server.add("<!doctype html>"));
    await page.evaluate(`(${prepare})("${browser.server.dist}index.js")`);
    for (const name of MAP_NAMES) await paths(page, movingAi(name));
    await games(page, browser.server.dist);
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
