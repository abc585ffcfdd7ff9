/**
 * A plain Cephalopod solver that shares nothing with the core. Run as a program, it is a contest entry; with the
 * argument `pairs-only` it has the commonest bug, and never captures three dice or four.
 */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

function subsets([first, ...rest]) {
  return first === undefined ? [[]] : subsets(rest).flatMap((set) => [set, [first, ...set]]);
}

export function nextBoards(cells, mostCaptured = 4) {
  const apart = (a, b) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
  const pips = (set) => set.reduce((sum, cell) => sum + cells[cell], 0);
  return cells.flatMap((die, cell) => {
    if (die !== 0) return [];
    const beside = [...cells.keys()].filter((other) => cells[other] > 0 && apart(cell, other) === 1);
    const captures = subsets(beside).filter((set) => set.length >= 2 && set.length <= mostCaptured && pips(set) <= 6);
    if (captures.length === 0) return [cells.with(cell, 1)];
    return captures.map((set) => cells.map((old, at) => (at === cell ? pips(set) : set.includes(at) ? 0 : old)));
  });
}

/** `layers` holds the unfinished boards of each depth, as strings of nine digits. */
export function countGames(cells, depth, mostCaptured = 4) {
  const [finals, layers] = [new Set(), []];
  let [sum, games] = [0n, 0n];
  for (let layer = new Map([[cells.join(""), 1n]]), played = 0; layer.size > 0; played++) {
    const [next, going] = [new Map(), []];
    for (const [board, ways] of layer) {
      if (played === depth || !board.includes("0")) {
        sum += ways * BigInt(board);
        games += ways;
        finals.add(board);
        continue;
      }
      going.push(board);
      for (const after of nextBoards([...board].map(Number), mostCaptured)) {
        next.set(after.join(""), (next.get(after.join("")) ?? 0n) + ways);
      }
    }
    if (going.length > 0) layers.push(going);
    layer = next;
  }
  return { answer: Number(sum % 2n ** 30n), games: String(games), finalBoards: finals.size, layers };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [depth, ...cells] = readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
  console.log(countGames(cells, depth, process.argv[2] === "pairs-only" ? 2 : 4).answer);
}
