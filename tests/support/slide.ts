/** A plain slide solver that shares nothing with the core: it walks the characters of a lattice. */
import fc from "fast-check";

const WAYS = [
  [0, -1, "^"],
  [1, 0, ">"],
  [0, 1, "v"],
  [-1, 0, "<"],
];

function parse(text) {
  const lines = text.split("\n").filter((line) => line && line[0] !== ";");
  const find = (symbols) =>
    lines.flatMap((line, row) => [...line].flatMap((c, at) => (symbols.includes(c) ? [[at >> 1, row >> 1]] : [])));
  return { lines, foxes: find("Ff"), monsters: find("Mm"), goals: find("ofm").map(String) };
}

function landing({ lines }, pawns, [x, y], [dx, dy, arrow]) {
  const passable = () =>
    [" ", arrow].includes(lines[2 * y + 1 + dy][2 * x + 1 + dx]) &&
    lines[2 * (y + dy) + 1][2 * (x + dx) + 1] !== "#" &&
    !pawns.some((pawn) => pawn[0] === x + dx && pawn[1] === y + dy);
  while (passable()) [x, y] = [x + dx, y + dy];
  return [x, y];
}

function isSolved({ foxes, goals }, pawns) {
  const home = pawns.slice(0, foxes.length).filter((fox) => goals.includes(String(fox)));
  return home.length === Math.min(foxes.length, goals.length);
}

/** The fewest moves, or "unsolvable"; or `{ beyond }`, the moves ruled out, once it has met `patience` positions. */
export function fewestMoves(text, patience = 20_000) {
  const board = parse(text);
  const foxes = board.foxes.length;
  const keyOf = (pawns) => `${pawns.slice(0, foxes).sort()}/${pawns.slice(foxes).sort()}`;
  let layer = [[...board.foxes, ...board.monsters]];
  const seen = new Set([keyOf(layer[0])]);
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some((pawns) => isSolved(board, pawns))) return moves;
    const next = [];
    for (const pawns of layer) {
      if (seen.size > patience) return { beyond: moves };
      for (const [i, pawn] of pawns.entries()) {
        for (const way of WAYS) {
          const moved = pawns.with(i, landing(board, pawns, pawn, way));
          if (seen.size < seen.add(keyOf(moved)).size) next.push(moved);
        }
      }
    }
    layer = next;
  }
  return "unsolvable";
}

/** Whether every move is legal, and the last one solves the board. */
export function solves(text, moves) {
  const board = parse(text);
  const pawns = [...board.foxes, ...board.monsters];
  for (const { from, to } of moves) {
    const pawn = pawns.findIndex((each) => String(each) === String(from));
    if (pawn < 0 || String(from) === String(to)) return false;
    if (!WAYS.some((way) => String(landing(board, pawns, from, way)) === String(to))) return false;
    pawns[pawn] = to;
  }
  return isSolved(board, pawns);
}

/** The board with a goal under each fox as it stands after some slides, and no other. It is solvable. */
function withGoalsAfter(text, slides) {
  const board = parse(text);
  const pawns = [...board.foxes, ...board.monsters];
  for (const slide of slides) {
    const pawn = (slide >> 2) % pawns.length;
    pawns[pawn] = landing(board, pawns, pawns[pawn], WAYS[slide & 3]);
  }
  const rows = board.lines.map((line) => [...line].map((c) => ({ o: ".", f: "F", m: "M" })[c] ?? c));
  for (const [x, y] of pawns.slice(0, board.foxes.length)) {
    rows[2 * y + 1][2 * x + 1] = rows[2 * y + 1][2 * x + 1].toLowerCase().replace(".", "o");
  }
  return `${rows.map((row) => row.join("")).join("\n")}\n`;
}

/** Lattices with walls, one-way edges and solid cells. Each setting is [least, most]. */
export function lattices({ side, foxes, monsters = [0, 0], goals = [1, 3], slides }) {
  const between = ([min, max]) => fc.integer({ min, max });
  const shape = fc.tuple(between(side), between(side), between(foxes), between(monsters), between(goals), fc.nat());
  const drawn = shape
    .filter(([width, height, f, m, g]) => width * height >= Math.max(f + m, g))
    .map(([width, height, f, m, g, seed]) => {
      const below = (bound) => {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        return Math.floor((seed / 2 ** 32) * bound);
      };
      const cells = Array.from({ length: width * height }, () => ".");
      const scatter = (count, onto, change) => {
        for (let placed = 0; placed < count; ) {
          const cell = below(cells.length);
          if (!onto.includes(cells[cell])) continue;
          cells[cell] = change(cells[cell]);
          placed++;
        }
      };
      scatter(f, ".", () => "F");
      scatter(m, ".", () => "M");
      scatter(g, ".FM", (old) => (old === "." ? "o" : old.toLowerCase()));
      const symbol = (x, y) => {
        const outer = x === 0 || y === 0 || x === 2 * width || y === 2 * height;
        if (x % 2 === 0 && y % 2 === 0) return "+";
        if (x % 2 === 0 || y % 2 === 0) return (y % 2 ? "||||><" : "----v^")[outer ? 0 : below(40)] ?? " ";
        const cell = cells[(y >> 1) * width + (x >> 1)];
        return cell === "." && below(16) === 0 ? "#" : cell;
      };
      const line = (y) => Array.from({ length: 2 * width + 1 }, (_, x) => symbol(x, y)).join("");
      return Array.from({ length: 2 * height + 1 }, (_, y) => `${line(y)}\n`).join("");
    });
  if (!slides) return drawn;
  const walk = fc.array(fc.nat(127), { minLength: slides[0], maxLength: slides[1] });
  return fc.tuple(drawn, walk).map(([text, each]) => withGoalsAfter(text, each));
}
