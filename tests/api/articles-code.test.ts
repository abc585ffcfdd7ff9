/** Runs the listings of the articles, exactly as they are printed, and compares them with the solver. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nextBoards } from "../support/cephalopod-reference.mjs";
import { gridlight } from "../support/gridlight.ts";

/** The names that these listings of an article define. `given` has any that they use without defining. */
function load(article, ids, names, given = {}) {
  const page = readFileSync(`web/site/article-${article}.html`, "utf8");
  const code = ids
    .map((id) => new RegExp(`<pre class="listing" id="code-${id}".*?>(.*?)</pre>`, "s").exec(page)[1])
    .join("\n")
    .replaceAll("&lt;", "<")
    .replaceAll("&amp;", "&");
  return new Function(...Object.keys(given), `${code}\nreturn { ${names} };`)(...Object.values(given));
}

const grids = (symbols) =>
  fc.tuple(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: 9 })).chain(([width, height]) => {
    const row = fc.array(fc.constantFrom(...symbols), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  });
const textOf = (rows) => rows.map((row) => row.join("")).join("\n");
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe("shortest paths", () => {
  const maps = fc.tuple(grids("......##259"), fc.nat(), fc.nat()).map(([rows, a, b]) => {
    const [width, cells] = [rows[0].length, rows.flat()];
    cells[a % cells.length] = "S";
    cells[(a + 1 + (b % (cells.length - 1))) % cells.length] = "G";
    return textOf(rows.map((_, y) => cells.slice(y * width, (y + 1) * width)));
  });

  /** A later `search` replaces the one in the listing that has `pathTo`. */
  function program(id) {
    const printed = [];
    const given = { console: { log: (value) => printed.push(value) } };
    const ids = ["bfs", "heuristic", id, "support"];
    const { search, readMap, Queue, PriorityQueue } = load("path", ids, "search, readMap, Queue, PriorityQueue", given);
    let expanded = 0;
    for (const { prototype } of [Queue, PriorityQueue]) {
      const { take } = prototype;
      prototype.take = function () {
        expanded++;
        return take.call(this);
      };
    }
    const run = (text) => {
      expanded = 0;
      return { found: search(...readMap(text)), expanded };
    };
    return { run, printed };
  }

  test.each(["bfs", "dijkstra", "greedy", "astar"])("%s has the solver's path and expansions", (algorithm) => {
    const { run, printed } = program(algorithm);
    expect(printed.map((path) => path.map(({ symbol }) => symbol).join(""))).toEqual(["S...G"]);
    const agrees = (text) => {
      const { solution, stats } = gridlight.solve(text, { kind: "path", algorithm, diagonal: "none" });
      const { found, expanded } = run(text);
      expect(found?.map(({ x, y }) => [x, y])).toEqual(solution?.path);
      expect(expanded).toBe(stats.expanded);
    };
    fc.assert(fc.property(maps, agrees), { numRuns: 300 });
  });

  test.each(["flood", "parents"])("the listing %s reaches the cells that the solver does", (id) => {
    const { run } = program(id);
    const options = { kind: "path", algorithm: "bfs", diagonal: "none", goal: "none" };
    fc.assert(fc.property(maps, (text) => run(text).found.size === gridlight.solve(text, options).answer));
  });
});

test.each(seeds(12))("both of the blizzard's searches cross valley %i in the solver's time", (seed) => {
  const ids = ["clear", "successors", "bits"];
  const { isClear, successors, nextMinute } = load("blizzard", ids, "isClear, successors, nextMinute");
  const { text } = gridlight.generate("blizzard", { seed, width: 4 + 3 * seed, height: 3 + (seed % 4) });
  const rows = text.split("\n").filter((row) => row.startsWith("#"));
  const [entrance, exit] = [rows[0].indexOf("."), rows.at(-1).indexOf(".")];
  const bitsOf = (has) =>
    rows.map((row, y) => [...row].reduce((bits, _, x) => bits | (BigInt(has(x, y)) << BigInt(x)), 0n));
  const { answer } = gridlight.solve(text);
  let [states, bits] = [[[entrance, 0, 0]], bitsOf((x, y) => x === entrance && y === 0)];
  for (let minute = 1; minute <= answer; minute++) {
    const reached = new Map(states.flatMap((state) => successors(rows, state)).map((next) => [`${next}`, next]));
    states = [...reached.values()];
    bits = nextMinute(
      bits,
      bitsOf((x, y) => isClear(rows, x, y, minute)),
    );
    expect(bits).toEqual(bitsOf((x, y) => reached.has(`${[x, y, minute]}`)));
    expect(reached.has(`${[exit, rows.length - 1, minute]}`)).toBe(minute === answer);
  }
});

test("the slide's BFS finds the fewest moves, and its DFS sometimes needs more", () => {
  const [bfs, dfs] = ["bfs", "dfs"].map((id) => load("slide", ["slides", id], "search").search);
  const excess = seeds(20).map((seed) => {
    const generated = gridlight.generate("slide", { seed, moves: 3 + (seed % 5), monsters: seed % 3, width: 5 });
    const lines = generated.text.split("\n").filter((line) => /^[+|]/.test(line));
    const cells = lines.flatMap((line, y) =>
      [...line].flatMap((symbol, x) => (x % 2 && y % 2 ? { x, y, symbol } : [])),
    );
    const board = cells.map(({ x, y }) =>
      [-1, 1]
        .flatMap((step) => [
          [step, 0],
          [0, step],
        ])
        .map(([dx, dy]) => {
          const next = cells.findIndex((cell) => cell.x === x + 2 * dx && cell.y === y + 2 * dy);
          return lines[y + dy][x + dx] === " " && cells[next].symbol !== "#" ? next : null;
        }),
    );
    const all = (symbols) => cells.flatMap(({ symbol }, cell) => (symbols.includes(symbol) ? cell : []));
    const puzzle = [board, [...all("Ff"), ...all("Mm")], all("ofm")[0]];
    expect(bfs(...puzzle)).toBe(gridlight.solve(generated.text).answer);
    return dfs(...puzzle) - bfs(...puzzle);
  });
  expect([Math.min(...excess), Math.max(...excess) > 0]).toEqual([0, true]);
});

describe("union-find", () => {
  function scan(id, rows) {
    const { add, union, parent } = load("regions", [id], "add, union, parent");
    const width = rows[0].length;
    for (const [cell, symbol] of rows.flat().entries()) {
      if (symbol === "#") continue;
      add(cell);
      if (cell % width > 0 && cell - 1 in parent) union(cell, cell - 1);
      if (cell - width in parent) union(cell, cell - width);
    }
    const depthOf = (cell) => (parent[cell] === cell ? 0 : 1 + depthOf(parent[cell]));
    const depths = parent.flatMap((_, cell) => depthOf(cell));
    return {
      regions: depths.filter((depth) => depth === 0).length,
      depth: Math.max(0, ...depths),
      cells: depths.length,
    };
  }
  const solve = (rows, algorithm) => gridlight.solve(textOf(rows), { kind: "regions", algorithm });
  const caves = grids("...#").filter((rows) => rows.flat().includes("."));

  test.each([
    ["naive", "union-find-naive"],
    ["compression", "union-find"],
  ])("the listing %s has the regions and the depth of %s", (id, algorithm) => {
    const agrees = (rows) => {
      const { answer, stats } = solve(rows, algorithm);
      expect(scan(id, rows)).toMatchObject({ regions: answer, depth: stats.depth });
    };
    fc.assert(fc.property(caves, agrees), { numRuns: 200 });
  });

  test("with ranks alone, a tree's depth is at most the logarithm of its size", () => {
    const agrees = (rows) => {
      const { regions, depth, cells } = scan("rank", rows);
      expect(regions).toBe(solve(rows, "runs").answer);
      expect(depth).toBeLessThanOrEqual(Math.log2(cells));
    };
    fc.assert(fc.property(caves, agrees));
  });
});

test.each(["plain", "memo", "layers"])("Cephalopod's listing %s has the solver's sum", (id) => {
  const moves = (board) => nextBoards([...board].map(Number)).map((cells) => cells.join(""));
  const { total } = load("cephalopod", [id], "total", { moves });
  const boards = fc.array(fc.constantFrom(..."000112356"), { minLength: 9, maxLength: 9 }).map((dice) => dice.join(""));
  const agrees = (board, depth) => {
    const text = `${depth}\n${board.replace(/.../g, "$&\n")}`;
    expect(total(board, depth)).toBe(gridlight.solve(text, { kind: "cephalopod" }).answer);
  };
  fc.assert(fc.property(boards, fc.nat(4), agrees), { numRuns: 50 });
});

test("the numbers that no figure computes are the solver's", () => {
  const expectIn = (article, number) =>
    expect(readFileSync(`web/site/article-${article}.html`, "utf8")).toContain(BigInt(number).toLocaleString("en-US"));
  const room = `${".".repeat(200)}\n`.repeat(200);
  for (const algorithm of ["union-find-naive", "union-find"])
    expectIn("regions", gridlight.solve(room, { kind: "regions", algorithm }).stats.hops);
  const empty = (depth, options) => gridlight.solve(`${depth}\n0 0 0\n0 0 0\n0 0 0`, options);
  for (const depth of [4, 8, 12, 20]) expectIn("cephalopod", empty(depth, { countGames: true }).solution.games);
  const { answer, stats } = empty(40);
  for (const number of [answer, stats.states]) expectIn("cephalopod", number);
});
