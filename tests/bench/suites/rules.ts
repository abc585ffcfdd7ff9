/** The movement rules, any costs, edits between queries, Theta* and small maps, through each of the two entries. */
import { runInThisContext } from "node:vm";
import { load } from "../../../dist/path.js";
import { gridlight } from "../../support/gridlight.ts";
import { freshRaces } from "../bundled-races.ts";
import { variantsOf } from "../races/rules.ts";
import { cave, reportRows } from "./games.ts";

/** Open ground, with a wall down most of the middle that each query must go around. */
function longWall(side) {
  const cells = Array.from({ length: side * side }, (_, cell) => +(cell % side === side / 2 && cell >= side * 16));
  const pairs = [
    [
      [side / 8, side / 2],
      [side - side / 8, side / 2],
    ],
  ];
  return { name: `${side}² with a long wall`, grid: { width: side, height: side, cells }, pairs };
}

/** Each race's name, and what it is given. */
export function ruleEntries() {
  const work = cave(256);
  return [
    ...Object.keys(variantsOf(work)).map((variant) => ["rule", { ...work, variant }]),
    ["edits", work],
    ["theta", work],
    ["theta", longWall(512)],
    ["smallMap", { side: 20 }],
  ];
}

export default async function () {
  for (const [entry, module] of Object.entries({ gridlight, "gridlight/path": await load() })) {
    console.log(entry);
    for (const [race, work] of ruleEntries()) reportRows(await runInThisContext(freshRaces())[race](module, work));
  }
}
