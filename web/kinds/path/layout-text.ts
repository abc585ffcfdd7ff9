/** A changed layout, and its canonical text. tests/api/path-parity holds it to the core. */
import type { Point } from "../../../wasm/api/types.ts";
import { numberOf, type Size } from "../../canvas/cells.ts";
import { ARROWS, Edge, edgesOf, type Ground, groundAt, type Layout, SIDES } from "./layout.ts";

export function withGround(layout: Layout, cells: Point[], change: (old: Ground, index: number) => Ground): Layout {
  const [listed, buried, bySymbol] = [new Map(layout.listed), new Map(layout.buried), new Map<string, Point[]>()];
  const seen = new Set<number>();
  // Where a stroke crosses itself, its latest visit counts.
  for (let index = cells.length - 1; index >= 0; index--) {
    const [at, cell] = [cells[index], numberOf(layout.terrain, cells[index])];
    if (seen.has(cell)) continue;
    seen.add(cell);
    const { wall, cost, arrow } = change(groundAt(layout, at), index);
    const symbol = wall ? "#" : (ARROWS[arrow] ?? (/^[2-9]$/.test(String(cost)) ? String(cost) : "."));
    if (cost === 1 || symbol === String(cost)) listed.delete(cell);
    else listed.set(cell, cost);
    if (wall && arrow >= 0) buried.set(cell, arrow);
    else buried.delete(cell);
    if (!bySymbol.get(symbol)?.push(at)) bySymbol.set(symbol, [at]);
  }
  const terrain = [...bySymbol].reduce((sheet, [symbol, own]) => sheet.with(own, symbol), layout.terrain);
  return { ...layout, terrain, listed, buried };
}

function runsOf({ width }: Size, cells: number[]): string {
  const [sorted, words] = [Int32Array.from(cells).sort(), []] as [Int32Array, string[]];
  for (let begin = 0, end = 1; begin < sorted.length; begin = end++) {
    while (sorted[end] === sorted[end - 1] + 1 && sorted[end] % width > 0) end++;
    const x = sorted[begin] % width;
    words.push(`${x}${end - begin > 1 ? `-${x + end - begin - 1}` : ""},${Math.floor(sorted[begin] / width)}`);
  }
  return words.join(" ");
}

function ruleLines(layout: Layout): string[] {
  const { terrain, hex, fourWay, portals, listed, types, buried } = layout;
  const named = (name: string, values: Map<number, number>) =>
    [...new Set(values.values())].sort((a, b) => a - b).map((value) => `${name} ${value}`);
  const sided = ["wall", "one-way", "arrow"].flatMap((listing) => SIDES.map((side) => `${listing} ${side}`));
  const lines = new Map(
    [...named("cost", listed), ...sided, ...named("terrain", types)].map((name) => [name, [] as number[]]),
  );
  for (const [cell, cost] of listed) lines.get(`cost ${cost}`)?.push(cell);
  for (const [cell, type] of types) lines.get(`terrain ${type}`)?.push(cell);
  for (const [cell, side] of buried) lines.get(`arrow ${SIDES[side]}`)?.push(cell);
  for (const { at, side, edge } of edgesOf(layout))
    lines.get(`${edge === Edge.wall ? "wall" : "one-way"} ${SIDES[side]}`)?.push(numberOf(terrain, at));
  return [
    ["hex", hex],
    ["default diagonal", fourWay && "none"],
    ["portals", portals.map(({ from, to, cost }) => `${from}>${to}${cost === 1 ? "" : `=${cost}`}`).join(" ")],
    ...[...lines].map(([name, cells]) => [name, runsOf(terrain, cells)]),
  ].flatMap(([name, value]) => (value ? `; ${name}: ${value}` : []));
}

/** An endpoint is a letter where the letter hides nothing, and a comment elsewhere. */
export function textOf(layout: Layout): string {
  let sheet = layout.terrain;
  const put = (field: string, letter: string, cells: Point[]) => {
    const hidden = cells.filter((cell) => sheet.at(cell) !== ".");
    sheet = sheet.with(cells, (old) => (old === "." ? letter : old));
    if (hidden.length > 0) sheet = sheet.withHeader([...sheet.header, `; ${field}: ${hidden.join(" ")}`]);
  };
  put("start", "S", layout.start ? [layout.start] : []);
  put("goal", "G", layout.goals);
  return sheet.withHeader([...sheet.header, ...ruleLines(layout)]).text;
}
