import { expect, test } from "vitest";
import { layOut } from "../../web/scene/tree-layout.ts";
import { MOST_WHOLE, sampleOf } from "../../web/scene/tree-sample.ts";

const BOX = { x: 10, y: 2, width: 40, height: 20 };
const scrambled = (node) => Math.imul(node + 1, 0x85ebca6b) >>> 9;
const SHAPES = {
  chain: (node) => node - 1,
  star: (node) => (node > 0 ? 0 : -1),
  bush: (node) => (node > 0 ? scrambled(node) % node : -1),
  vines: (node) => Math.max(-1, node - 1 - (scrambled(node) % 9)),
};
const sampled = (parentOf, total, wanted = []) =>
  sampleOf({ countAt: () => total, nodeAt: (order) => order, parentOf }, 0, wanted, new Int32Array(total));

test.each(Object.keys(SHAPES))("a small %s is drawn whole, in its box, with no two nodes in one place", (shape) => {
  const { nodes, above, points, room } = layOut(sampled(SHAPES[shape], 300), BOX);
  expect(nodes).toHaveLength(300);
  for (const [place, [x, y]] of points.entries()) {
    expect(nodes[above[place]] ?? -1).toBe(SHAPES[shape](nodes[place]));
    expect(x > 10 && x < 50 && y > 2 && y < 22).toBe(true);
    expect(y).toBeGreaterThan(points[above[place]]?.[1] ?? 0);
    const gaps = points.slice(0, place).map((other) => Math.hypot(other[0] - x, other[1] - y));
    expect(Math.min(...gaps)).toBeGreaterThan(0.999 * room);
  }
});

test.each(Object.keys(SHAPES))("a %s of a million nodes is sampled, and keeps the node asked for", (shape) => {
  const { nodes, above, rows, fold, total } = sampled(SHAPES[shape], 1e6, [999_999]);
  expect(total).toBe(1e6);
  expect(nodes.length).toBeLessThan(3 * MOST_WHOLE);
  expect(Math.max(...rows)).toBeLessThanOrEqual(32);
  let place = nodes.indexOf(999_999);
  for (let node = 999_999, hops = 0; node >= 0; node = SHAPES[shape](node), hops++) {
    if (node === nodes[place]) [place, hops] = [above[place], 0];
    if (hops >= fold) expect.fail(`more than ${fold} levels were folded at ${node}`);
  }
  expect(place).toBe(-1);
});

test("parents that form a cycle still give a tree", () => {
  expect(sampled((node) => (node + 1) % 3, 3).above).toEqual([-1, 0, 1]);
});
