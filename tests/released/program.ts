/** A user's program, as it was written for the release: every exported type, and the usual ways of passing options. */
import type * as G from "gridlight";
import { decodeLink, EventType, encodeLink, InputError, listMoves, load, nameMoves, toUnfox } from "gridlight";

export type Exported = [
  [G.AnyOptions, G.AsyncOptions, G.Catalogue, G.Command, G.CommandOptions<"walk">, G.Commands, G.CommonOptions],
  [G.Generators, G.Grid, G.Gridlight, G.ImportOptions, G.Input, G.KindName, G.Kinds, G.KindSpec, G.Limited],
  [G.LinkState, G.OpenMap, G.Options, G.OptionSpec, G.OptionValue, G.Point, G.Progress, G.Queries, G.Reading],
  [G.Reply, G.Result, G.ResultOf<"path", object>, G.Stats, G.Trace, G.TraceEvent, G.UnlessLimited<object>],
  [G.BlizzardHint, G.BlizzardOptions, G.BlizzardResult, G.BlizzardSolution, G.BlizzardStats, G.BlizzardWalk],
  [G.BlizzardWeather, G.CephalopodOptions, G.CephalopodPlay, G.CephalopodResult, G.CephalopodSolution],
  [G.CephalopodStats, G.JpsFault, G.PathAlgorithm, G.PathBatch, G.PathOptions, G.PathResult, G.PathSolution],
  [G.Searched, G.MapNotation, G.MapReadingOptions, G.MapRecipe, G.RegionsGeneratorOptions, G.RegionsOptions],
  [G.RegionsResult, G.RegionsSolution, G.RegionsStats, G.Repair, G.Survey, G.NamedMove, G.SlideMove],
  [G.SlideOptions, G.SlidePawn, G.SlidePlayOptions, G.SlidePosition, G.SlideRecipe, G.SlideResult],
  [G.SlideSolution, G.SlideStats, G.UnfoxBoard],
  [G.Kinds["path"]["algorithm"], G.Kinds["slide"]["options"], G.Kinds["regions"]["result"]],
  [G.Commands["repair"]["options"], G.Commands["distances"]["reply"], G.Generators["blizzard"]],
];

const gridlight = await load();
const [MAP, FOXES, VALLEY] = ["S..\n..G", "F.o#", "#.###\n#.>.#\n#...#\n###.#"];

const merged: G.Options = { diagonal: "none", algorithm: "astar", kind: "path" };
const own: G.PathOptions = { weight: 2, goals: [[2, 1]] };
const algorithm: G.PathAlgorithm = "jps+";
const anyAlgorithm = "bfs" as G.CommonOptions["algorithm"];
const forwarded = <Given extends G.Options>(options: Given) => gridlight.solve(MAP, options);
const ofKind = <Kind extends G.KindName>(kind: Kind, text: string): G.Result<Kind> => gridlight.solve(text, { kind });

const results: G.Result[] = [
  gridlight.solve(MAP),
  gridlight.solve(MAP, merged),
  gridlight.solve(MAP, own),
  gridlight.solve(MAP, { ...merged, smooth: true }),
  gridlight.solve(VALLEY, { legs: 3 }),
  gridlight.solve("..#.", { kind: "regions", neighbours: 8, labels: true, wallValue: 1 }),
  forwarded({ ties: "last" }),
  ofKind("slide", FOXES),
  await gridlight.solveAsync(MAP, { signal: new AbortController().signal, onProgress: ({ expanded }) => expanded }),
];
const path: G.PathResult = gridlight.solve<"path">(MAP, { algorithm });
const inferred: G.Point[] | undefined = gridlight.solve(MAP, { kind: "path" }).solution?.path;
const { result, trace } = gridlight.trace(MAP, { algorithm: "astar", traceCap: 100 });
const isTake: boolean = trace.type(1) === EventType.take && result.status === "solved";

const map: G.OpenMap = gridlight.openMap(
  { width: 3, height: 1, cells: new Uint8Array(3) },
  { neighbours: 8, ties: "last" },
);
const through = <Given extends G.Options>(options: Given) => map.findPath([0, 0], [2, 0], options);
const costs: (number | null | undefined)[] = [
  map.findPath([0, 0], [2, 0]).answer,
  map.findPath([0, 0], [2, 0], merged).answer,
  map.findPath([0, 0], [2, 0], { ...merged, nearest: true }).answer,
  map.findPath([0, 0], [[2, 0]], { algorithm: anyAlgorithm, timeLimitMs: 1000 }).answer,
  through({ weight: 2 }).answer,
  (await map.findPathAsync([0, 0], [2, 0], { algorithm, onProgress() {} })).answer,
  map.findPaths(Int32Array.of(0, 0, 2, 0), { costsOnly: true }).costs?.[0],
  map.distances([0, 0], { diagonal: "none" }).distances?.[2],
  map.regions({ labels: true, algorithm: "flood-fill" }).solution?.labels?.[0],
  map.run("repair", { method: "largest" }).regions,
  (await map.prepare({ algorithm: "jps+bb" })).stats.timeMs,
];
map.setCell([1, 0], { cost: 3 });
map.dispose();

const position = gridlight.run("position", FOXES, { played: [] });
const slid = gridlight.solve(FOXES, { kind: "slide" });
const texts: (string | undefined)[] = [
  listMoves(nameMoves(position.pawns, slid.solution?.moves ?? [])),
  gridlight.read(MAP, merged).text,
  gridlight.generate("regions", { generator: "maze", format: "csv", neighbours: 4, seed: 2 }).text,
  gridlight.generate("cephalopod", { depth: 3, dice: 2 }).text,
  gridlight.run("walk", VALLEY, { route: [[1, 0]], legs: 1 }).reason,
  (await gridlight.runAsync("twins", "1\n0 0 0\n0 0 0\n0 0 1")).kind,
  encodeLink(decodeLink(gridlight.link(MAP, merged, { title: "A title" }))),
  gridlight.catalogue.kinds[0].algorithms[0].help,
  new InputError("cause", { line: 1 }).reason,
];

const all = [...results, path, inferred, isTake, ...costs, ...texts, toUnfox(position), gridlight.memoryBytes];
console.log(all.includes(undefined) ? "something is missing" : "ran");
