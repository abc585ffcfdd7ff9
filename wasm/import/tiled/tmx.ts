/** Tiled's XML. */
import type { XmlElement } from "@rgrove/parse-xml";
import { InputError } from "../../api/input-error.ts";
import { shiftOf } from "./geometry.ts";
import {
  type Chunk,
  type Layer,
  layerIn,
  type Properties,
  SHAPES,
  type Template,
  TILE_BITS,
  type TileLayer,
  type TileMap,
  type Tileset,
  type WrittenObject,
} from "./tile-map.ts";
import { childrenOf, readXml } from "./xml.ts";

/** A value of several lines is the element's text. */
function propertiesOf(element: XmlElement): Properties {
  const listed = childrenOf(element, "properties").flatMap((list) => childrenOf(list, "property"));
  return new Map(
    listed.flatMap((property) => {
      const { name = "", type, value = property.text.trim() } = property.attributes;
      return type === "class" ? [...propertiesOf(property)] : [[name, value] as const];
    }),
  );
}

function readObject(object: XmlElement): WrittenObject {
  const { name, type = object.attributes.class, template } = object.attributes;
  const number = (attribute: string) =>
    attribute in object.attributes ? Number(object.attributes[attribute]) : undefined;
  const pairs = childrenOf(object, "polygon", "polyline")[0]?.attributes.points?.match(/\S+/g);
  return {
    ...{ name, type, template, properties: propertiesOf(object) },
    ...{
      x: number("x"),
      y: number("y"),
      width: number("width"),
      height: number("height"),
      rotation: number("rotation"),
    },
    shape: SHAPES.find((each) => childrenOf(object, each).length > 0),
    points: pairs?.map((pair) => pair.split(",")).map(([across, down]) => [Number(across), Number(down)]),
    tile: "gid" in object.attributes ? Number(object.attributes.gid) & TILE_BITS : undefined,
  };
}

/** In a map or in a file of its own. */
export function readXmlTileset(tileset: XmlElement): Tileset {
  const { firstgid, source = "", objectalignment = "", tilewidth, tileheight } = tileset.attributes;
  const tiles = childrenOf(tileset, "tile").map((tile) => ({
    id: Number(tile.attributes.id),
    type: tile.attributes.type ?? tile.attributes.class ?? "",
    properties: propertiesOf(tile),
    hasShape: childrenOf(tile, "objectgroup").some((group) => childrenOf(group, "object").length > 0),
  }));
  return {
    first: Number(firstgid),
    source,
    alignment: objectalignment,
    tileWidth: Number(tilewidth),
    tileHeight: Number(tileheight),
    tiles,
  };
}

export function readXmlTemplate(template: XmlElement): Template {
  const [object = template] = childrenOf(template, "object");
  return { object: readObject(object), tileset: childrenOf(template, "tileset").map(readXmlTileset)[0] };
}

export function readTmx(text: string): TileMap {
  const { root, placeOf } = readXml(text);
  if (root.name !== "map") {
    const expected = `a Tiled <map>${root.name === "tileset" ? ": give a tileset beside the map that uses it" : ""}`;
    throw InputError.mismatch(`the XML element <${root.name.slice(0, 40)}>`, expected, placeOf(root.start));
  }

  const { orientation = "orthogonal", infinite, width, height, tilewidth, tileheight } = root.attributes;
  const { staggeraxis = "y", staggerindex = "odd", hexsidelength } = root.attributes;
  const map: TileMap = {
    orientation,
    infinite: infinite === "1",
    width: Number(width),
    height: Number(height),
    tileWidth: Number(tilewidth),
    tileHeight: Number(tileheight),
    stagger: { axis: staggeraxis, index: staggerindex, side: Number(hexsidelength) },
    layers: [],
    objectLayers: [],
    tilesets: childrenOf(root, "tileset").map(readXmlTileset),
    place: () => placeOf(root.start),
  };
  const readLayer = (element: XmlElement, layer: Layer): TileLayer => {
    const [data = element] = childrenOf(element, "data");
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
    if (chunks.length === 0 && !map.infinite)
      chunks.push(readChunk(data, { ...root.attributes, ...element.attributes }));
    return { ...layer, shift: shiftOf(map, layer.offset), encoding, compression, chunks };
  };
  const readGroup = (element: XmlElement, group?: Layer) => {
    for (const child of childrenOf(element, "layer", "group", "objectgroup")) {
      const { name: path = "", class: type = "", offsetx, offsety } = child.attributes;
      const layer = layerIn(group, {
        path,
        type,
        properties: propertiesOf(child),
        offset: [Number(offsetx), Number(offsety)],
      });
      if (child.name === "group") readGroup(child, layer);
      else if (child.name === "layer") map.layers.push(readLayer(child, layer));
      else map.objectLayers.push({ ...layer, objects: childrenOf(child, "object").map(readObject) });
    }
  };
  readGroup(root);
  return map;
}
