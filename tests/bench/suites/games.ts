/** What games ask: four-way maps, terrain, fields and changing maps; and the first three at ten times the area. */
import { dataText, hasData } from "../../support/data.ts";
import { gridlight } from "../../support/gridlight.ts";
import { report } from "../harness.ts";
import { COUNT, MAP_NAMES, movingAi } from "../moving-ai.ts";
import { readChanging } from "../races/changing.ts";
import { dijkstraOn } from "../races/dijkstra.ts";
import { races } from "../races/index.ts";

/** Each race's name, and what it is given. */
export function entries() {
  const maps = MAP_NAMES.map(movingAi);
  const files = ["scen", "patch"].map((extension) => dataText(`changing/dao_arena2.${extension}`));
  return [
    ...["bare", "terrain", "fields"].flatMap((race) => maps.map((map) => [race, map])),
    ["changing", readChanging(...files)],
  ];
}

export function reportRows(rows) {
  for (const { times, ...row } of rows) report({ ...row, ms: times[0], peerMs: times[1] });
}

export function cave(side) {
  const { text } = gridlight.generate("path", { generator: "caves", width: side, height: side, density: 0.42 });
  const symbols = text.replace(/^;.*|\n/gm, "");
  const grid = { width: side, height: side, cells: [...symbols].map((symbol) => +(symbol === "#")) };
  const pointOf = (cell) => [cell % side, Math.floor(cell / side)];
  const distances = dijkstraOn(grid)(pointOf(symbols.indexOf("S")));
  const joined = [...distances.keys()].filter((cell) => distances[cell] < Infinity);
  const spread = (i) => pointOf(joined[Math.floor(((i * 0.618034) % 1) * joined.length)]);
  const pairs = Array.from({ length: COUNT }, (_, i) => [spread(i), spread(i * i + 7)]);
  return { name: `cave ${side}²`, grid, pairs };
}

export default function () {
  if (hasData) for (const [race, work] of entries()) reportRows(races[race](gridlight, work));
  for (const work of [256, 810].map(cave)) {
    for (const race of ["bare", "terrain", "fields"]) reportRows(races[race](gridlight, work));
  }
}
