/** The blizzard rules done the plain way: every blizzard is moved, and the reachable cells are a set. */

const HEADINGS = { "^": [0, -1], ">": [1, 0], v: [0, 1], "<": [-1, 0] };
export const MOVES = [...Object.values(HEADINGS), [0, 0]];

export class Simulation {
  minute = 0;

  constructor(text) {
    this.rows = text.split(/\r?\n/).filter((row) => row && !row.startsWith(";"));
    this.width = this.rows[0].length;
    this.height = this.rows.length;
    this.gaps = [0, this.height - 1].map((y) => [this.rows[y].search(/[^#]/), y]);
    this.blizzards = this.rows.flatMap((row, y) =>
      [...row].flatMap((symbol, x) => (symbol in HEADINGS ? [{ x, y, symbol }] : [])),
    );
    this.counts = new Uint8Array(this.width * this.height);
    for (const { x, y } of this.blizzards) this.counts[y * this.width + x]++;
  }

  tick() {
    const wrap = (at, size) => (at === 0 ? size - 2 : at === size - 1 ? 1 : at);
    this.counts.fill(0);
    for (const blizzard of this.blizzards) {
      const heading = HEADINGS[blizzard.symbol];
      blizzard.x = wrap(blizzard.x + heading[0], this.width);
      blizzard.y = wrap(blizzard.y + heading[1], this.height);
      this.counts[blizzard.y * this.width + blizzard.x]++;
    }
    this.minute++;
    return this;
  }

  isSafe(x, y) {
    return (this.rows[y]?.[x] ?? "#") !== "#" && this.counts[y * this.width + x] === 0;
  }

  /** Moves on by a minute, and returns the cells that can follow those of `cloud`. */
  spread(cloud) {
    this.tick();
    const next = new Set();
    for (const cell of cloud) {
      const x = cell % this.width;
      const y = (cell - x) / this.width;
      for (const move of MOVES)
        if (this.isSafe(x + move[0], y + move[1])) next.add(cell + move[1] * this.width + move[0]);
    }
    return next;
  }

  /** The minute at which the last leg ends, for a walker on `from` now, or "unsolvable". */
  best(legs, from = this.gaps[0], legsDone = 0) {
    const index = ([x, y]) => y * this.width + x;
    let period = this.width - 2;
    while (period % (this.height - 2)) period += this.width - 2;
    let cloud = new Set([index(from)]);
    for (let leg = legsDone; leg < legs; leg++) {
      const goal = index(this.gaps[1 - (leg % 2)]);
      const seen = new Set();
      for (let spent = 0; !cloud.has(goal); spent++) {
        if (spent % period === 0) {
          const key = [...cloud].sort().join();
          if (seen.has(key)) return "unsolvable";
          seen.add(key);
        }
        cloud = this.spread(cloud);
      }
      cloud = new Set([goal]);
    }
    return this.minute;
  }

  /** Walks a path that starts now, and returns the minutes at which its legs end. Throws at an illegal move. */
  follow(path, legsDone = 0) {
    const arrivals = [];
    for (let i = 1; i < path.length; i++) {
      const [x, y] = path[i];
      const steps = Math.abs(x - path[i - 1][0]) + Math.abs(y - path[i - 1][1]);
      if (!this.tick().isSafe(x, y) || steps > 1) throw new Error(`Illegal move to ${x},${y} in minute ${this.minute}`);
      if (y === this.gaps[1 - ((legsDone + arrivals.length) % 2)][1]) arrivals.push(this.minute);
    }
    return arrivals;
  }

  text() {
    const cells = this.rows.map((row) => [...row.replace(/[^#]/g, ".")]);
    for (const { x, y, symbol } of this.blizzards) {
      const count = this.counts[y * this.width + x];
      if (cells[y][x] !== "#") cells[y][x] = count > 1 ? count : symbol;
    }
    return cells.map((row) => `${row.join("")}\n`).join("");
  }
}
