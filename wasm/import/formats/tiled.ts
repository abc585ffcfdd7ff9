/** A map saved by Tiled, as .tmx or .tmj. */
import { optionText } from "../../api/engine/request.ts";
import { InputError } from "../../api/input-error.ts";
import type { AnyOptions, Point } from "../../api/types.ts";
import { kindByEndpoints } from "../endpoints.ts";
import type { Format, Puzzle, Text } from "../format.ts";
import { isRecord } from "../json/parse.ts";
import { movementNote, rowsText } from "../map-text.ts";
import { INVERT, isInverted, LAYER, refuseSymbolOptions, TILES } from "../options.ts";
import type { Steps } from "../steps.ts";
import { areaOf } from "../tiled/area.ts";
import { endpointsOf } from "../tiled/objects.ts";
import { offersFor } from "../tiled/offers.ts";
import type { Area, MapObject, TileMap } from "../tiled/tile-map.ts";
import { type Resolved, resolve } from "../tiled/tilesets.ts";
import { isJsonTileset, readTmj } from "../tiled/tmj.ts";
import { readTmx } from "../tiled/tmx.ts";
import { chosenWalls, declaredWalls, markBeyondGround, namesOf, type Walls } from "../tiled/walls.ts";
import { shown } from "../wording.ts";

/** Nothing unless the text is Tiled's. Any XML is taken to be. */
function readTileMap({ text, json }: Pick<Text, "text" | "json">): TileMap | undefined {
  if (isRecord(json) && isJsonTileset(json) && !Array.isArray(json.layers)) {
    throw InputError.mismatch("a Tiled tileset", "a Tiled map: give a tileset beside the map that uses it");
  }
  const isJsonMap = isRecord(json) && Array.isArray(json.layers) && !Array.isArray(json.tiles);
  if (!isJsonMap && !/^\s*<[?!]?[a-zA-Z-]{2,}[\s>/]/.test(text.slice(0, 4096))) return undefined;
  const map = isJsonMap ? readTmj(json, text) : readTmx(text);
  if (!["orthogonal", "isometric", "hexagonal"].includes(map.orientation)) {
    throw InputError.mismatch(
      `a map whose orientation is ${shown(map.orientation)}`,
      "orthogonal, isometric or hexagonal",
      map.place(),
    );
  }
  return map;
}

/** Which lines are shifted goes by the map's own numbers, and an infinite map's first line may be an odd one. */
function hexLine({ orientation, stagger }: TileMap<MapObject>, area: Area): string {
  if (orientation !== "hexagonal") return "";
  const isOdd = (stagger.index === "odd") === (((stagger.axis === "x" ? area.x : area.y) & 1) === 0);
  return `; hex: ${isOdd ? "odd" : "even"}-${stagger.axis === "x" ? "q" : "r"}\n`;
}

function noteIgnored(map: TileMap<MapObject>, walls: Walls, marks: (MapObject | undefined)[], notes: string[]): void {
  const [usedLayers, usedObjects] = [new Set(walls.layers), new Set([...walls.objects, ...marks])];
  const layers = map.layers.filter((layer) => !usedLayers.has(layer));
  const groups = map.objectLayers.filter(({ objects }) => objects.some((object) => !usedObjects.has(object)));
  const parts = [
    layers.length > 0 && `the tiles of ${namesOf(layers)}`,
    groups.length > 0 && `other objects in ${namesOf(groups)}`,
  ];
  if (parts.some(Boolean)) notes.push(`Ignored ${parts.filter(Boolean).join(", and ")}.`);
}

function* puzzleOf({ map, missing }: Resolved, area: Area, walls: Walls, options: AnyOptions): Steps<Puzzle> {
  const inverted = isInverted(options);
  const notes = [`Read a Tiled map, with ${walls.words} as ${inverted ? "floor" : "walls"}.`];
  if (missing.length > 0 && !options.layer && !options.tiles) {
    const files = namesOf(missing.map((path) => ({ path })));
    notes.push(`The map's tileset ${files} was not given, and may say which tiles are solid: give it beside the map.`);
  }
  const shifted = walls.layers.filter(({ shift }) => shift.some(Boolean));
  if (shifted.length > 0) notes.push(`Moved ${namesOf(shifted)} by its offset, to the nearest cells.`);
  if (map.infinite && !inverted && markBeyondGround(map, area, walls.marked))
    notes.push("Cells beyond the ground are walls.");
  if (area.x !== 0 || area.y !== 0) notes.push(`The cell 0,0 is the map's tile ${area.x},${area.y}.`);

  const isOpen = ([x, y]: Point) => (walls.marked[y * area.width + x] === 1) === inverted;
  const { start, goal } = endpointsOf(map, area, isOpen, notes);
  const marks = Object.entries({ start, goal }).flatMap(([role, mark]) =>
    mark ? { role, name: mark.object.name || mark.object.type, cell: mark.cell } : [],
  );
  for (const { role, name, cell } of marks)
    notes.push(`The object ${name ? `${shown(name)} ` : ""}at ${cell} is the ${role}.`);
  noteIgnored(map, walls, [start?.object, goal?.object], notes);
  const header = marks.map(({ role, cell }) => `; ${role}: ${cell}\n`).join("") + hexLine(map, area);
  const kind = marks.length > 0 ? kindByEndpoints({ start: !!start, goal: !!goal }, options, notes) : undefined;
  if (kind === "path") notes.push(...movementNote(options, header));
  const choices = [...new Set([walls.layer, ...[...map.layers, ...map.objectLayers].map(({ path }) => path)])].filter(
    Boolean,
  );
  return {
    text: header + (yield* rowsText(walls.marked, area.width, inverted ? "#." : ".#")),
    kind,
    notes,
    missing,
    settings: [
      { ...LAYER, type: "choice", choices, choiceLabels: choices, fallback: walls.layer },
      { ...TILES, fallback: walls.tiles },
      { ...INVERT, fallback: String(inverted) },
    ],
  };
}

function* read(source: Text, options: AnyOptions): Steps<Puzzle[] | undefined> {
  const written = readTileMap(source);
  if (!written) return undefined;
  refuseSymbolOptions(options, "the option layer or tiles, for a Tiled map");
  const resolved = yield* resolve(written, options.tilesets);
  const { map, solid, missing } = resolved;
  const area = areaOf(map);
  const chosenBy = ({ layer = "", tiles = "" }: AnyOptions) =>
    chosenWalls(map, area, optionText(layer), optionText(tiles).trim());
  const isChosen = optionText(options.layer ?? "") !== "" || optionText(options.tiles ?? "").trim() !== "";
  const walls = isChosen ? chosenBy(options) : declaredWalls(map, area, solid);
  if (walls) return [yield* puzzleOf(resolved, area, walls, options)];

  const { offers, isCertain } = offersFor(map, area);
  if (offers.length === 0)
    throw InputError.mismatch(
      "a Tiled map with nothing that could be a wall",
      "tiles, or shapes in a named layer",
      map.place(),
    );
  if (isCertain) return [yield* puzzleOf(resolved, area, chosenBy(offers[0].options), options)];
  const lack = missing.length > 0 ? ` (its tileset ${shown(missing[0])}, which may declare some, was not given)` : "";
  const found: Puzzle[] = [];
  for (const proposal of offers) {
    const puzzle = yield* puzzleOf(resolved, area, chosenBy(proposal.options), { ...options, ...proposal.options });
    found.push({ ...puzzle, proposal, ambiguity: `a Tiled map that declares no collisions${lack}` });
  }
  return found;
}

export const tiled: Format<Text> = { name: "tiled", label: "A Tiled map", read };
