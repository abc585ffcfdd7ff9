/** Unfox JSON, as a slide lattice. */

import type { JSONPath } from "jsonc-parser";
import { MAX_PAWNS, MAX_SLIDE_SIDE } from "../../api/generated/constants.ts";
import { InputError } from "../../api/input-error.ts";
import { UNFOX_EDGES, type UnfoxBoard, type UnfoxTile } from "../../api/kinds/slide-unfox.ts";
import type { Format, Text } from "../format.ts";
import { isRecord } from "../json/parse.ts";
import { placeOfPath } from "../json/place.ts";
import { isJsonTileset } from "../tiled/tmj.ts";

const [NORTH, EAST, SOUTH, WEST] = UNFOX_EDGES;
const SOLID: UnfoxTile = { x: 0, y: 0, tile_type: 2, pawn: null, edges: 0 };

const errorAt = (text: string, path: JSONPath, found: string, expected: string) =>
  InputError.mismatch(found, expected, placeOfPath(text, path));

/** By cell; a missing tile is solid. */
function checkedTiles(text: string, board: UnfoxBoard): UnfoxTile[] {
  const check = (path: JSONPath, value: unknown, least: number, most: number, note = "") => {
    if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return;
    const found = value === undefined ? "nothing" : JSON.stringify(value).slice(0, 20);
    throw errorAt(text, path, `${found} for "${path.at(-1)}"`, `a whole number from ${least} to ${most}${note}`);
  };
  check(["width"], board.width, 1, MAX_SLIDE_SIDE, ", the limit");
  check(["height"], board.height, 1, MAX_SLIDE_SIDE, ", the limit");
  const tiles = new Array<UnfoxTile>(board.width * board.height).fill(SOLID);
  let pawns = 0;
  for (const [index, tile] of board.tiles.entries()) {
    const fault = (found: string, expected: string) => errorAt(text, ["tiles", index], found, expected);
    if (typeof tile !== "object" || tile === null) throw fault(JSON.stringify(tile).slice(0, 20), "a tile");
    check(["tiles", index, "x"], tile.x, 0, board.width - 1);
    check(["tiles", index, "y"], tile.y, 0, board.height - 1);
    check(["tiles", index, "tile_type"], tile.tile_type, 0, 2);
    check(["tiles", index, "edges"], tile.edges, 0, 15);
    const pawn = tile.pawn ?? null;
    if (pawn !== null) {
      check(["tiles", index, "pawn"], pawn, 0, 1, ", or null");
      if (tile.tile_type === SOLID.tile_type) throw fault("a pawn on a solid tile", "a floor or a goal under it");
      if (++pawns > MAX_PAWNS) throw fault("a 33rd pawn", `at most ${MAX_PAWNS} pawns, the limit`);
    }
    const cell = tile.y * board.width + tile.x;
    if (tiles[cell] !== SOLID) throw fault(`a second tile at ${tile.x},${tile.y}`, "one tile for each cell");
    tiles[cell] = { ...tile, pawn };
  }
  return tiles;
}

function latticeOf(tiles: UnfoxTile[], width: number): string {
  const cell = ({ pawn, tile_type }: UnfoxTile) => (pawn === null ? ".o#" : pawn === 0 ? "Ff" : "Mm")[tile_type];
  const ways = (forwards: number, backwards: number) => (forwards ? 1 : 0) + (backwards ? 2 : 0);
  let text = `${"+-".repeat(width)}+\n`;
  for (let first = 0; first < tiles.length; first += width) {
    let cells = "|";
    let floor = "+";
    for (let at = first; at < first + width; at++) {
      const { edges } = tiles[at];
      const east = at + 1 < first + width ? ways(edges & EAST, tiles[at + 1].edges & WEST) : 0;
      const south = at + width < tiles.length ? ways(edges & SOUTH, tiles[at + width].edges & NORTH) : 0;
      cells += cell(tiles[at]) + "|>< "[east];
      floor += `${"-v^ "[south]}+`;
    }
    text += `${cells}\n${floor}\n`;
  }
  return text;
}

const isBoard = (json: unknown): json is UnfoxBoard =>
  isRecord(json) &&
  Array.isArray(json.tiles) &&
  !isJsonTileset(json) &&
  (json.tiles[0] == null || isRecord(json.tiles[0]));

export const unfox: Format<Text> = {
  name: "unfox",
  label: "An Unfox board",
  read: ({ text, json }) =>
    isBoard(json) ? { text: latticeOf(checkedTiles(text, json), json.width), notes: [], kind: "slide" } : undefined,
};
