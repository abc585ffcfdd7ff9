/** Plain solvers for puzzles of one's own, which share nothing with the core. */
import { parsePuzzle } from "../../wasm/api/kinds/puzzle-text.ts";
import { EXAMPLES, STARTING_PUZZLES } from "../../web/kinds/puzzle/examples.ts";

/** The function `puzzle` that a source defines. */
export const puzzleIn = (source) => new Function(`${source}\nreturn puzzle;`)();

export function exampleOf(title) {
  const python = { title: "Python", source: STARTING_PUZZLES.python, options: {} };
  const example = [...EXAMPLES, python].find((each) => each.title.startsWith(title));
  return { ...example, text: example.source, ...parsePuzzle(example.source) };
}

/** As people write it: a binary heap, and a Map whose keys are the states, joined. Null if there is no path. */
export function plainDijkstra({ start, successors, isGoal }) {
  const keyOf = typeof start === "string" ? (state) => state : (state) => state.join();
  const [best, heap] = [new Map([[keyOf(start), 0]]), [{ cost: 0, state: start, key: keyOf(start) }]];
  while (heap.length > 0) {
    const [{ cost, state, key }, last] = [heap[0], heap.pop()];
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].cost < heap[child].cost) child++;
      if (last.cost <= heap[child].cost) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
    if (cost > best.get(key)) continue;
    if (isGoal(state)) return cost;
    for (const [next, step] of successors(state)) {
      const entry = { cost: cost + step, state: next, key: keyOf(next) };
      if (entry.cost >= (best.get(entry.key) ?? Infinity)) continue;
      best.set(entry.key, entry.cost);
      for (at = heap.length; at > 0 && entry.cost < heap[(at - 1) >> 1].cost; at = (at - 1) >> 1)
        heap[at] = heap[(at - 1) >> 1];
      heap[at] = entry;
    }
  }
  return null;
}

const [ACROSS, DOWN] = [
  [1, 0, -1, 0],
  [0, 1, 0, -1],
];
const WAYS = [0, 1, 2, 3];

function find(rows, symbol) {
  const y = rows.findIndex((row) => row.includes(symbol));
  return [rows[y].indexOf(symbol), y];
}

/** Each move is the next board. */
const onBoards = (rows, moves, isGoal) =>
  plainDijkstra({
    start: rows.join("/"),
    successors: (board) => moves(board.split("/").map((row) => [...row])).map((next) => [textOf(next), 1]),
    isGoal,
  });
const textOf = (cells) => cells.map((row) => row.join("")).join("/");

function changed(cells, ...changes) {
  const copy = cells.map((row) => [...row]);
  for (const [x, y, symbol] of changes) copy[y][x] = symbol;
  return copy;
}

/** The walker eats what it steps on, so the board is the state. */
function eating(rows, walker, mayEnter, isGoal) {
  const moves = (cells) => {
    const [x, y] = find(cells, walker);
    return WAYS.map((way) => [x + ACROSS[way], y + DOWN[way]])
      .filter(([a, b]) => (cells[b]?.[a] ?? "#") !== "#" && mayEnter(cells[b][a], textOf(cells)))
      .map(([a, b]) => changed(cells, [x, y, "."], [a, b, walker]));
  };
  return onBoards(rows, moves, isGoal);
}

const maze = (rows) => eating(rows, "S", Boolean, (board) => !board.includes("G"));

/** By the start of an example's title: its answer, from its rows, by a model other than that of its rules. */
export const SEPARATE_SOLVERS = {
  Keys: (rows) =>
    eating(
      rows,
      "@",
      (symbol, board) => !/[A-Z]/.test(symbol) || !board.includes(symbol.toLowerCase()),
      (board) => !/[a-z]/.test(board),
    ),
  // Downhill, from the top.
  Heights(rows) {
    const level = ([x, y]) => "abcdefghijklmnopqrstuvwxyz".indexOf(rows[y][x].replace("S", "a").replace("E", "z"));
    const successors = ([x, y]) =>
      WAYS.map((way) => [x + ACROSS[way], y + DOWN[way]])
        .filter(([a, b]) => rows[b]?.[a] && level([x, y]) - level([a, b]) <= 1)
        .map((cell) => [cell, 1]);
    return plainDijkstra({ start: find(rows, "E"), successors, isGoal: ([x, y]) => rows[y][x] === "S" });
  },
  // A move is a whole run, across the axis of the last.
  Run(rows) {
    function* successors([x, y, axis]) {
      for (const way of WAYS.filter((each) => each % 2 !== axis)) {
        for (let [far, cost] = [1, 0]; far <= 3 && rows[y + far * DOWN[way]]?.[x + far * ACROSS[way]]; far++) {
          const [a, b] = [x + far * ACROSS[way], y + far * DOWN[way]];
          cost += Number(rows[b][a]);
          yield [[a, b, way % 2], cost];
        }
      }
    }
    const isGoal = ([x, y]) => y === rows.length - 1 && x === rows[0].length - 1;
    return plainDijkstra({ start: [0, 0, 2], successors, isGoal });
  },
  Visit: (rows) => eating(rows, "S", Boolean, (board) => !board.includes("*")),
  // A turn is paid for with the step that follows it.
  Turns(rows) {
    const successors = ([x, y, heading]) =>
      WAYS.filter((way) => rows[y + DOWN[way]][x + ACROSS[way]] !== "#").map((way) => [
        [x + ACROSS[way], y + DOWN[way], way],
        [1, 11, 21, 11][Math.abs(way - heading)],
      ]);
    return plainDijkstra({ start: [...find(rows, "S"), 0], successors, isGoal: ([x, y]) => rows[y][x] === "E" });
  },
  // A slide is paid for at its start, and goes on for nothing; 4 is at rest.
  Ice(rows) {
    const successors = ([x, y, way]) => {
      if (way === 4) return WAYS.map((each) => [[x, y, each], 1]);
      const [a, b] = [x + ACROSS[way], y + DOWN[way]];
      return [[(rows[b]?.[a] ?? "#") === "#" ? [x, y, 4] : [a, b, way], 0]];
    };
    const isGoal = ([x, y, way]) => way === 4 && rows[y][x] === "G";
    return plainDijkstra({ start: [...find(rows, "S"), 4], successors, isGoal });
  },
  "The 8"(rows) {
    const successors = (tiles) => {
      const gap = tiles.indexOf(0);
      return [gap - 3, gap + 3, gap % 3 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]
        .filter((from) => from >= 0 && from < 9)
        .map((from) => [tiles.with(gap, tiles[from]).with(from, 0), 1]);
    };
    const start = [...rows.join("").replace(".", "0")].map(Number);
    return plainDijkstra({ start, successors, isGoal: (tiles) => tiles.join("") === "123456780" });
  },
  Rush(rows) {
    function moves(cells) {
      const all = cells.flatMap((row, y) => row.map((car, x) => [x, y, car]));
      const names = [...new Set(textOf(cells).match(/[A-Z]/g))];
      const cars = names.map((car) => [car, all.filter((cell) => cell[2] === car)]);
      return cars.flatMap(([car, own]) =>
        WAYS.filter((way) => (way % 2 === 0) === (own[0][1] === own[1][1])).flatMap((way) => {
          const [lifted, slid] = [changed(cells, ...own.map(([x, y]) => [x, y, "."])), []];
          for (let far = 1; ; far++) {
            const placed = own.map(([x, y]) => [x + far * ACROSS[way], y + far * DOWN[way], car]);
            if (placed.some(([x, y]) => lifted[y]?.[x] !== ".")) return slid;
            slid.push(changed(lifted, ...placed));
          }
        }),
      );
    }
    return onBoards(rows, moves, (board) => board.includes("A/"));
  },
  Sokoban(rows) {
    const moves = (cells) => {
      const [x, y] = find(cells, "@");
      return WAYS.flatMap((way) => {
        const [[a, b], [c, d]] = [1, 2].map((far) => [x + far * ACROSS[way], y + far * DOWN[way]]);
        if (cells[b][a] === " ") return [changed(cells, [x, y, " "], [a, b, "@"])];
        return cells[b][a] === "$" && cells[d][c] === " "
          ? [changed(cells, [x, y, " "], [a, b, "@"], [c, d, "$"])]
          : [];
      });
    };
    const isGoal = (board) => [...rows.join("/")].every((symbol, i) => symbol !== "." || board[i] === "$");
    return onBoards(
      rows.map((row) => row.replaceAll(".", " ")),
      moves,
      isGoal,
    );
  },
  "A plain maze": maze,
};
