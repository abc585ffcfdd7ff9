/** The peer of the fields, and the judge of the four-way answers: what a game would write for itself. */

/** The cost from `source` to every cell without diagonals, by a binary heap on typed arrays. It reuses its arrays. */
export function dijkstraOn({ width, height, cells, costs }) {
  const area = width * height;
  const weights = Uint8Array.from(cells, (wall, cell) => (wall ? 0 : (costs?.[cell] ?? 1)));
  const [distances, keys, items] = [new Float64Array(area), new Float64Array(area), new Int32Array(area)];
  let size = 0;

  function offer(cell, cost) {
    const offered = cost + weights[cell];
    if (weights[cell] === 0 || offered >= distances[cell]) return;
    distances[cell] = offered;
    let hole = size++;
    for (let parent = (hole - 1) >> 1; hole > 0 && keys[parent] > offered; parent = (hole - 1) >> 1) {
      keys[hole] = keys[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    keys[hole] = offered;
    items[hole] = cell;
  }

  function dropFirst() {
    const key = keys[--size];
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
  }

  // A cell's first offer is its best, since every step into it costs the same; so no entry is ever stale.
  return ([x, y]) => {
    distances.fill(Infinity);
    items[0] = y * width + x;
    keys[0] = distances[items[0]] = 0;
    for (size = 1; size > 0; ) {
      const cost = keys[0];
      const cell = items[0];
      const column = cell % width;
      dropFirst();
      if (cell >= width) offer(cell - width, cost);
      if (column < width - 1) offer(cell + 1, cost);
      if (cell + width < area) offer(cell + width, cost);
      if (column > 0) offer(cell - 1, cost);
    }
    return distances;
  };
}
