/**
 * The peers under the movement rules: what a game would write for itself, on typed arrays that it uses again.
 * Their loops avoid destructuring, which would slow them.
 */

const SQUARE = [0, -1, 1, -1, 1, 0, 1, 1, 0, 1, -1, 1, -1, 0, -1, -1];
/** Of `odd-r` hexagons, in even rows and then in odd ones. */
const HEXAGON = [0, -1, 1, 0, 0, 1, -1, 1, -1, 0, -1, -1, 1, -1, 1, 0, 1, 1, 0, 1, -1, 0, 0, -1];

class Heap {
  size = 0;

  constructor(capacity) {
    this.keys = new Float64Array(capacity);
    this.items = new Int32Array(capacity);
  }

  push(key, item) {
    const { keys, items } = this;
    let hole = this.size++;
    for (let parent = (hole - 1) >> 1; hole > 0 && keys[parent] > key; parent = (hole - 1) >> 1) {
      keys[hole] = keys[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  pop() {
    const { keys, items } = this;
    const first = items[0];
    const size = --this.size;
    const key = keys[size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    keys[hole] = key;
    items[hole] = items[size];
    return first;
  }
}

/** 1 where a unit of this size cannot stand. */
function blockedFor({ width, height, cells }, size, wraps) {
  return Uint8Array.from(cells, (_, cell) => {
    for (let part = 0; part < size * size; part++) {
      const x = (cell % width) + (part % size);
      const y = Math.floor(cell / width) + Math.floor(part / size);
      if ((!wraps && (x >= width || y >= height)) || cells[(y % height) * width + (x % width)]) return 1;
    }
    return 0;
  });
}

/**
 * A* with no corner cutting. With no goal it is Dijkstra's algorithm, and with `towards` its costs are those of going to
 * the start. `thinWall` is a cell with one on its east side. Portals come in pairs that go both ways.
 */
export function plainSearchOn(grid, { diagonal, diagonalCost = Math.SQRT2, hex, wrap, unitSize = 1, ...rules }) {
  const { turnCost = 0, portals = [], thinWall } = rules;
  const { width, height } = grid;
  const [area, wraps, isHex, stride] = [width * height, wrap === "both", !!hex, diagonal === "none" ? 2 : 1];
  const blocked = blockedFor(grid, unitSize, wraps);
  const weights = Float64Array.from(grid.cells, (_, cell) => grid.costs?.[cell] ?? 1);
  const least = weights.reduce((lowest, weight, cell) => (grid.cells[cell] ? lowest : Math.min(lowest, weight)));
  const walled = thinWall ? thinWall[1] * width + thinWall[0] : -2;
  const exits = new Int32Array(area).fill(-1);
  for (const { from, to } of portals) exits[from[1] * width + from[0]] = to[1] * width + to[0];
  const entrances = Int32Array.from(portals.flatMap(({ from }) => from));
  const states = area * (turnCost ? 9 : 1);
  const [costs, parents, closed] = [new Float64Array(states), new Int32Array(states), new Uint8Array(states)];
  const [heap, steps] = [new Heap(4 * states), Int8Array.from(isHex ? HEXAGON : SQUARE)];
  const slope = stride === 2 ? 1 : diagonalCost - 1;
  let [goalX, goalY, beyondPortal] = [-1, -1, 0];

  function across(x, y, toX, toY) {
    let dx = Math.abs(x - toX);
    let dy = Math.abs(y - toY);
    if (wraps) {
      dx = Math.min(dx, width - dx);
      dy = Math.min(dy, height - dy);
    }
    if (!isHex) return least * (Math.max(dx, dy) + slope * Math.min(dx, dy));
    const halves = wraps ? 2 * dx - 1 : Math.abs(2 * (x - toX) + (y & 1) - (toY & 1));
    return least * Math.max(dy, (halves + dy) / 2);
  }

  function offer(state, x, y, cost, parent) {
    if (cost >= costs[state]) return;
    costs[state] = cost;
    parents[state] = parent;
    let estimate = goalX < 0 ? 0 : across(x, y, goalX, goalY);
    for (let i = 0; estimate > beyondPortal && i < entrances.length; i += 2)
      estimate = Math.min(estimate, across(x, y, entrances[i], entrances[i + 1]) + beyondPortal);
    heap.push(cost + estimate, state);
  }

  function expand(state, towards) {
    const cell = state % area;
    const x = cell % width;
    const y = (cell / width) | 0;
    const heading = (state / area) | 0;
    for (let way = 0; way < (isHex ? 6 : 8); way += stride) {
      const step = 2 * way + (isHex ? 12 * (y & 1) : 0);
      let toX = x + steps[step];
      let toY = y + steps[step + 1];
      if (wraps) {
        toX = (toX + width) % width;
        toY = (toY + height) % height;
      } else if (toX < 0 || toY < 0 || toX >= width || toY >= height) continue;
      const to = toY * width + toX;
      const slants = !isHex && way % 2 === 1;
      if (blocked[to] || (slants && (blocked[y * width + toX] || blocked[toY * width + x]))) continue;
      const west = Math.min(x, toX);
      if (toX !== x && (y * width + west === walled || toY * width + west === walled)) continue;
      const turn = heading === 0 ? 0 : Math.abs(way + 1 - heading);
      const cost =
        weights[towards ? cell : to] * (slants ? diagonalCost : 1) + (turnCost * Math.min(turn, 8 - turn)) / 2;
      offer(turnCost ? to + area * (way + 1) : to, toX, toY, costs[state] + cost, state);
    }
    const exit = exits[cell];
    if (exit >= 0 && !blocked[exit])
      offer(exit + heading * area, exit % width, (exit / width) | 0, costs[state] + 1, state);
  }

  function search([x, y], goal = [-1, -1], towards = false) {
    [goalX, goalY] = goal;
    beyondPortal = 1 + Math.min(...portals.map(({ to }) => across(to[0], to[1], goalX, goalY)));
    costs.fill(Infinity);
    closed.fill(0);
    heap.size = 0;
    if (!blocked[y * width + x]) offer(y * width + x, x, y, 0, -1);
    while (heap.size > 0) {
      const state = heap.pop();
      if (state % area === goalY * width + goalX) return state;
      if (closed[state]++ === 0) expand(state, towards);
    }
    return -1;
  }

  return {
    blocked,
    findPath(start, goal) {
      const last = search(start, goal);
      const path = [];
      for (let state = last; state >= 0; state = parents[state])
        path.push([state % width, ((state % area) / width) | 0]);
      return { answer: last < 0 ? Infinity : costs[last], path: path.reverse() };
    },
    /** With a turn cost, a cell's is that of its cheapest heading. */
    field(start, towards) {
      search(start, undefined, towards);
      for (let state = area; state < states; state++) costs[state % area] = Math.min(costs[state % area], costs[state]);
      return costs.subarray(0, area);
    },
  };
}

/** Theta*, whose lines touch no wall, not even at a corner. It gives the length of its path. */
export function plainThetaOn({ width, height, cells: given }) {
  const [area, cells] = [width * height, Uint8Array.from(given)];
  const [costs, parents, closed] = [new Float64Array(area), new Int32Array(area), new Uint8Array(area)];
  const heap = new Heap(8 * area);
  const length = (dx, dy) => Math.sqrt(dx * dx + dy * dy);

  function isInSight(cell, dx, dy) {
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    const stepX = Math.sign(dx);
    const stepY = Math.sign(dy) * width;
    for (let at = cell, lead = across - down, last = cell + dy * width + dx; at !== last; ) {
      if (lead === 0 && cells[at + stepY]) return false;
      at += lead >= 0 ? stepX : stepY;
      lead += lead >= 0 ? -2 * down : 2 * across;
      if (cells[at]) return false;
    }
    return true;
  }

  return ([startX, startY], [goalX, goalY]) => {
    const start = startY * width + startX;
    costs.fill(Infinity);
    closed.fill(0);
    costs[start] = heap.size = 0;
    parents[start] = start;
    for (heap.push(0, start); heap.size > 0; ) {
      const cell = heap.pop();
      if (cell === goalY * width + goalX) return costs[cell];
      if (closed[cell]++ > 0) continue;
      const x = cell % width;
      const y = (cell / width) | 0;
      const parent = parents[cell];
      for (let step = 0; step < 16; step += 2) {
        const toX = x + SQUARE[step];
        const toY = y + SQUARE[step + 1];
        const to = toY * width + toX;
        if (toX < 0 || toY < 0 || toX >= width || toY >= height || closed[to]) continue;
        if (cells[to] || cells[y * width + toX] || cells[toY * width + x]) continue;
        const dx = toX - (parent % width);
        const dy = toY - ((parent / width) | 0);
        const isClear = isInSight(parent, dx, dy);
        const cost = isClear ? costs[parent] + length(dx, dy) : costs[cell] + length(toX - x, toY - y);
        if (cost >= costs[to]) continue;
        costs[to] = cost;
        parents[to] = isClear ? parent : cell;
        heap.push(cost + length(toX - goalX, toY - goalY), to);
      }
    }
    return Infinity;
  };
}

/** A breadth-first search of rows of 0 and 1, in four directions, with nothing kept between calls. */
export function plainBfs(rows, [startX, startY], [goalX, goalY]) {
  const [width, height] = [rows[0].length, rows.length];
  const [parents, queue] = [new Int32Array(width * height).fill(-1), [startY * width + startX]];
  parents[queue[0]] = queue[0];
  for (const cell of queue) {
    const x = cell % width;
    const y = (cell / width) | 0;
    if (x === goalX && y === goalY) {
      const path = [[x, y]];
      for (let at = cell; parents[at] !== at; at = parents[at])
        path.push([parents[at] % width, (parents[at] / width) | 0]);
      return path.reverse();
    }
    for (let step = 0; step < 16; step += 4) {
      const toX = x + SQUARE[step];
      const toY = y + SQUARE[step + 1];
      if (toX < 0 || toY < 0 || toX >= width || toY >= height) continue;
      if (rows[toY][toX] || parents[toY * width + toX] >= 0) continue;
      parents[toY * width + toX] = cell;
      queue.push(toY * width + toX);
    }
  }
  return [];
}
