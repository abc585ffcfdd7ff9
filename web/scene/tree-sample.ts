/** The nodes of a tree that are drawn at one step: all of them, or the paths to a sample, with levels folded together. */
import type { Tree } from "../contract/scene.ts";

export const MOST_WHOLE = 1500;
const MOST_TIPS = 256;
const MOST_ROWS = 32;

/** Lists by place. A parent has an earlier place than its children. */
export interface Sample {
  nodes: number[];
  /** The place of the nearest ancestor that is drawn, or -1. */
  above: number[];
  rows: number[];
  /** How many levels of the tree a row stands for. */
  fold: number;
  /** Of all the nodes that there are at this step. */
  total: number;
}

/** The paths from these nodes to their roots. `places` is scratch, by node, and is left as zeros. */
function pathsFrom(tree: Tree, tips: number[], step: number, places: Int32Array) {
  const [nodes, above, depths, climbed]: number[][] = [[], [], [], []];
  let deepest = 0;
  for (const tip of tips) {
    let node = tip;
    // A node being climbed is marked, so that a cycle of parents ends in a root.
    for (; node >= 0 && places[node] === 0; node = tree.parentOf(node, step)) {
      places[node] = -1;
      climbed.push(node);
    }
    for (let parent = node < 0 ? -1 : Math.max(-1, places[node] - 1); climbed.length > 0; parent = nodes.length - 1) {
      const [child, depth] = [climbed.pop() as number, parent < 0 ? 0 : depths[parent] + 1];
      places[child] = nodes.push(child);
      above.push(parent);
      depths.push(depth);
      deepest = Math.max(deepest, depth);
    }
  }
  const tipPlaces = tips.map((tip) => places[tip] - 1);
  for (const node of nodes) places[node] = 0;
  return { nodes, above, depths, deepest, tipPlaces };
}

/** `wanted` are drawn whatever else is left out. */
export function sampleOf(tree: Tree, step: number, wanted: number[], places: Int32Array): Sample {
  const total = tree.countAt(step);
  // Samples at strides that double share their nodes, so the picture holds still as the tree grows.
  const stride = total <= MOST_WHOLE ? 1 : 2 ** Math.ceil(Math.log2(total / MOST_TIPS));
  const tips = [];
  for (let first = 0; first < total; first += stride) {
    // A hashed offset, since a fixed stride could pick every sample from one column.
    const index = first + ((Math.imul(first, 0x9e3779b1) >>> 16) % stride);
    if (index < total) tips.push(tree.nodeAt(index));
  }
  const { nodes, above, depths, deepest, tipPlaces } = pathsFrom(tree, [...tips, ...wanted], step, places);
  if (stride === 1) return { nodes, above, rows: depths, fold: 1, total };

  const [fold, isTip] = [Math.ceil(deepest / MOST_ROWS) || 1, new Uint8Array(nodes.length)];
  for (const place of tipPlaces) isTip[place] = 1;
  const sample: Sample = { nodes: [], above: [], rows: [], fold, total };
  /** By place: the new place of its nearest ancestor on a row, which may be itself. */
  const anchors = new Int32Array(nodes.length);
  for (let place = 0; place < nodes.length; place++) {
    const [anchor, onRow] = [above[place] < 0 ? -1 : anchors[above[place]], depths[place] % fold === 0];
    anchors[place] = onRow ? sample.nodes.length : anchor;
    if (!onRow && !isTip[place]) continue;
    sample.nodes.push(nodes[place]);
    sample.above.push(anchor);
    sample.rows.push(Math.ceil(depths[place] / fold));
  }
  return sample;
}
