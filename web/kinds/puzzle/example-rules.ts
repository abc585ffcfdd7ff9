/** The rules of the examples, as the editor shows them. */

const STEPS = "[[1, 0], [0, 1], [-1, 0], [0, -1]]";

export const MAZE = `function puzzle(grid) {
  return {
    start: grid.find("S"),
    *successors([x, y]) {
      for (const [dx, dy] of ${STEPS}) {
        const symbol = grid.at(x + dx, y + dy);
        if (symbol && symbol !== "#") yield [[x + dx, y + dy], 1];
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

    def is_goal(state):
        return grid.at(*state) in "GE"

    return {"start": grid.find("S"), "successors": successors, "is_goal": is_goal}
`;

export const HEIGHTS = `function puzzle(grid) {
  const [goalX, goalY] = grid.find("E");
  const height = (symbol) => ({ S: "a", E: "z" }[symbol] ?? symbol).charCodeAt(0);
  return {
    start: grid.find("S"),
    *successors([x, y]) {
      for (const [dx, dy] of ${STEPS}) {
        const next = grid.at(x + dx, y + dy);
        if (next && height(next) <= height(grid.at(x, y)) + 1)
          yield [[x + dx, y + dy], 1];
      }
    },
    isGoal: ([x, y]) => x === goalX && y === goalY,
    estimate: ([x, y]) => Math.abs(x - goalX) + Math.abs(y - goalY),
  };
}
`;

export const RUN_LIMITS = `const STEPS = ${STEPS};

function puzzle(grid) {
  return {
    start: [0, 0, 0, 0],
    *successors([x, y, heading, run]) {
      for (const turn of [0, 1, 3]) {
        const next = (heading + turn) % 4;
        const [dx, dy] = STEPS[next];
        const [cost, length] = [grid.at(x + dx, y + dy), turn ? 1 : run + 1];
        if (cost && length <= 3) yield [[x + dx, y + dy, next, length], Number(cost)];
      }
    },
    isGoal: ([x, y]) => x === grid.width - 1 && y === grid.height - 1,
  };
}
`;

export const KEYS = `function puzzle(grid) {
  const names = [..."abcdefghijklmnopqrstuvwxyz"].filter(grid.find);
  const bit = (symbol) => 2 ** names.indexOf(symbol.toLowerCase()) | 0;
  return {
    start: [...grid.find("@"), 0], // keys has a bit for each key that is held
    *successors([x, y, keys]) {
      for (const [dx, dy] of ${STEPS}) {
        const symbol = grid.at(x + dx, y + dy) ?? "#";
        const isLocked = /[A-Z]/.test(symbol) && !(keys & bit(symbol));
        if (symbol !== "#" && !isLocked) yield [[x + dx, y + dy, keys | bit(symbol)], 1];
      }
    },
    isGoal: ([, , keys]) => keys === 2 ** names.length - 1,
  };
}
`;

export const TARGETS = `function puzzle(grid) {
  const targets = grid.findAll("*");
  const bit = (x, y) => 2 ** targets.findIndex(([a, b]) => a === x && b === y) | 0;
  return {
    start: [...grid.find("S"), 2 ** targets.length - 1], // a bit for each target left
    *successors([x, y, left]) {
      for (const [dx, dy] of ${STEPS})
        if ((grid.at(x + dx, y + dy) ?? "#") !== "#")
          yield [[x + dx, y + dy, left & ~bit(x + dx, y + dy)], 1];
    },
    isGoal: ([, , left]) => left === 0,
    // The distance to the farthest target. Their sum would not be admissible.
    estimate: ([x, y, left]) => Math.max(0,
      ...targets.map(([a, b], i) => (left >> i) & 1 && Math.abs(a - x) + Math.abs(b - y))),
  };
}
`;

export const TURNS = `const STEPS = ${STEPS};

function puzzle(grid) {
  return {
    start: [...grid.find("S"), 0], // facing east
    *successors([x, y, heading]) {
      const [dx, dy] = STEPS[heading];
      if ((grid.at(x + dx, y + dy) ?? "#") !== "#") yield [[x + dx, y + dy, heading], 1];
      yield [[x, y, (heading + 1) % 4], 10];
      yield [[x, y, (heading + 3) % 4], 10];
    },
    isGoal: ([x, y]) => grid.at(x, y) === "E",
  };
}
`;

export const ICE = `function puzzle(grid) {
  const isFree = (x, y) => (grid.at(x, y) ?? "#") !== "#";
  return {
    start: grid.find("S"),
    *successors([x, y]) {
      for (const [dx, dy] of ${STEPS}) {
        let far = 0;
        while (isFree(x + (far + 1) * dx, y + (far + 1) * dy)) far++;
        if (far > 0) yield [[x + far * dx, y + far * dy], 1];
      }
    },
    isGoal: ([x, y]) => grid.at(x, y) === "G",
  };
}
`;

export const TILES = `function puzzle({ rows, width, height }) {
  const goal = [...rows.join("").replace(".", "")].sort().join("") + ".";
  const place = (i) => [i % width, Math.floor(i / width)];
  const apart = (i, j) =>
    Math.abs(place(i)[0] - place(j)[0]) + Math.abs(place(i)[1] - place(j)[1]);
  return {
    start: rows.join(""), // the whole board, row by row
    successors: (board) => [...board]
      .filter((_, i) => apart(i, board.indexOf(".")) === 1)
      .map((tile) => [[...board].map((t) => t === "." ? tile : t === tile ? "." : t).join(""), 1]),
    isGoal: (board) => board === goal,
    estimate: (board) => [...board]
      .reduce((sum, tile, i) => sum + (tile === "." ? 0 : apart(i, goal.indexOf(tile))), 0),
    cell: (board) => place(board.indexOf(".")),
    draw: (board) => rows.map((_, y) => board.slice(y * width, (y + 1) * width)),
  };
}
`;

export const RUSH_HOUR = `function puzzle({ rows }) {
  const start = rows.join("\\n"), down = rows[0].length + 1;
  const cars = [...new Set(start.match(/[A-Z]/g))];
  const put = (board, i, symbol) => board.slice(0, i) + symbol + board.slice(i + 1);
  return {
    start,
    *successors(board) {
      for (const car of cars) {
        const first = board.indexOf(car), last = board.lastIndexOf(car);
        const along = last - first < down ? 1 : down;
        for (let [tail, head, step] of [[first, last, along], [last, first, -along]])
          for (let next = board; next[head + step] === "."; tail += step, head += step) {
            next = put(put(next, tail, "."), head + step, car);
            yield [next, 1];
          }
      }
    },
    isGoal: (board) => /A$/m.test(board),
    cell: (board) => [board.lastIndexOf("A") % down, Math.floor(board.indexOf("A") / down)],
    draw: (board) => board,
  };
}
`;

export const SOKOBAN = `function puzzle(grid) {
  const number = ([x, y]) => y * grid.width + x;
  const all = (symbols) => [...symbols].flatMap(grid.findAll).map(number);
  const sorted = (boxes) => boxes.sort((a, b) => a - b); // which box is which does not matter
  const [walls, goals] = [all("#"), all(".*+")];
  return {
    start: [...(grid.find("@") ?? grid.find("+")), ...sorted(all("$*"))],
    *successors([x, y, ...boxes]) {
      for (const [dx, dy] of ${STEPS}) {
        const [to, beyond] = [1, 2].map((n) => number([x + n * dx, y + n * dy]));
        const isStuck = boxes.includes(to) && [...walls, ...boxes].includes(beyond);
        if (!walls.includes(to) && !isStuck)
          yield [[x + dx, y + dy, ...sorted(boxes.map((box) => box === to ? beyond : box))], 1];
      }
    },
    isGoal: ([, , ...boxes]) => boxes.every((box) => goals.includes(box)),
    draw: ([x, y, ...boxes]) => grid.rows.map((row, b) => [...row].map((symbol, a) => {
      const i = number([a, b]), isGoal = goals.includes(i);
      if (boxes.includes(i)) return isGoal ? "*" : "$";
      return a === x && b === y ? "@" : isGoal ? "." : symbol === "#" ? "#" : " ";
    })),
  };
}
`;
