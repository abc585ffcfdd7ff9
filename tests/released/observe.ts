/**
 * What a build shows of itself to a program or a script. surface.json is this, as the released build gave it;
 * `npx tsx tests/released/record.ts DIST` writes that file again at a release.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const sample = (name) => readFileSync(`tests/samples/${name}`, "utf8");
const methodsOf = (object) => Object.getOwnPropertyNames(Object.getPrototypeOf(object)).sort();
const digest = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** Measurements, and wording, which may be bettered. */
const FREE = ["timeMs", "memoryBytes", "reason", "notes"];

/** A reply as plain JSON, with long data as a digest. */
function plain(value) {
  const text = JSON.stringify(value, (key, each) => {
    if (FREE.includes(key)) return typeof each;
    if (ArrayBuffer.isView(each)) return `${each.constructor.name} ${digest(each)}`;
    const isData = typeof each === "string" || (Array.isArray(each) && each.flat().every(Number.isFinite));
    if (!isData) return each;
    const written = typeof each === "string" ? each : JSON.stringify(each);
    return written.length > 60 ? digest(written) : written;
  });
  return JSON.parse(text);
}

/** Those whose steps are promised. The others are tuned, and a link into one opens as far along. */
const TEXTBOOK = {
  path: ["bfs", "dfs", "dijkstra", "greedy", "astar", "bidirectional", "idastar", "jps", "jps+"],
  blizzard: ["bfs", "astar", "bitset"],
  slide: ["bfs", "dfs", "idastar"],
  regions: ["union-find-naive", "union-find", "flood-fill"],
  cephalopod: ["layers", "memo-dfs", "hybrid", "doubling"],
};

const VARIATIONS = {
  path: [
    {},
    { diagonal: "none" },
    { diagonal: "loose", ties: "first" },
    { diagonal: "any", ties: "last", heuristic: "chebyshev" },
    { weight: 2, heuristic: "euclidean" },
    { turns: "all", preprocessing: true },
  ],
  blizzard: [{}, { legs: 3 }],
  slide: [{}, { maxMoves: 4 }],
  regions: [{}, { neighbours: 8 }],
  cephalopod: [{}, { symmetry: true, hash: "fnv", sumLastLayer: false, layerMoves: 1 }],
};

function puzzlesOf(gridlight) {
  const generated = (kind, recipe) => gridlight.generate(kind, { seed: 3, ...recipe }).text;
  return {
    path: [generated("path", { width: 24, height: 16 }), sample("path/marsh.txt"), "S..#.G\n.#....\nG..#..\n"],
    blizzard: [generated("blizzard", { width: 9, height: 5 }), sample("blizzard/valley.txt")],
    slide: [generated("slide", { moves: 5 }), sample("slide/compact.txt")],
    regions: [generated("regions", { width: 24, height: 16, connect: "none", generator: "noise" })],
    cephalopod: [generated("cephalopod", { depth: 6 }), sample("cephalopod/corner.txt")],
  };
}

function observeTraces(gridlight, InputError) {
  const signature = (text, options) => {
    try {
      const { result, trace } = gridlight.trace(text, options);
      return digest(trace.words.events, trace.words.payload, `${result.answer} ${result.optimal}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return null;
    }
  };
  const runs = Object.entries(puzzlesOf(gridlight)).flatMap(([kind, texts]) =>
    TEXTBOOK[kind].flatMap((algorithm) =>
      texts.flatMap((text, puzzle) =>
        VARIATIONS[kind].map((options, variation) => [
          `${kind} ${algorithm} ${puzzle}.${variation}`,
          signature(text, { ...options, kind, algorithm }),
        ]),
      ),
    ),
  );
  return Object.fromEntries(runs.filter(([, traced]) => traced));
}

/** Every command of every kind, with an input and options that make it answer. */
export function callsOf(gridlight) {
  const [rooms, runtime, plainMap] = ["path/rooms.txt", "path/runtime.txt", "regions/plain.txt"].map(sample);
  const [valley, foxes, dice] = ["blizzard/valley.txt", "slide/compact.txt", "cephalopod/corner.txt"].map(sample);
  const maze = gridlight.generate("regions", { generator: "maze", width: 7, height: 7 }).text;
  const calls = {
    path: [
      ["read", rooms],
      ["solve", rooms, { smooth: true, everyCell: false }],
      ["solve", "S.#G", { nearest: true, algorithm: "astar" }],
      ["solve", "S.#G", { algorithm: "astar" }],
      ["generate", "", { generator: "rooms", seed: 2 }],
      ["place", plainMap],
      ["openMap", rooms],
      ["prepare", rooms, { algorithm: "jps+" }],
      ["setCell", rooms, { cell: "1,0", wall: true }],
      ["findPaths", rooms, { queries: "0,0 9,4 3,0 0,4", algorithm: "astar" }],
      ["distances", sample("path/marsh.txt")],
      ["barrier", "S.#G"],
      ["scenario", rooms, { scenario: "version 1\n0\trooms.map\t10\t5\t0\t0\t3\t0\t3\n" }],
      ["jumpTable", rooms, { algorithm: "jps+" }],
      ["jpsTable", runtime],
      ["jpsRun", runtime],
      ["jpsRun", runtime, { output: "0 2 -1 -1 0.00\n1 1 0 2 9.00\n" }],
    ],
    blizzard: [
      ["read", valley],
      ["solve", valley, { legs: 3 }],
      ["solve", valley, { algorithm: "astar" }],
      ["weather", valley, { minute: 3 }],
      ["walk", valley, { route: ".", hint: true }],
      ["walk", valley, { route: "vvvv" }],
      ["generate", "", { seed: 2 }],
    ],
    slide: [
      ["read", foxes],
      ["solve", foxes, { algorithm: "bfs" }],
      ["solve", foxes, { algorithm: "bfs", maxMoves: 1 }],
      ["position", foxes, { played: "0,0 2,0" }],
      ["hint", foxes, { played: "0,0 2,0", algorithm: "bfs" }],
      ["generate", "", { seed: 2, moves: 4 }],
    ],
    regions: [
      ["read", plainMap],
      ["solve", plainMap, { algorithm: "union-find", labels: true, bounds: true, joined: "0,0 1,0" }],
      ["repair", plainMap, { format: "csv" }],
      ["generate", "", { seed: 2, connect: "tunnels" }],
      ["survey", "", { seeds: 5 }],
      ["rebuildMaze", maze],
      ["exportMap", plainMap, { format: "json" }],
    ],
    cephalopod: [
      ["read", dice],
      ["solve", dice, { algorithm: "layers", countGames: true }],
      ["generate", "", { seed: 2 }],
      ["plays", dice],
      ["twins", dice],
      ["simpler", dice],
    ],
  };
  return Object.entries(calls).flatMap(([kind, own]) =>
    own.map(([command, text, options], index) => ({
      name: `${kind} ${command} ${index}`,
      kind,
      command,
      reply: gridlight.run(command, text, { ...options, kind }),
    })),
  );
}

function observeOpenMap(gridlight) {
  const map = gridlight.openMap({ width: 4, height: 2, cells: Uint8Array.of(0, 1, 0, 0, 0, 0, 0, 0) });
  const before = map.findPath([0, 0], [3, 0], { algorithm: "astar" });
  map.setCell([2, 1], { cost: 5 });
  const costly = map.findPath(
    [0, 0],
    [
      [3, 0],
      [3, 1],
    ],
    { diagonal: "none", algorithm: "dijkstra" },
  );
  map.setCell([1, 1], { wall: true });
  const replies = [before, costly, map.distances([0, 0]), map.regions({ algorithm: "union-find" })];
  return { methods: methodsOf(map), size: [map.width, map.height], replies: replies.map(plain) };
}

const COMMAND_LINES = [
  "solve tests/samples/path/rooms.txt --diagonal none",
  "solve tests/samples/regions/image.png --invert",
  "solve tests/samples/regions/tiled.tmx",
  "solve tests/samples/regions/plain.txt --require-connected",
  "solve tests/samples/slide/compact.txt --max-moves 1",
  "solve tests/samples/cephalopod/corner.txt --algorithm layers --no-sum-last-layer",
  "solve tests/samples/path/rooms.txt --legs 3",
  "solve tests/samples/path/none.txt",
  "generate blizzard --seed 4 --width 5 --height 3",
  "link tests/samples/path/rooms.txt --title Rooms --base https://example.org/",
  "jps-run tests/samples/path/runtime.txt",
  "jps-table tests/samples/path/runtime.txt",
  "walk tests/samples/blizzard/valley.txt --route vvvv",
  "weather tests/samples/blizzard/valley.txt --minute 2",
  "moves tests/samples/slide/compact.txt --algorithm bfs",
  "unfox tests/samples/slide/compact.txt",
  "repair tests/samples/regions/plain.txt",
  "survey --seeds 4",
  "export-map tests/samples/regions/plain.txt --format csv",
  "shares tests/samples/cephalopod/corner.txt",
  "no-such-command",
];

function observeCommand(dist) {
  const run = (...args) => spawnSync(process.execPath, [join(dist, "cli.js"), ...args], { encoding: "utf8" });
  const names = [...run("--help").stdout.matchAll(/^ {2}([a-z-]+) /gm)].map(([, name]) => name);
  const flagsOf = (name) => [...new Set(run(name, "--help").stdout.match(/(?<=^ {2})--[a-z-]+/gm))];
  const outcomeOf = (line) => {
    const { status, stdout } = run(...line.split(" "));
    return `${status} ${plain(stdout)}`;
  };
  return {
    flags: Object.fromEntries(names.map((name) => [name, flagsOf(name).join(" ")])),
    runs: Object.fromEntries(COMMAND_LINES.map((line) => [line, outcomeOf(line)])),
  };
}

/** One entry for each option, by where it may be given. */
function observeOptions({ options, importOptions, kinds }) {
  const lists = [
    ["any", options],
    ["import", importOptions],
    ...kinds.flatMap((kind) => [
      [kind.name, kind.options],
      ...kind.commands.map((command) => [`${kind.name} ${command.name}`, command.options]),
    ]),
  ];
  return Object.fromEntries(
    lists.flatMap(([owner, specs]) =>
      specs.map(({ name, type, fallback, choices, least, most, algorithms }) => [
        `${owner}: ${name}`,
        { type, fallback, least, most, choices, algorithms },
      ]),
    ),
  );
}

export async function observe(dist) {
  const library = await import(pathToFileURL(resolve(dist, "index.js")).href);
  const gridlight = await library.load();
  const shown = ([name, value]) => [name, typeof value === "function" ? "function" : value];
  const namesOf = (list) => list.map(({ name }) => name);
  return {
    exports: Object.fromEntries(Object.entries(library).map(shown)),
    methods: { gridlight: methodsOf(gridlight), trace: methodsOf(new library.Trace()) },
    kinds: Object.fromEntries(
      gridlight.catalogue.kinds.map(({ name, algorithms, commands }) => [
        name,
        { algorithms: namesOf(algorithms), commands: namesOf(commands) },
      ]),
    ),
    options: observeOptions(gridlight.catalogue),
    replies: Object.fromEntries(callsOf(gridlight).map(({ name, reply }) => [name, plain(reply)])),
    openMap: observeOpenMap(gridlight),
    traces: observeTraces(gridlight, library.InputError),
    command: observeCommand(dist),
  };
}
