import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOVES, Simulation } from "../support/blizzard.ts";
import { answerRows, dataText, hasData } from "../support/data.ts";
import { answerOf, gridlight, refusal, rows } from "../support/gridlight.ts";

const ALGORITHMS = ["bfs", "astar", "bitset"];
const WAIT = rows("#.###/#<.>#/###.#");
const generated = (options) => gridlight.generate("blizzard", options).text;

function valleys(widths, heights, cells) {
  return fc.tuple(widths, heights, fc.constantFrom(...cells)).chain(([width, height, symbols]) => {
    const wall = fc.integer({ min: 1, max: width }).map((x) => `${"#".repeat(x)}.${"#".repeat(width + 1 - x)}`);
    const area = width * height;
    const inside = fc.noBias(fc.array(fc.constantFrom(...symbols), { minLength: area, maxLength: area }));
    return fc.tuple(wall, inside, wall).map(([top, all, bottom]) => {
      const middle = Array.from({ length: height }, (_, y) => `#${all.slice(y * width, (y + 1) * width).join("")}#`);
      return `${[top, ...middle, bottom].join("\n")}\n`;
    });
  });
}

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const small = valleys(between(1, 7), between(1, 6), ["^>v<.", "^>v<....#", "^>v<........"]);

function expectBest(text, legs, algorithms = ALGORITHMS, options = {}) {
  const best = new Simulation(text).best(legs);
  for (const algorithm of algorithms) {
    const { status, answer, solution } = gridlight.solve(text, { kind: "blizzard", legs, algorithm, ...options });
    expect(answer ?? status, algorithm).toBe(best);
    if (!solution) continue;
    const simulation = new Simulation(text);
    expect(solution.path[0]).toEqual(simulation.gaps[0]);
    expect(solution.path).toHaveLength(best + 1);
    expect(simulation.follow(solution.path)).toEqual(solution.arrivals);
    expect(solution.arrivals.slice(legs - 1)).toEqual([best]);
  }
}

describe.skipIf(!hasData)("the reference answers", () => {
  test.each(answerRows(/blizzard/))("$file $flags is $answer", ({ file, options, answer }) => {
    for (const algorithm of ALGORITHMS) expect(answerOf(dataText(file), { ...options, algorithm })).toBe(answer);
  });
});

describe("every solver agrees with a plain simulation, and its route can be walked", () => {
  test("in small valleys, with and without a route", () => {
    fc.assert(
      fc.property(small, between(1, 5), (text, legs) => expectBest(text, legs)),
      { numRuns: 400 },
    );
  });

  test.each([15, 16, 17, 62, 63, 64, 65, 66, 126, 127, 128, 129, 130])("at an inner width of %i", (width) => {
    const wide = valleys(fc.constant(width), between(2, 10), ["^>v<...", "^>v<^>v<..........#"]);
    fc.assert(
      fc.property(wide, (text) => expectBest(text, 3)),
      { numRuns: 4 },
    );
  });

  test.each([7, 8, 9, 16, 17, 24, 25, 33, 40, 41, 63, 64, 65, 129])("at an inner height of %i", (height) => {
    const tall = valleys(between(2, 36), fc.constant(height), ["^>v<..", "^>v<^>v<..........#"]);
    fc.assert(
      fc.property(tall, (text) => expectBest(text, 2, ["bitset"])),
      { numRuns: 3 },
    );
  });

  test("in wide valleys, where bitset skips the columns far behind its front and a traced run does not", () => {
    const wide = valleys(between(60, 220), between(1, 14), ["^>v<", "^>v<.", "^>v<....", "<<<<<^v.", "^v^v^v."]);
    const outcomes = new Set();
    const agree = (text, memoryLimitMb) => {
      const cut = gridlight.solve(text, { legs: 3, memoryLimitMb });
      const { result: whole } = gridlight.trace(text, { legs: 3, traceCap: 1 });
      expect([cut.status, cut.solution]).toEqual([whole.status, whole.solution]);
      outcomes.add(`${cut.status} ${cut.stats.expanded < whole.stats.expanded ? "sooner" : "later"}`);
    };
    fc.assert(fc.property(wide, fc.constantFrom(0.2, 256), agree), { numRuns: 150 });
    expect([...outcomes]).toEqual(expect.arrayContaining(["solved sooner", "solved later", "unsolvable later"]));
  });

  test("over a thousand legs", () => expectBest(generated({ width: 6, height: 4 }), 1000));

  test("when bitset has too little memory to keep every minute", () => {
    const text = generated({ width: 120, height: 25, density: 0.9 });
    expect(gridlight.solve(text).stats.memoryBytes).toBeGreaterThan(0.1 * 2 ** 20);
    expectBest(text, 3, ["bitset"], { memoryLimitMb: 0.1 });
  });
});

describe("results", () => {
  test("bitset is the default, and one leg", () => {
    expect(gridlight.solve(WAIT)).toMatchObject({ kind: "blizzard", algorithm: "bitset", answer: 6, optimal: true });
  });

  test.each(ALGORITHMS)("%s says why there is no route", (algorithm) => {
    const reason = (valley) => gridlight.solve(rows(valley), { algorithm }).reason;
    expect(reason("#.###/#>>>#/###.#")).toMatch(/exit cannot be reached: the weather repeats every 3 /);
    expect(reason(".####/#.>.#/###.#")).toMatch(/gap at 0,0 opens onto a wall/);
    expect(reason("#.###/#.>.#/####.")).toMatch(/gap at 4,2 opens onto a wall/);
  });

  test.each(ALGORITHMS)("%s stops at its limits", (algorithm) => {
    const text = generated({ width: 300, height: 200 });
    for (const [limit, value] of [
      ["memoryLimitMb", 0.2],
      ["timeLimitMs", 0],
    ]) {
      expect(gridlight.solve(text, { algorithm, legs: 9, [limit]: value })).toMatchObject({ status: "limit", limit });
    }
  });

  test("a link keeps the valley and its legs", () => {
    expect(gridlight.solve(gridlight.link(WAIT, { legs: 3 })).solution.arrivals).toEqual([6, 12, 18]);
  });
});

describe("traces", () => {
  const text = generated({ width: 20, height: 9, seed: 5 });

  test.each([
    ["bfs", "8342 98267b64cbf1"],
    ["astar", "3194 2f7c54a07c29"],
  ])("%s keeps its signature", (algorithm, signature) => {
    const { trace } = gridlight.trace(text, { algorithm, legs: 3 });
    expect(`${trace.length} ${createHash("sha256").update(trace.words.events).digest("hex").slice(0, 12)}`).toBe(
      signature,
    );
  });

  test("each layer of bitset holds exactly the cells that can be reached", () => {
    const { trace, result } = gridlight.trace(text);
    const simulation = new Simulation(text);
    expect(trace.length).toBe(result.answer + 1);
    for (let minute = 0, cloud = new Set([1]); minute < result.answer; minute++, cloud = simulation.spread(cloud)) {
      const bits = trace.payload(minute).subarray(1);
      const cells = [...simulation.counts.keys()].filter((cell) => (bits[cell >> 5] >> cell) & 1);
      expect(new Set(cells)).toEqual(cloud);
      expect(trace.event(minute)).toMatchObject({ detail: minute, waiting: cloud.size });
    }
  });
});

describe("reading", () => {
  test("marked gaps, capitals, spaces and a title give the canonical text", () => {
    const { kind, text } = gridlight.read("# Day 24\n\n# s # #\n# V < #\n# # E #");
    expect({ kind, text }).toEqual({ kind: "blizzard", text: rows("; # Day 24/#.##/#v<#/##.#") });
  });

  test("comments record the answer of each part", () => {
    const expected = (legs) => gridlight.read(`; Part 1: 6\n; part 2: none\n${WAIT}`, { legs }).expected;
    expect([1, 2, 3].map(expected)).toEqual([6, undefined, "unsolvable"]);
  });

  test.each([
    ["#.###/#>2.#/###.#", 2, 3, /hides the directions/],
    ["#####/#>..#/###.#", 1, 1, /no gap in the top wall/],
    ["#####/#>..#/#####", 1, 1, /no gap in the top wall/],
    ["#.#.#/#>..#/###.#", 1, 4, /one gap in column 2/],
    ["#.###/#>..#/#...#", 3, 3, /bottom wall/],
    ["#.###/#>..#/#<..#", 3, 2, /bottom wall/],
    ["#.###/#>.../###.#", 2, 5, /side wall/],
    ["#.###/#>E.#/###.#", 2, 3, /only a gap/],
    ["#.###/#>x.#/###.#", 2, 3, /"x"/],
    ["#.###/#>.#/###.#", 2, 5, /a row of 4 cells/],
    ["#.###/#>..#", 1, 1, /at least 3 by 3/],
    [`#.${"#".repeat(2047)}/#>#/#.#`, 1, 2049, /at most 2048/],
  ])("refuses broken valley %#", (valley, line, column, message) => {
    expect(refusal(() => gridlight.solve(rows(valley)))).toMatchObject({
      line,
      column,
      message: expect.stringMatching(message),
    });
  });

  test("a walled map with no blizzard is not a valley, unless the kind says so", () => {
    const calm = rows("#S###/#...#/###E#");
    expect(gridlight.read(calm).kind).toBe("path");
    expect(gridlight.solve(calm, { kind: "blizzard", legs: 2 }).answer).toBe(8);
  });

  test.each([0, 1001, 1.5])("refuses %d legs", (legs) => {
    expect(refusal(() => gridlight.solve(WAIT, { legs })).message).toMatch(/from 1 to 1000/);
  });
});

test("the weather at a minute is that of the simulation", () => {
  const property = fc.property(small, between(0, 60), (text, minute) => {
    const simulation = new Simulation(text);
    while (simulation.minute < minute) simulation.tick();
    const reply = gridlight.run("weather", text, { minute });
    expect(reply.text).toBe(simulation.text());
    expect(reply.overlaps).toBe(reply.text.replace(/\D/g, "").length);
  });
  fc.assert(property);
});

describe("walking a route", () => {
  const text = rows("#.####/#...<#/#....#/####.#");
  const walk = (route, options) => gridlight.run("walk", text, { route, ...options });

  test.each([
    ".vv>>>v",
    ". S S e e e S",
    "WDDRRRD",
    "wait, down, south, right, east, Right, down",
    "Minute 1, wait:\nMinute 2, move down:\nv>>>v",
    "[[1,0],[1,0],[1,1],[1,2],[2,2],[3,2],[4,2],[4,3]]",
    "(1, 0) (1, 0) (1, 1) (1, 2) (2, 2) (3, 2) (4, 2) (4, 3)",
  ])("reads %j", (route) => expect(walk(route)).toMatchObject({ ending: "arrived", minute: 7, legsDone: 1 }));

  test.each([
    ["v>>>", "hit", 1, [2, 1], /minute 2 .* heading west at 2,1/],
    ["SW", "wall", 1, [0, 1], /hits a wall/],
    ["^", "wall", 0, [1, -1], /leaves the valley/],
    ["1,0 1,2", "jump", 0, [1, 2], /more than one cell/],
    ["vv", "walking", 2, null, /stops at minute 2/],
  ])("%s ends as %s", (route, ending, minute, fault, reason) => {
    expect(walk(route)).toMatchObject({ ending, minute, fault, reason: expect.stringMatching(reason) });
  });

  test.each([
    ["vv\n>x", /"x" in line 2, column 2 of the route/],
    ["DDRE", /"E" in line 1, column 4/],
    ["0,1 1,1", /the entrance, 1,0/],
    ["1,0 1", /a column with no row/],
  ])("refuses %j", (route, message) => expect(refusal(() => walk(route)).message).toMatch(message));

  test("refuses a route past the limit", () => {
    expect(refusal(() => walk(".".repeat(8_000_001))).message).toMatch(/at most 8000000/);
  });

  test("takes a solver's path as it is", () => {
    const { answer, solution } = gridlight.solve(text, { legs: 3 });
    expect(walk(solution.path, { legs: 3 })).toMatchObject({ ending: "arrived", minute: answer, path: solution.path });
  });

  test("after any walk, the safe cells and the hint are those of the simulation", () => {
    const places = fc.oneof(small, valleys(between(14, 36), between(2, 10), ["^>v<..", "^>v<.....#"]));
    const choices = fc.array(fc.nat(59), { maxLength: 90, size: "max" });
    const property = fc.property(places, choices, (valley, picks) => {
      const wander = new Simulation(valley);
      const route = [wander.gaps[0]];
      const options = () =>
        MOVES.map(([x, y]) => [route.at(-1)[0] + x, route.at(-1)[1] + y]).filter(([x, y]) => wander.isSafe(x, y));
      wander.tick();
      for (const pick of picks) {
        if (options().length === 0) break;
        route.push(options()[pick % options().length]);
        wander.tick();
      }
      const [forBest, forHint] = [new Simulation(valley), new Simulation(valley)];
      const legsDone = forBest.follow(route).length;
      const legs = legsDone + 2;
      const { safe, hint } = gridlight.run("walk", valley, { route, legs, hint: true });
      expect(safe).toEqual(options());
      expect(hint.answer ?? hint.status).toBe(forBest.best(legs, route.at(-1), legsDone));
      if (hint.solution) {
        expect(hint.solution.path[0]).toEqual(route.at(-1));
        expect(forHint.follow([...route, ...hint.solution.path.slice(1)])[legs - 1]).toBe(hint.answer);
      }
    });
    fc.assert(property, { numRuns: 400 });
  });
});

describe("generating", () => {
  test("any size and density gives a valley that can be crossed again and again", () => {
    const recipes = fc.record({
      seed: fc.nat(),
      width: fc.integer({ min: 2, max: 12 }),
      height: fc.integer({ min: 1, max: 8 }),
      density: fc.constantFrom(0, 0.5, 1),
    });
    const property = fc.property(recipes, (recipe) => {
      const text = generated(recipe);
      const simulation = new Simulation(text);
      expect([simulation.width - 2, simulation.height - 2]).toEqual([recipe.width, recipe.height]);
      expect(gridlight.solve(text, { legs: 4 })).toMatchObject({ kind: "blizzard", answer: simulation.best(4) });
    });
    fc.assert(property);
  });

  test("a full-size valley has the density asked for, and depends on the seed alone", () => {
    const recipe = { width: 100, height: 35, density: 0.9 };
    expect(generated(recipe).match(/[<>^v]/g)).toHaveLength(3150);
    expect(generated({ ...recipe, seed: 1 })).toBe(generated(recipe));
    expect(generated({ ...recipe, seed: 2 })).not.toBe(generated(recipe));
  });

  test("it says when the density had to be lowered", () => {
    expect(gridlight.generate("blizzard", { width: 4, height: 1, density: 1 }).notes[0]).toMatch(/with 4 blizzards/);
  });
});
