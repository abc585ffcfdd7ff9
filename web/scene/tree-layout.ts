/** Where the nodes of a forest go in a box: tidily, each parent above the middle of its children, a row for each level. */
import type { Point } from "../../wasm/api/types.ts";
import type { Box } from "../canvas/surface.ts";
import type { Sample } from "./tree-sample.ts";

/** A node with more children than this may have its leaves in bunches. */
const MOST_UNBUNCHED = 6;
/** A young tree is spaced as if it had at least these. */
const LEAST = { columns: 9, rows: 4 };

export interface Layout extends Sample {
  /** By place, on the plane. */
  points: Point[];
  /** By node. */
  places: Map<number, number>;
  rowCount: number;
  rowHeight: number;
  /** The least distance between two nodes. */
  room: number;
}

/** A subtree's extent on each of its rows, from the deepest up, once `shift` is added. */
interface Contour {
  left: number[];
  right: number[];
  shift: number;
}

/** Moves `next` as near to the right of `joined` as it may go; gives how far that was, and the contour of both. */
function abut(joined: Contour, next: Contour): [number, Contour] {
  const [mine, theirs] = [joined.left.length, next.left.length];
  const shared = Math.min(mine, theirs);
  let move = -Infinity;
  for (let up = 1; up <= shared; up++) move = Math.max(move, joined.right[mine - up] - next.left[theirs - up]);
  move += joined.shift - next.shift + 1;
  next.shift += move;
  for (let up = 1; up <= shared; up++) {
    if (theirs > mine) next.left[theirs - up] = joined.left[mine - up] + joined.shift - next.shift;
    else joined.right[mine - up] = next.right[theirs - up] + next.shift - joined.shift;
  }
  return [move, theirs > mine ? next : joined];
}

/** In columns, from 0. Up to `bunch` leaves of one parent share a column, each at its own `drop`. */
function arrange(above: number[], bunch: number) {
  // The roots are the children of one more node, at index 0.
  const children = Array.from({ length: above.length + 1 }, (): number[] => []);
  for (const [place, parent] of above.entries()) children[parent + 1].push(place);
  const [across, drops]: number[][] = [above.map(() => 0), above.map(() => 0)];
  const contours: Contour[] = [];
  for (let place = above.length - 1; place >= -1; place--) {
    const own = children[place + 1];
    const most = own.length > MOST_UNBUNCHED ? bunch : 1;
    let [joined, last, leaf]: [Contour | undefined, number, number] = [undefined, 0, -1];
    for (const child of own) {
      const isLeaf = children[child + 1].length === 0;
      if (isLeaf && leaf >= 0 && drops[leaf] + 1 < most) drops[child] = drops[leaf] + 1;
      else [last, joined] = joined ? abut(joined, contours[child]) : [0, contours[child]];
      across[child] = drops[child] ? across[leaf] : last;
      if (isLeaf) leaf = child;
    }
    for (const child of own) across[child] -= last / 2;
    joined ??= { left: [], right: [], shift: 0 };
    joined.shift -= last / 2;
    joined.left.push(-joined.shift);
    joined.right.push(-joined.shift);
    if (place >= 0) contours[place] = joined;
  }
  for (const [place, parent] of above.entries()) if (parent >= 0) across[place] += across[parent];
  const [left, right] = [Math.min(0, ...across), Math.max(0, ...across)];
  return { across: across.map((each) => each - left), drops, columns: right - left + 1 };
}

export function layOut(sample: Sample, box: Box): Layout {
  const rowCount = Math.max(0, ...sample.rows) + 1;
  const rowHeight = box.height / Math.max(LEAST.rows, rowCount);
  const plain = arrange(sample.above, 1);
  // Flat trees have height to spare, and no width.
  const bunch = Math.floor(Math.sqrt((0.5 * rowHeight * plain.columns) / box.width));
  const { across, drops, columns } = bunch > 1 ? arrange(sample.above, bunch) : plain;
  const pitch = box.width / Math.max(LEAST.columns, columns);
  const room = Math.min(pitch, bunch > 1 ? (0.6 * rowHeight) / bunch : 0.75 * rowHeight);
  const left = box.x + (box.width - (columns - 1) * pitch) / 2;
  const top = box.y + rowHeight / 2 - (Math.max(0, ...drops) * room) / 2;
  const points = sample.rows.map(
    (row, place): Point => [left + across[place] * pitch, top + row * rowHeight + drops[place] * room],
  );
  const places = new Map(sample.nodes.map((node, place) => [node, place]));
  return { ...sample, points, places, rowCount, rowHeight, room };
}
