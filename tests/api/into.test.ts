import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../dist/index.js";
import { gridlight } from "../support/gridlight.ts";
import { grids, plainRegions } from "../support/regions.ts";

const open = () => gridlight.openMap({ width: 3, height: 2, cells: Uint8Array.of(0, 1, 0, 0, 1, 0) });
const LABELS = Int32Array.of(0, -1, 1, 0, -1, 1);

describe("the option into", () => {
  test.each(["runs", "flood-fill"])("has the labels of %s written into a part of a larger buffer", (algorithm) => {
    const fills = (grid) => {
      const whole = new Int32Array(grid.cells.length + 2).fill(77);
      const labels = whole.subarray(1, -1);
      const map = gridlight.openMap(grid);
      expect(map.regions({ algorithm, into: { labels } }).solution.labels).toBe(labels);
      expect([...whole]).toEqual([77, ...plainRegions(grid, 4).labels, 77]);
      map.dispose();
    };
    fc.assert(fc.property(grids(), fills));
  });

  test("serves distances and flow fields, at once or in slices", async () => {
    const map = open();
    const [distances, costs, nextCells] = [new Float64Array(6), new Float64Array(6), new Int32Array(6)];
    const down = Float64Array.of(0, Infinity, Infinity, 1, Infinity, Infinity);
    expect(map.distances([0, 0], { into: { distances } }).distances).toBe(distances);
    expect(distances).toEqual(down);
    expect(map.flowField([0, 0], { into: { costs } }).costs).toBe(costs);
    expect(costs).toEqual(down);
    const field = await map.flowFieldAsync([2, 0], { into: { costs, nextCells } });
    expect(field.nextCells).toBe(nextCells);
    expect([costs[5], nextCells[5], field.next([2, 1])]).toEqual([1, 2, [2, 0]]);
  });

  test("leaves the options alone, and the array out of later calls", async () => {
    const [map, labels] = [open(), new Int32Array(6)];
    const options = Object.freeze({ kind: "regions", into: { labels } });
    await map.runAsync("solve", options);
    map.setCell([1, 0], { wall: false });
    expect(map.regions({ labels: true }).solution.labels).toEqual(Int32Array.of(0, 0, 0, 0, -1, 0));
    expect(labels).toEqual(LABELS);
  });

  test("takes an array from another realm", () => {
    const labels = runInNewContext("new Int32Array(6)");
    open().regions({ into: { labels } });
    expect([...labels]).toEqual([...LABELS]);
  });

  test("writes nothing when a limit is met", () => {
    const map = gridlight.openMap({
      width: 1024,
      height: 1024,
      cells: Uint8Array.from({ length: 2 ** 20 }, (_, i) => (i + (i >> 10)) & 1),
    });
    const labels = new Int32Array(2 ** 20).fill(77);
    expect(map.regions({ into: { labels }, memoryLimitMb: 1 }).status).toBe("limit");
    expect(labels.every((label) => label === 77)).toBe(true);
    map.dispose();
  });

  test.each([
    [new Int32Array(6), "Found a bare Int32Array as the option into, expected { labels }"],
    [{ costs: new Float64Array(6) }, 'Found "costs" in the option into, expected { labels }'],
    [{ labels: new Int32Array(5) }, "Found Int32Array(5) as into.labels, expected Int32Array(6)"],
    [{ labels: new Uint32Array(6) }, "Found Uint32Array(6) as into.labels, expected Int32Array(6)"],
    [{ labels: null }, "Found Null as into.labels"],
  ])("refuses %o", (into, message) => {
    expect(() => open().regions({ into })).toThrow(message);
  });

  test("is refused by a call that has no array to fill", () => {
    const ask = () => open().findPath([0, 0], [0, 1], { into: { labels: new Int32Array(6) } });
    expect(ask).toThrow(InputError);
    expect(ask).toThrow("into");
  });
});
