/** The working programs that a user starts from, for the kinds that are counted. */
import type { Language } from "./program.ts";

export const COUNTING_STARTERS: Record<string, Record<Language, string> | undefined> = {
  regions: {
    javascript: `// grid[y][x] is 1 for a wall. offsets[y % 2][x % 2] lists the steps to a cell's neighbours.
function search({ grid, offsets }) {
  let regions = 0;
  grid.forEach((row, top) => row.forEach((_, left) => {
    if (row[left] === 1) return;
    regions++;
    const stack = [[left, top]];
    while (stack.length > 0) {
      const [x, y] = stack.pop();
      if (grid[y]?.[x] !== 0) continue;
      grid[y][x] = 1;
      for (const [dx, dy] of offsets[y % 2][x % 2]) stack.push([x + dx, y + dy]);
    }
  }));
  return regions;
}
`,
    python: `# problem.grid[y][x] is 1 for a wall. problem.offsets[y % 2][x % 2] lists the steps to a cell's neighbours.
def search(problem):
    left = {(x, y) for y, row in enumerate(problem.grid) for x, wall in enumerate(row) if not wall}
    regions = 0
    while left:
        regions += 1
        stack = [left.pop()]
        while stack:
            x, y = stack.pop()
            for dx, dy in problem.offsets[y % 2][x % 2]:
                if (x + dx, y + dy) in left:
                    left.remove((x + dx, y + dy))
                    stack.append((x + dx, y + dy))
    return regions
`,
  },
  cephalopod: {
    javascript: `// board is three rows of dice; 0 is empty.
const BESIDE = [[1, 3], [0, 2, 4], [1, 5], [0, 4, 6], [1, 3, 5, 7], [2, 4, 8], [3, 7], [4, 6, 8], [5, 7]];

function moves(cells) {
  return cells.flatMap((die, at) => {
    if (die > 0) return [];
    const near = BESIDE[at].filter((cell) => cells[cell] > 0);
    const groups = near.reduce((all, cell) => all.flatMap((group) => [group, [...group, cell]]), [[]]);
    const sum = (group) => group.reduce((pips, cell) => pips + cells[cell], 0);
    const captures = groups.filter((group) => group.length > 1 && sum(group) <= 6);
    if (captures.length === 0) return [cells.with(at, 1)];
    return captures.map((group) => cells.map((d, cell) => (group.includes(cell) ? 0 : d)).with(at, sum(group)));
  });
}

function search({ depth, board }) {
  const known = new Map();
  function total(cells, left) {
    if (left === 0 || !cells.includes(0)) return Number(cells.join("")) % 2 ** 30;
    const key = cells.join("") + left;
    if (!known.has(key)) known.set(key, moves(cells).reduce((sum, next) => sum + total(next, left - 1), 0) % 2 ** 30);
    return known.get(key);
  }
  return total(board.flat(), depth);
}
`,
    python: `# problem.board is three rows of dice; 0 is empty.
from functools import cache
from itertools import combinations

BESIDE = [(1, 3), (0, 2, 4), (1, 5), (0, 4, 6), (1, 3, 5, 7), (2, 4, 8), (3, 7), (4, 6, 8), (5, 7)]


def moves(cells):
    for at in (cell for cell in range(9) if not cells[cell]):
        near = [cell for cell in BESIDE[at] if cells[cell]]
        groups = [group for size in (2, 3, 4) for group in combinations(near, size)]
        captures = [group for group in groups if sum(cells[cell] for cell in group) <= 6]
        for group in captures or [()]:
            after = [0 if cell in group else die for cell, die in enumerate(cells)]
            after[at] = sum(cells[cell] for cell in group) or 1
            yield tuple(after)


@cache
def total(cells, left):
    if left == 0 or 0 not in cells:
        return int("".join(map(str, cells))) % 2**30
    return sum(total(after, left - 1) for after in moves(cells)) % 2**30


def search(problem):
    return total(tuple(die for row in problem.board for die in row), problem.depth)
`,
  },
};
