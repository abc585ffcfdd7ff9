/** Square grids of any side in the forms that are slowest to read, each with the plainest JavaScript that parses it. */

const gridOf = (side, cellOf) => {
  let state = 1;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => cellOf(next(), x, y)));
};

export const LARGE_FORMS = {
  "a Python literal": {
    write: (side) =>
      `grid = [\n${gridOf(side, (random) => Number(random < 0.3))
        .map((row) => `    [${row.join(", ")}],\n`)
        .join("")}]\n`,
    options: { wallValue: 1 },
    parse: (text) => JSON.parse(text.slice(text.indexOf("[")).replace(/,\s*\]\s*$/, "]")),
  },
  emoji: {
    write: (side) =>
      gridOf(side, (random) => (random < 0.3 ? "⬛" : "⬜"))
        .map((row) => row.join(""))
        .join("\n"),
    parse: (text) => text.split("\n").map((line) => Array.from(line, (symbol) => Number(symbol === "⬛"))),
  },
  "a CSV of decimals": {
    write: (side) => gridOf(side, (random) => (1 + 9 * random).toFixed(3)).join("\n"),
    parse: (text) => text.split("\n").map((line) => line.split(",").map(Number)),
  },
  "JSON objects": {
    write: (side) => JSON.stringify(gridOf(side, (random, x, y) => ({ x, y, wall: random < 0.3 }))),
    parse: (text) => JSON.parse(text).map((row) => row.map(({ wall }) => Number(wall))),
  },
};
