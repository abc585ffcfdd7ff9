/** The rules of the examples, as the editor shows them. It has room for about 64 columns. */

const STEPS = "const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];\n";

export const MAZE = `${STEPS}
function puzzle(grid) {
  return {
    start: grid.find("S"),
    *successors([x, y]) {
      for (const [dx, dy] of STEPS) {
        const symbol = grid.at(x + dx, y + dy) ?? "#";
        if (symbol !== "#") yield [[x + dx, y + dy], 1];
      }
    },
    isGoal: ([x, y]) => "GE".includes(grid.at(x, y)),
  };
}
`;

export const MAZE_IN_PYTHON = `def puzzle(grid):
    def successors(state):
        x, y = state
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            if grid.at(x + dx, y + dy) not in (None, "#"):
                yield (x + dx, y + dy), 1

    return {
        "start": grid.find("S"),
        "successors": successors,
        "is_goal": lambda state: grid.at(*state) in "GE",
    }
`;

export const HEIGHTS = `${STEPS}
function puzzle(grid) {
  const [endX, endY] = grid.find("E");
  const height = (symbol) =>
    ({ S: "a", E: "z" }[symbol] ?? symbol).charCodeAt(0);
  return {
    start: grid.find("S"),
    *successors([x, y]) {
      for (const [dx, dy] of STEPS) {
        const next = grid.at(x + dx, y + dy);
        if (next && height(next) <= height(grid.at(x, y)) + 1)
          yield [[x + dx, y + dy], 1];
      }
    },
    isGoal: ([x, y]) => x === endX && y === endY,
    estimate: ([x, y]) =>
      Math.abs(x - endX) + Math.abs(y - endY),
  };
}
`;

export const RUN_LIMITS = `${STEPS}
function puzzle(grid) {
  return {
    start: [0, 0, 0, 0],
    *successors([x, y, heading, run]) {
      for (const turn of [0, 1, 3]) {
        const next = (heading + turn) % 4;
        const [dx, dy] = STEPS[next];
        const cost = grid.at(x + dx, y + dy);
        const length = turn === 0 ? run + 1 : 1;
        if (cost && length <= 3)
          yield [[x + dx, y + dy, next, length], Number(cost)];
      }
    },
    isGoal: ([x, y]) =>
      x === grid.width - 1 && y === grid.height - 1,
  };
}
`;

export const KEYS = `${STEPS}
function puzzle(grid) {
  const key = {}, door = {}; // each one's bit in \`keys\`
  const names = grid.rows.join("").match(/[a-z]/g) ?? [];
  names.sort().forEach((name, i) => {
    key[name] = door[name.toUpperCase()] = 1 << i;
  });
  return {
    start: [...grid.find("@"), 0],
    *successors([x, y, keys]) {
      for (const [dx, dy] of STEPS) {
        const symbol = grid.at(x + dx, y + dy) ?? "#";
        if (symbol === "#" || door[symbol] & ~keys) continue;
        yield [[x + dx, y + dy, keys | key[symbol]], 1];
      }
    },
    isGoal: ([x, y, keys]) => keys === 2 ** names.length - 1,
  };
}
`;

export const TARGETS = `${STEPS}
function puzzle(grid) {
  const targets = grid.findAll("*"); // one bit each in \`left\`
  const distances = (x, y) =>
    targets.map(([a, b]) => Math.abs(a - x) + Math.abs(b - y));
  const bit = (x, y) => 2 ** distances(x, y).indexOf(0) | 0;
  return {
    start: [...grid.find("S"), 2 ** targets.length - 1],
    *successors([x, y, left]) {
      for (const [dx, dy] of STEPS) {
        const [a, b] = [x + dx, y + dy];
        if ((grid.at(a, b) ?? "#") !== "#")
          yield [[a, b, left & ~bit(a, b)], 1];
      }
    },
    isGoal: ([x, y, left]) => left === 0,
    // The farthest target. A sum would not be admissible.
    estimate: ([x, y, left]) => Math.max(0,
      ...distances(x, y).filter((_, i) => left & (1 << i))),
  };
}
`;

export const TURNS = `${STEPS}
function puzzle(grid) {
  return {
    start: [...grid.find("S"), 0], // facing east
    *successors([x, y, heading]) {
      const [dx, dy] = STEPS[heading];
      if ((grid.at(x + dx, y + dy) ?? "#") !== "#")
        yield [[x + dx, y + dy, heading], 1];
      yield [[x, y, (heading + 1) % 4], 10];
      yield [[x, y, (heading + 3) % 4], 10];
    },
    isGoal: ([x, y]) => grid.at(x, y) === "E",
  };
}
`;

export const ICE = `${STEPS}
function puzzle(grid) {
  const isFree = (x, y) => (grid.at(x, y) ?? "#") !== "#";
  return {
    start: grid.find("S"),
    successors: ([x, y]) => STEPS.map(([dx, dy]) => {
      let [a, b] = [x, y];
      while (isFree(a + dx, b + dy)) [a, b] = [a + dx, b + dy];
      return [[a, b], 1];
    }),
    isGoal: ([x, y]) => grid.at(x, y) === "G",
  };
}
`;

export const TILES = `function puzzle({ rows, width }) {
  const start = rows.join(""); // the whole board, row by row
  const goal = [...start].sort().join("").slice(1) + ".";
  const place = (i) => [i % width, Math.floor(i / width)];
  const apart = (i, j) => Math.abs(place(i)[0] - place(j)[0])
    + Math.abs(place(i)[1] - place(j)[1]);
  const slide = (board, tile) =>
    board.replace(/./g, (t) => t === "." ? tile
      : t === tile ? "." : t);
  return {
    start,
    successors: (board) => [...board]
      .filter((tile, i) => apart(i, board.indexOf(".")) === 1)
      .map((tile) => [slide(board, tile), 1]),
    isGoal: (board) => board === goal,
    estimate: (board) => [...board].reduce((sum, tile, i) =>
      tile === "." ? sum : sum + apart(i, goal.indexOf(tile)), 0),
    cell: (board) => place(board.indexOf(".")),
    draw: (board) => board.match(RegExp(\`.{\${width}}\`, "g")),
  };
}
`;

export const RUSH_HOUR = `function puzzle({ rows }) {
  const start = rows.join("\\n"), down = rows[0].length + 1;
  const cars = [...new Set(start.match(/[A-Z]/g))];
  const put = (board, i, symbol) =>
    board.slice(0, i) + symbol + board.slice(i + 1);
  function* slides(board, car, tail, head, step) {
    for (; board[head + step] === "."; tail += step) {
      board = put(put(board, tail, "."), head += step, car);
      yield [board, 1];
    }
  }
  return {
    start,
    *successors(board) {
      for (const car of cars) {
        const first = board.indexOf(car);
        const last = board.lastIndexOf(car);
        const step = last - first < down ? 1 : down;
        yield* slides(board, car, first, last, step);
        yield* slides(board, car, last, first, -step);
      }
    },
    isGoal: (board) => /A$/m.test(board),
    draw: (board) => board,
  };
}
`;

export const SOKOBAN = `${STEPS}
function puzzle(grid) {
  const number = ([x, y]) => y * grid.width + x;
  const all = (symbols) =>
    [...symbols].flatMap(grid.findAll).map(number);
  // Sorted, since it does not matter which box is which.
  const sorted = (boxes) => boxes.sort((a, b) => a - b);
  const walls = all("#"), goals = all(".*+");
  const player = grid.find("@") ?? grid.find("+");
  return {
    start: [...player, ...sorted(all("$*"))],
    *successors([x, y, ...boxes]) {
      for (const [dx, dy] of STEPS) {
        const to = number([x + dx, y + dy]);
        const beyond = to + number([dx, dy]);
        const isStuck = boxes.includes(to) &&
          [...walls, ...boxes].includes(beyond);
        if (walls.includes(to) || isStuck) continue;
        const pushed = boxes.map((b) => b === to ? beyond : b);
        yield [[x + dx, y + dy, ...sorted(pushed)], 1];
      }
    },
    isGoal: ([x, y, ...boxes]) =>
      boxes.every((box) => goals.includes(box)),
    draw: ([x, y, ...boxes]) => grid.rows.map((row, b) =>
      [...row].map((_, a) => {
        const i = number([a, b]), isGoal = goals.includes(i);
        if (boxes.includes(i)) return isGoal ? "*" : "$";
        if (a === x && b === y) return "@";
        return walls.includes(i) ? "#" : isGoal ? "." : " ";
      })),
  };
}
`;
