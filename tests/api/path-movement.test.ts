import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EventType, InputError, PathEvent } from "../../dist/index.js";
import { dataText, hasData } from "../support/data.ts";
import { answerOf, cli, gridlight, refusal, rows } from "../support/gridlight.ts";
import { centreOf } from "../support/movement-reference.ts";
import * as plain from "../support/path-reference.ts";

describe("each rule", () => {
  const open = "S.../..../...G";

  test.each([
    [open, { diagonalCost: 1 }, 3],
    [open, { diagonalCost: 2 }, 5],
    [open, { diagonal: "none", turnCost: 10 }, 15],
    [open, { diagonal: "none", turnCost: 10, facing: "west" }, 25],
    ["S./.G", { turnCost: 10, facing: "east" }, 6.41421],
    ["G.S", { turnCost: 10, facing: "east" }, 22],
    ["S#.G", { wrap: "x" }, 1],
    ["S#.G", { wrap: "y" }, "unsolvable"],
    ["S#9G", { portals: [{ from: [0, 0], to: [2, 0] }] }, 2],
    ["S#.G", { portals: "2,0>0,0" }, "unsolvable"],
    ["; portals: 0,0>2,0=0.5/S#.G", {}, 1.5],
    ["; portals: 0,0>2,0=0.5/S#.G", { portals: [] }, "unsolvable"],
    ["S>G", {}, 2],
    ["S<G", {}, "unsolvable"],
    [">>>v/G..S", {}, 3],
    ["; cost 0.1: 1-3,0/S..G", {}, 0.3],
    ["; wall east: 0,0/SG/..", {}, 3],
    ["; wall east: 0,0/SG/..", { diagonal: "loose" }, 2.41421],
    ["; one-way west: 1,0/SG", {}, "unsolvable"],
    ["S..G./..#../...../.....", { unitSize: 2, diagonal: "none" }, 7],
    ["S..G/....", { unitSize: 2 }, "unsolvable"],
    [open, { hex: "odd-r" }, 4],
    ["; hex: even-q/S#/#G", {}, 1],
    ["; hex: odd-q/S#/#G", {}, "unsolvable"],
  ])("%s with %j gives %s", (text, options, answer) => {
    expect(answerOf(rows(text), options)).toBe(answer);
  });

  test.each([
    [open, { hex: "odd-r", diagonal: "loose" }, "hex cannot be combined with corner cutting"],
    [open, { hex: "odd-r", diagonalCost: 1 }, "hex cannot be combined with diagonalCost"],
    [open, { hex: "odd-r", unitSize: 2 }, "hex cannot be combined with unitSize"],
    [open, { hex: "odd-r", smooth: true }, "hex cannot be combined with smooth"],
    [open, { hex: "odd-r", wrap: "y" }, "an even number of rows"],
    ["S>G", { hex: "odd-r" }, "hex cannot be combined with one-way cells"],
    [open, { algorithm: "jps", wrap: "x" }, "jps does not support wrap"],
    [open, { everyCell: true, cornersOnly: true }, "everyCell cannot be combined with cornersOnly"],
    [open, { portals: [{ from: [0, 0], to: [4, 0] }] }, "a portal to 4,0 outside the map"],
    [open, { portals: [{ from: [0, 0], to: [1, 0], cost: -1 }] }, "a portal that costs -1"],
    [open, { portals: [{ from: [0, 0] }] }, "among the portals"],
  ])("%s with %j is refused", (text, options, words) => {
    expect(refusal(() => gridlight.solve(rows(text), options)).reason).toContain(words);
  });

  test("a flow field refuses a turn cost", () => {
    expect(refusal(() => gridlight.run("flowField", "S.G", { turnCost: 1 })).message).toContain("turnCost");
  });

  test("an estimate scales by the least cost, as it now is", () => {
    const side = 30;
    const map = gridlight.openMap({
      width: side,
      height: side,
      cells: new Uint8Array(side ** 2),
      costs: Array(side ** 2).fill(50),
    });
    const expanded = () => map.findPath([0, 0], [side - 1, 0]).stats.expanded;
    expect(expanded()).toBe(side);
    map.setCell([0, side - 1], { cost: 0.5 });
    expect(expanded()).toBeGreaterThan(10 * side);
    map.setCell([0, side - 1], { cost: 51 });
    expect(expanded()).toBe(side);
    map.dispose();
  });

  test("leaps survive every form of the path", () => {
    const options = { portals: "2,0>4,0", cornersOnly: true, smooth: true };
    const route = { path: [0, 2, 4, 6].map((x) => [x, 0]), leaps: [2] };
    expect(gridlight.solve("S..#..G", options).solution).toEqual({ ...route, smoothed: { ...route, length: 4 } });
  });

  test("with a turn cost, a node is a cell and a heading", () => {
    const { trace } = gridlight.trace("S.G", { turnCost: 1 });
    const taken = [...trace.words.events.keys()].slice(0, trace.length).map((i) => trace.event(i));
    expect(taken.filter(({ type }) => type === EventType.take).map(({ node, cell }) => [node, cell])).toEqual([
      [0, 0],
      [10, 1],
      [11, 2],
    ]);
  });

  test("the command takes them as flags", () => {
    const solve = (...flags) => cli(["solve", "-", ...flags], "S#.G\n").stdout;
    expect(solve("--portals", "0,0>2,0=0.5", "--turn-cost", "4", "--facing", "north")).toBe("5.5\n");
  });
});

describe("the text", () => {
  test("lists what its symbols cannot show, in one order", () => {
    const given =
      "; one-way north: 0,1/; a ledge/; wall west: 2,0 2,1/; cost 3: 1,0 0,1 2,1/; cost 2.50: 2-3,0/S#.G/.vv.";
    const canonical =
      "; a ledge/; cost 2.5: 2-3,0/; cost 3: 1,0 2,1/; wall east: 1,0 1,1/; one-way north: 0,1/S#.G/3vv.";
    expect(gridlight.read(rows(given)).text).toBe(rows(canonical));
  });

  test("takes in the options hex and portals", () => {
    const { text, settings } = gridlight.read("S.G", {
      hex: "odd-r",
      portals: [{ from: [0, 0], to: [2, 0], cost: 2 }],
    });
    expect([text, settings]).toEqual([rows("; hex: odd-r/; portals: 0,0>2,0=2/S.G"), ["hex", "portals"]]);
  });

  test.each(["; cost 5: swamp", "; wall east: brick", "; hex: 0xFF", "; portals: none yet"])(
    "%j stays a comment",
    (line) => {
      expect(gridlight.read(`${line}\nS.G\n`).text).toBe(`${line}\nS.G\n`);
    },
  );

  test("a title that could be a row is still a title", () => {
    expect([answerOf("v2\n\nSG\n"), answerOf("vv\nS.G\n")]).toEqual([1, 2]);
  });

  test.each([
    ["; cost 0: 1,0/S.G", 1, 8, "from 0.01 to 10000"],
    ["; cost 2: 1,0 2-3,0/S.G", 1, 15, "a cell from 0,0 to 2,0"],
    ["; hex: odd/S.G", 1, 8, "odd-r"],
    ["; portals: 0,0>2,0 1,0>9,9/S.G", 1, 20, "a cell from 0,0 to 2,0"],
  ])("%j is refused at %i:%i", (text, line, column, words) => {
    expect(refusal(() => gridlight.solve(rows(text), { kind: "path" }))).toMatchObject({
      line,
      column,
      expected: expect.stringContaining(words),
    });
  });

  test("a lattice has no diagonals unless they are asked for", () => {
    const lattice = rows("+--+--+/|S    |/+  +  +/|    G|/+--+--+");
    expect([answerOf(lattice), gridlight.solve(lattice, { diagonal: "strict" }).answer]).toEqual([2, Math.SQRT2]);
    expect(answerOf(rows("+-+-+/|S<G|/+-+-+"))).toBe("unsolvable");
  });
});

describe("Theta*", () => {
  /** Whether a line between centres meets a cell's closed square: by separating axes. */
  const touches = ([ax, ay], [bx, by], x, y) =>
    (x - ax) * (x - bx) <= 0 &&
    (y - ay) * (y - by) <= 0 &&
    2 * Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) <= Math.abs(bx - ax) + Math.abs(by - ay);
  const isBlocked = (map, from, to) =>
    map.some((row, y) => row.some((cell, x) => cell === "#" && touches(from, to, x, y)));

  test("its lines touch no wall, its answer is their length, and its sight events are true", () => {
    const property = fc.property(plain.maps(), ({ map, cells: [start, goal] }) => {
      const { result, trace } = gridlight.trace(plain.textOf(map), {
        algorithm: "theta",
        cornersOnly: true,
        start,
        goal,
      });
      expect(result.status === "solved").toBe(plain.costsFrom(map, start)[goal[1]][goal[0]] < Infinity);
      const pointOf = (cell) => [cell % map[0].length, Math.floor(cell / map[0].length)];
      for (let event = 0; event < Math.min(trace.length, 200); event++) {
        const { type, parent, cell, detail } = trace.event(event);
        if (type === PathEvent.sight) expect(detail).toBe(Number(!isBlocked(map, pointOf(parent), pointOf(cell))));
      }
      if (result.status !== "solved") return;
      const lines = result.solution.path.slice(1).map((to, i) => [result.solution.path[i], to]);
      expect([lines.some(([from, to]) => isBlocked(map, from, to)), result.optimal]).toEqual([false, false]);
      expect(result.answer).toBeCloseTo(
        lines.reduce((sum, [[ax, ay], [bx, by]]) => sum + Math.hypot(bx - ax, by - ay), 0),
        9,
      );
    });
    fc.assert(property, { numRuns: 100 });
  });

  test("crosses open ground in one line, and goes round a thin wall", () => {
    const { result, trace } = gridlight.trace(rows("S..../...../....G"), { algorithm: "theta", cornersOnly: true });
    expect([result.solution.path.length, result.answer]).toEqual([2, Math.sqrt(20)]);
    expect(Array.from({ length: trace.length }, (_, event) => trace.type(event))).toContain(PathEvent.sight);
    expect(answerOf(rows("; wall east: 0,0/SG/.."), { algorithm: "theta" })).toBe(3);
  });
});

describe.each(["odd-r", "even-r", "odd-q", "even-q"])("hexagons, %s", (hex) => {
  function labelsOf(map) {
    const places = map.flatMap((row, y) => row.map((cell, x) => ({ open: cell !== "#", centre: centreOf(hex, x, y) })));
    const labels = places.map(() => -1);
    const spread = (cell, label) => {
      labels[cell] = label;
      const [x, y] = places[cell].centre;
      for (const [other, { open, centre }] of places.entries()) {
        if (open && labels[other] < 0 && Math.hypot(centre[0] - x, centre[1] - y) < 1.01) spread(other, label);
      }
    };
    for (const [cell, { open }] of places.entries())
      if (open && labels[cell] < 0) spread(cell, Math.max(...labels) + 1);
    return labels;
  }

  test("every algorithm of regions labels them alike, and repair joins them", () => {
    const walled = plain.maps().map(({ map }) => map.map((row) => row.map((cell) => (cell === "#" ? "." : "#"))));
    const property = fc.property(walled, (map) => {
      const [text, labels] = [plain.textOf(map), labelsOf(map)];
      for (const algorithm of ["runs", "flood-fill", "union-find", "union-find-naive"]) {
        expect([...gridlight.solve(text, { kind: "regions", hex, algorithm, labels: true }).solution.labels]).toEqual(
          labels,
        );
      }
      if (text.includes(".")) expect(gridlight.solve(gridlight.run("repair", text, { hex }).text).answer).toBe(1);
    });
    fc.assert(property, { numRuns: 50 });
  });

  test.each(["noise", "caves", "rooms", "maze"])("%s is generated for them", (generator) => {
    const { text } = gridlight.generate("path", { generator, hex, seed: 2 });
    expect([text.startsWith(`; hex: ${hex}\n`), gridlight.solve(text).status]).toEqual([true, "solved"]);
    const made = gridlight.generate("regions", { generator, hex, seed: 2 });
    expect(gridlight.solve(made.text).answer).toBe(made.regions);
  });
});

describe("regions", () => {
  const ALGORITHMS = ["runs", "flood-fill", "union-find", "union-find-naive"];

  test.each([
    ["; wall east: 0,0/..", {}, 2],
    ["; wall east: 0,0/../..", {}, 1],
    ["; wall south: 0-2,0/.../...", {}, 2],
    ["; wall south: 0-1,0/../..", { neighbours: 8 }, 2],
    ["; wall south: 0,0/.#/#.", { neighbours: 8 }, 1],
    ["; one-way east: 0,0/..", {}, 1],
    [".#.", { wrap: "x" }, 1],
    [".#.", { wrap: "y" }, 2],
    ["; wall east: 2,0/.#.", { wrap: "x" }, 2],
    [".##/###/##.", { wrap: "both", neighbours: 8 }, 1],
    ["; portals: 2,0>0,0/.#.", {}, 1],
    ["; portals: 2,0>0,0/.#.", { portals: "" }, 2],
  ])("of %s with %j number %i, by every algorithm, and 1 once repaired", (text, given, count) => {
    const options = { ...given, kind: "regions" };
    const counts = ALGORITHMS.map((algorithm) => gridlight.solve(rows(text), { ...options, algorithm }).answer);
    expect(counts).toEqual(ALGORITHMS.map(() => count));
    for (const method of ["tunnels", "largest"]) {
      expect(gridlight.solve(gridlight.run("repair", rows(text), { ...options, method }).text, options).answer).toBe(1);
    }
  });

  test("the command finds that a lattice with a sealed cell is not connected", () => {
    const sealed = rows("+-+-+/| | |/+ +-+/|   |/+-+-+");
    expect(cli(["solve", "-", "--kind", "regions", "--require-connected"], sealed).status).toBe(1);
  });

  test("a tunnel removes the thin walls in its way", () => {
    const { text } = gridlight.run("repair", rows("; wall east: 0-2,0/.##."));
    expect(text).toBe(rows("...."));
  });

  test("of a loaded map follow its own diagonal rule and wrap", () => {
    const count = (options, asked) => gridlight.openMap(rows(".##./#.##"), options).regions(asked).answer;
    expect([count({}), count({ diagonal: "any" }), count({ wrap: "x" })]).toEqual([3, 2, 2]);
    expect(count({ diagonal: "any" }, { neighbours: 4 })).toBe(3);
  });

  test("refuse 8 neighbours on hexagons, and say how they treat one-way rules", () => {
    expect(() => gridlight.solve("...", { hex: "odd-r", neighbours: 8 })).toThrow(InputError);
    expect(gridlight.solve(rows("; one-way east: 0,0/..")).notes.join()).toContain("as going both ways");
    expect(gridlight.solve(rows("; wall east: 0,0/..")).notes).toEqual([]);
  });
});

describe.skipIf(!hasData)("the reference answers", () => {
  test.each([
    ["diagonal-costs-one.txt", { diagonalCost: 1 }, 3],
    ["micromouse.txt", {}, 6],
    ["one-way-tiles.txt", { diagonal: "none" }, 8],
    ["plus-maze-narrow.txt", {}, 4],
    ["turn-cost.txt", { turnCost: 1000, facing: "east", diagonal: "none" }, 5008],
    ["wrap-around.txt", { wrap: "x", diagonal: "none" }, 3],
  ])("%s with %j gives %d", (file, options, answer) => {
    for (const algorithm of [undefined, "dijkstra", "idastar"]) {
      expect(answerOf(dataText(`pasted/${file}`), { ...options, algorithm })).toBe(answer);
    }
  });
});
