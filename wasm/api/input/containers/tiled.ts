/** A map saved by Tiled, as .tmx or .tmj. */
import { optionText } from "../../engine/request.ts";
import { InputError } from "../../input-error.ts";
import type { Point } from "../../types.ts";
import { type Container, optionSpec, type Source } from "../container.ts";
import { isRecord } from "../json.ts";
import { INVERT, isInverted, mapText, refuseSymbolOptions, shown } from "../maps/cells.ts";
import { kindByEndpoints } from "../maps/endpoints.ts";
import { areaOf } from "../tiled/area.ts";
import { endpointsOf } from "../tiled/objects.ts";
import type { Area, MapObject, TileMap } from "../tiled/tile-map.ts";
import { solidTiles, TILESETS } from "../tiled/tilesets.ts";
import { isJsonTileset, readTmj } from "../tiled/tmj.ts";
import { readTmx } from "../tiled/tmx.ts";
import { chosenWalls, declaredWalls, guessedWalls, markBeyondGround, namesOf, type Walls } from "../tiled/walls.ts";

const LAYER = optionSpec({
  name: "layer",
  type: "text",
  label: "Layer",
  help: "Tiled: the layer or layers whose tiles or shapes are walls",
});
const TILES = optionSpec({
  name: "tiles",
  type: "text",
  label: "Tiles",
  help: "Tiled: the tiles that are walls, such as 1,9-12",
});

function readMap({ text, json }: Source): TileMap {
  if (isRecord(json) && !Array.isArray(json.layers)) {
    throw InputError.mismatch("a Tiled tileset", "a Tiled map: give a tileset beside the map that uses it");
  }
  const map = isRecord(json) ? readTmj(json, text) : readTmx(text);
  if (!["orthogonal", "isometric", "hexagonal"].includes(map.orientation)) {
    const found = `a map whose orientation is ${shown(map.orientation)}`;
    throw InputError.mismatch(found, "orthogonal, isometric or hexagonal", map.place());
  }
  if (map.layers.length === 0) throw InputError.mismatch("a map with no tile layer", "one or more", map.place());
  return map;
}

/** Which lines are shifted goes by the map's own numbers, and an infinite map's first line may be an odd one. */
function hexLine({ orientation, stagger }: TileMap, area: Area): string {
  if (orientation !== "hexagonal") return "";
  const isOdd = (stagger.index === "odd") === (((stagger.axis === "x" ? area.x : area.y) & 1) === 0);
  return `; hex: ${isOdd ? "odd" : "even"}-${stagger.axis === "x" ? "q" : "r"}\n`;
}

function noteIgnored(map: TileMap, walls: Walls, marks: (MapObject | undefined)[], notes: string[]): void {
  const [usedLayers, usedObjects] = [new Set(walls.layers), new Set([...walls.objects, ...marks])];
  const layers = map.layers.filter((layer) => !usedLayers.has(layer));
  const groups = map.objectLayers.filter(({ objects }) => objects.some((object) => !usedObjects.has(object)));
  const parts = [
    layers.length > 0 && `the tiles of ${namesOf(layers)}`,
    groups.length > 0 && `other objects in ${namesOf(groups)}`,
  ];
  if (parts.some(Boolean)) notes.push(`Ignored ${parts.filter(Boolean).join(", and ")}.`);
}

export default {
  options: [LAYER, TILES, TILESETS, INVERT],
  claims({ text, json }) {
    if (json === undefined) return /^\s*</.test(text);
    return isRecord(json) && (isJsonTileset(json) || (Array.isArray(json.layers) && !Array.isArray(json.tiles)));
  },
  unpack(source, options) {
    refuseSymbolOptions(options, "the option layer or tiles, for a Tiled map");
    const inverted = isInverted(options);
    const map = readMap(source);
    const area = areaOf(map);
    const [names, tiles] = [optionText(options.layer ?? ""), optionText(options.tiles ?? "").trim()];
    const isChosen = names !== "" || tiles !== "";
    const { reasons, missing } = solidTiles(map.tilesets, options.tilesets);
    const walls = isChosen
      ? chosenWalls(map, area, names, tiles)
      : (declaredWalls(map, area, reasons) ?? guessedWalls(map, area));

    const notes = [`Read a Tiled map, with ${walls.words} as ${inverted ? "open cells" : "walls"}.`];
    if (walls.isGuess) notes.push("That is a guess: choose the walls with the option layer or tiles.");
    if (missing.length > 0 && !isChosen) {
      const files = namesOf(missing.map((path) => ({ path })));
      notes.push(
        `The map's tileset ${files} was not given, and may say which tiles are solid: give it beside the map.`,
      );
    }
    if (map.infinite && !inverted && markBeyondGround(map, area, walls.marked))
      notes.push("Beyond the ground is wall.");
    if (area.x !== 0 || area.y !== 0) notes.push(`The cell 0,0 is the map's tile ${area.x},${area.y}.`);

    const isOpen = ([x, y]: Point) => (walls.marked[y * area.width + x] === 1) === inverted;
    const { start, goal } = endpointsOf(map, area, isOpen);
    const marks = Object.entries({ start, goal }).flatMap(([role, mark]) =>
      mark ? { role, name: mark.object.name || mark.object.type, cell: mark.cell } : [],
    );
    for (const { role, name, cell } of marks)
      notes.push(`The object ${name ? `${shown(name)} ` : ""}at ${cell} is the ${role}.`);
    noteIgnored(map, walls, [start?.object, goal?.object], notes);
    const header = marks.map(({ role, cell }) => `; ${role}: ${cell}\n`).join("") + hexLine(map, area);
    const choices = [...new Set([walls.layer, ...[...map.layers, ...map.objectLayers].map(({ path }) => path)])].filter(
      Boolean,
    );
    return {
      text: header + mapText(walls.marked, area.width, inverted),
      kind: marks.length > 0 ? kindByEndpoints({ start: !!start, goal: !!goal }, options, notes) : undefined,
      notes,
      isSure: !walls.isGuess && (missing.length === 0 || isChosen),
      missing,
      settings: [
        { ...LAYER, type: "choice", choices, choiceLabels: choices, fallback: walls.layer },
        { ...TILES, fallback: walls.tiles },
        { ...INVERT, fallback: String(inverted) },
      ],
    };
  },
} satisfies Container;
