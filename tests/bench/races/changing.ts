/** The dynamic track of the Grid-based Path Planning Competition: patches laid on a map between queries. */
import { checkCosts } from "./four-way.ts";

/** As rounds: the areas to set, and then the pairs to ask, with their lengths. */
export function readChanging(scenario, patchFile) {
  const patches = patchFile
    .split(/^patch \d+\s*$/m)
    .slice(1)
    .map((text) => text.trim().split(/\r?\n/).slice(3));
  const size = (name) => Number(new RegExp(`^${name} (\\d+)`, "m").exec(scenario)[1]);
  const rounds = [];
  for (const line of scenario.split(/\r?\n/).filter((each) => /^[PQ] /.test(each))) {
    const numbers = line.split(" ").slice(2).map(Number);
    if (rounds.length === 0 || (line[0] === "P" && rounds.at(-1).pairs.length > 0))
      rounds.push({ areas: [], pairs: [], lengths: [] });
    const round = rounds.at(-1);
    if (line[0] === "P") {
      const rows = patches[numbers[0]];
      const cells = [...rows.join("")].map((symbol) => (symbol === "." ? 0 : 1));
      round.areas.push({ x: numbers[1], y: numbers[2], width: rows[0].length, height: rows.length, cells });
    } else {
      round.pairs.push([numbers.slice(0, 2), numbers.slice(2, 4)]);
      round.lengths.push(numbers[4]);
    }
  }
  return { width: size("width"), height: size("height"), rounds };
}

function cellByCell(map, { x, y, width, cells }) {
  for (let i = 0; i < cells.length; i++)
    map.setCell([x + (i % width), y + Math.floor(i / width)], { wall: cells[i] !== 0 });
}

/** Milliseconds in all: of the edits, of the repair that the next query would do, and of the queries. */
function replay(gridlight, { width, height, rounds }, edit) {
  const map = gridlight.openMap({ width, height, cells: new Uint8Array(width * height) });
  map.run("prepare");
  const spent = [0, 0, 0];
  const timed = (part, action) => {
    const began = performance.now();
    const value = action();
    spent[part] += performance.now() - began;
    return value;
  };
  for (const { areas, pairs, lengths } of rounds) {
    timed(0, () => areas.map((area) => edit(map, area)));
    timed(1, () => map.findPath(pairs[0][0], pairs[0][0]));
    const costs = timed(2, () => pairs.map(([start, goal]) => map.findPath(start, goal).answer));
    checkCosts(costs, lengths, "Gridlight");
  }
  map.dispose();
  return spent;
}

export function changing(gridlight, work) {
  const edits = { setArea: (map, area) => map.setArea(area), setCell: cellByCell };
  return Object.entries(edits).map(([call, edit]) => {
    const runs = Array.from({ length: 15 }, () => replay(gridlight, work, edit)).slice(5);
    const [ms, repair, queries] = [0, 1, 2].map((part) => runs.reduce((sum, run) => sum + run[part], 0) / runs.length);
    const share = (time) => (time / queries).toFixed(2);
    const note = `${share(ms)} of the queries' ${queries.toFixed(1)} ms; the repair before them is ${share(repair)} more`;
    return { work: `a changing map, all edits by ${call}`, times: [ms], note };
  });
}
