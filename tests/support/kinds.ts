/** For the browser tests that every kind must pass: a small puzzle, a spot to click with the first tool, and a textbook algorithm. */
import { gridlight, rows } from "./gridlight.ts";

export const KINDS = [
  {
    kind: "path",
    text: rows("S.....#../..##..#../...#...../...#.##../.....#..G"),
    algorithm: "astar",
    other: "bfs",
    spot: [1, 3],
  },
  {
    kind: "blizzard",
    text: rows("#.#####/#>..<.#/#.v..^#/#..>..#/#.....#/#####.#"),
    algorithm: "astar",
    other: "bitset",
    spot: [2, 4],
  },
  { kind: "slide", text: rows("F..o./M..../...../..#.."), algorithm: "bfs", other: "astar", spot: [3.45, 2] },
  {
    kind: "regions",
    text: rows("..#.../..#.#./....#./###.#."),
    algorithm: "union-find",
    other: "flood-fill",
    spot: [1, 1],
  },
  { kind: "cephalopod", text: rows("3/0 6 0/2 0 2/6 5 6"), algorithm: "layers", other: "memo-dfs", spot: [0, 0] },
  {
    kind: "agents",
    text: rows("; agent: 0,1>4,1/; agent: 4,1>0,1/.#.../...../...#."),
    algorithm: "cbs",
    other: "lns",
    spot: [2, 2],
  },
].map((each) => ({
  ...each,
  answer: gridlight.solve(each.text).answer,
  /** The puzzle in its first view, at the end of the run. */
  link: (view = {}) => gridlight.link(each.text, { algorithm: each.algorithm }, { step: 1, stepCount: 1, ...view }),
}));

/** Turns to the view that shows the algorithm at work. */
export async function showSearch(tab) {
  const label = await tab.element.evaluate(
    ({ stage }) => !stage.view.showsSearch && stage.views.find((view) => view.showsSearch).label,
  );
  if (label) await tab.view(label);
}
