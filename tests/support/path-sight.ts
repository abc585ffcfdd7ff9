/** Line of sight, written plainly and apart from the core: one line at a time, in floating point. */
import { cellAt, centreOf, SIDES } from "./movement-reference.ts";

const NUDGE = 1e-6;

/** Where `to` is seen from `from`: the shorter way around. */
export function imageOf({ width, height }, { wrap }, from, to) {
  return [width, height].map((side, axis) => {
    const gap = to[axis] - from[axis];
    const wraps = wrap === "both" || wrap === "xy"[axis];
    return to[axis] - (wraps && 2 * Math.abs(gap) > side ? Math.sign(gap) * side : 0);
  });
}

/** In moves on open ground. */
export function stepsBetween({ hex, diagonal }, [x, y], [toX, toY]) {
  if (!hex) return (diagonal === "none" ? (a, b) => a + b : Math.max)(Math.abs(x - toX), Math.abs(y - toY));
  const [a, b] = [centreOf(hex, x, y), centreOf(hex, toX, toY)];
  const gap = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
  const [along, across] = hex.endsWith("r") ? gap : gap.toReversed();
  const lines = across / Math.sqrt(0.75);
  return Math.round(Math.max(lines, along + lines / 2));
}

function nearestCell(hex, [x, y]) {
  const [column, row] = [
    x / (hex?.endsWith("q") ? Math.sqrt(0.75) : 1),
    y / (hex?.endsWith("r") ? Math.sqrt(0.75) : 1),
  ];
  const near = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [Math.round(column) + dx, Math.round(row) + dy]));
  const away = (cell) => Math.hypot(centreOf(hex, ...cell)[0] - x, centreOf(hex, ...cell)[1] - y);
  return near.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}

/** Between two floor cells. Where the line runs between two cells, it may pass on either side. */
export function plainlySees(world, rules, from, to) {
  const { hex, wrap = "", diagonal } = rules;
  const isOpaque = (x, y) =>
    (!/x|both/.test(wrap) && (x < 0 || x >= world.width)) ||
    (!/y|both/.test(wrap) && (y < 0 || y >= world.height)) ||
    cellAt(world, x, y).wall;
  const isShut = (x, y, dx, dy) => cellAt(world, x, y).shut.some((side) => `${SIDES[side]}` === `${[dx, dy]}`);
  const isThinWall = (x, y, dx, dy) => isShut(x, y, dx, dy) && isShut(x + dx, y + dy, -dx, -dy);
  const passes = ([x, y], [nextX, nextY]) => {
    const [dx, dy] = [nextX - x, nextY - y];
    const goesAround = (sx, sy) =>
      (diagonal === "any" || !isOpaque(x + sx, y + sy)) &&
      !isThinWall(x, y, sx, sy) &&
      !isThinWall(x + sx, y + sy, dx - sx, dy - sy);
    return (
      !isOpaque(nextX, nextY) &&
      (hex || (dx && dy ? goesAround(dx, 0) || goesAround(0, dy) : !isThinWall(x, y, dx, dy)))
    );
  };
  const image = imageOf(world, rules, from, to);
  const [[ax, ay], [bx, by], count] = [
    centreOf(hex, ...from),
    centreOf(hex, ...image),
    stepsBetween({ hex }, from, image),
  ];
  return [NUDGE, -NUDGE].some((aside) => {
    const line = Array.from({ length: count }, (_, i) => {
      const share = (i + 1) / count;
      return nearestCell(hex, [ax + (bx - ax) * share + aside * (by - ay), ay + (by - ay) * share - aside * (bx - ax)]);
    });
    return line.every((cell, i) => passes(line[i - 1] ?? from, cell));
  });
}
