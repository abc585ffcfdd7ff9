/** Tiled's XML. */
import type { XmlElement } from "@rgrove/parse-xml";
import { InputError } from "../../input-error.ts";
import {
  type Chunk,
  type MapObject,
  type ObjectLayer,
  type Properties,
  TILE_BITS,
  type Tile,
  type TileLayer,
  type TileMap,
} from "./tile-map.ts";
import { childrenOf, readXml } from "./xml.ts";

function propertiesOf(element: XmlElement): Properties {
  const listed = childrenOf(element, "properties").flatMap((list) => childrenOf(list, "property"));
  return new Map(listed.map(({ attributes: { name = "", value = "" } }) => [name, value]));
}

function readObject(object: XmlElement): MapObject {
  const { name = "", type = "", x = 0, y = 0, width = 0, height = 0, rotation = 0, gid = 0 } = object.attributes;
  const shape = (["ellipse", "point", "polygon", "polyline"] as const).find(
    (each) => childrenOf(object, each).length > 0,
  );
  const pairs = childrenOf(object, "polygon", "polyline")[0]?.attributes.points?.match(/\S+/g) ?? [];
  return {
    name,
    type: type || (object.attributes.class ?? ""),
    properties: propertiesOf(object),
    x: Number(x),
    y: Number(y),
    width: Number(width),
    height: Number(height),
    rotation: Number(rotation),
    shape: shape ?? "rectangle",
    points: pairs.map((pair) => pair.split(",")).map(([across, down]) => [Number(across), Number(down)]),
    tile: Number(gid) & TILE_BITS,
  };
}

/** Of a tileset, in a map or in a file of its own. */
export function readXmlTiles(tileset: XmlElement): Tile[] {
  return childrenOf(tileset, "tile").map((tile) => ({
    id: Number(tile.attributes.id),
    type: tile.attributes.type ?? tile.attributes.class ?? "",
    properties: propertiesOf(tile),
    hasShape: childrenOf(tile, "objectgroup").some((group) => childrenOf(group, "object").length > 0),
  }));
}

export function readTmx(text: string): TileMap {
  const { root, placeOf } = readXml(text);
  if (root.name !== "map") {
    const expected = `a Tiled <map>${root.name === "tileset" ? ": give a tileset beside the map that uses it" : ""}`;
    throw InputError.mismatch(`the XML element <${root.name.slice(0, 40)}>`, expected, placeOf(root.start));
  }

  const readLayer = (layer: XmlElement, path: string): TileLayer => {
    const [data = layer] = childrenOf(layer, "data");
    const { encoding = "", compression = "" } = data.attributes;
    const readChunk = (holder: XmlElement, { x, y, width, height }: Record<string, string>): Chunk => ({
      x: Number(x ?? 0),
      y: Number(y ?? 0),
      width: Number(width),
      height: Number(height),
      data: encoding ? holder.text : childrenOf(holder, "tile").map((tile) => tile.attributes.gid ?? 0),
      place: () => placeOf(holder.start),
    });
    const chunks = childrenOf(data, "chunk").map((chunk) => readChunk(chunk, chunk.attributes));
    if (chunks.length === 0 && root.attributes.infinite !== "1") {
      chunks.push(readChunk(data, { ...root.attributes, ...layer.attributes }));
    }
    return { path, properties: propertiesOf(layer), encoding, compression, chunks };
  };
  const objectLayers: ObjectLayer[] = [];
  const layersIn = (group: XmlElement, prefix: string): TileLayer[] =>
    childrenOf(group, "layer", "group", "objectgroup").flatMap((child) => {
      const path = prefix + (child.attributes.name ?? "");
      if (child.name !== "objectgroup")
        return child.name === "group" ? layersIn(child, `${path}/`) : readLayer(child, path);
      objectLayers.push({
        path,
        properties: propertiesOf(child),
        objects: childrenOf(child, "object").map(readObject),
      });
      return [];
    });

  const { orientation = "orthogonal", infinite, width, height, tilewidth, tileheight } = root.attributes;
  const { staggeraxis = "y", staggerindex = "odd", hexsidelength } = root.attributes;
  return {
    orientation,
    infinite: infinite === "1",
    width: Number(width),
    height: Number(height),
    tileWidth: Number(tilewidth),
    tileHeight: Number(tileheight),
    stagger: { axis: staggeraxis, index: staggerindex, side: Number(hexsidelength) },
    layers: layersIn(root, ""),
    objectLayers,
    tilesets: childrenOf(root, "tileset").map((tileset) => ({
      first: Number(tileset.attributes.firstgid),
      source: tileset.attributes.source ?? "",
      tiles: readXmlTiles(tileset),
    })),
    place: () => placeOf(root.start),
  };
}
