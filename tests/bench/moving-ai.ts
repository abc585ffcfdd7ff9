/** The four Moving AI maps on which paths are timed, each with 100 evenly spaced scenarios. */
import { dataText } from "../support/data.ts";
import { gridlight } from "../support/gridlight.ts";

export const MAP_NAMES = ["den520d", "brc202d", "Berlin_0_256", "Aftershock"];
export const COUNT = 100;

/** `lengths` are those with diagonals; `grid` is what openMap takes. */
export function movingAi(name) {
  const file = `movingai/${name}.map`;
  const text = dataText(file);
  const { queries, lengths } = gridlight.run("scenario", text, { scenario: dataText(`${file}.scen`) });
  const chosen = Array.from({ length: COUNT }, (_, i) => Math.floor((i * lengths.length) / COUNT));
  const cell = (index) => [queries[2 * index], queries[2 * index + 1]];
  const rows = text.trim().split(/\r?\n/).slice(4);
  const cells = [...rows.join("")].map((symbol) => (".GS".includes(symbol) ? 0 : 1));
  return {
    name,
    file,
    text,
    grid: { width: rows[0].length, height: rows.length, cells },
    pairs: chosen.map((i) => [cell(2 * i), cell(2 * i + 1)]),
    lengths: chosen.map((i) => lengths[i]),
  };
}
