/** From a Tiled map's pixels to its cells, as Tiled draws them. A cell is a square of side 1, with whole numbers at its top left. */
import type { Point } from "../../api/types.ts";
import type { MapObject, TileMap } from "./tile-map.ts";

type Grid = Pick<TileMap, "orientation" | "tileWidth" | "tileHeight" | "stagger">;

/** Tiled takes a hexagon's size down to even numbers, and its pitch down to a whole one. */
function hexagonOf({ tileWidth, tileHeight, stagger }: Grid) {
  const byRows = stagger.axis === "y";
  const [length, breadth] = (byRows ? [tileHeight, tileWidth] : [tileWidth, tileHeight]).map((size) => size & ~1);
  return { byRows, length, breadth, pitch: Math.trunc((length - (stagger.side || 0)) / 2) + (stagger.side || 0) };
}

/** An isometric map measures both axes of its objects by its tiles' height. Hexagons overlap along their stagger axis. */
export function toCells(grid: Grid, [x, y]: Point): Point {
  const { orientation, tileWidth, tileHeight, stagger } = grid;
  if (orientation !== "hexagonal") return [x / (orientation === "isometric" ? tileHeight : tileWidth), y / tileHeight];
  const { byRows, length, breadth, pitch } = hexagonOf(grid);
  const line = ((byRows ? y : x) - (length - pitch) / 2) / pitch;
  const isShifted = (Math.floor(line) & 1) === (stagger.index === "odd" ? 1 : 0);
  const place = (byRows ? x : y) / breadth - (isShifted ? 0.5 : 0);
  return byRows ? [place, line] : [line, place];
}

/** A distance on the screen, such as a layer's offset, in the pixels that objects are placed by. */
export function fromScreen({ orientation, tileWidth, tileHeight }: Grid, [x, y]: Point): Point {
  if (orientation !== "isometric") return [x, y];
  const across = (x * tileHeight) / tileWidth;
  return [y + across, y - across];
}

/** A layer's offset, to the nearest whole cells. */
export function shiftOf(grid: Grid, offset: Point): Point {
  const { byRows, breadth, pitch } = hexagonOf(grid);
  const [x, y] =
    grid.orientation === "hexagonal"
      ? [offset[0] / (byRows ? breadth : pitch), offset[1] / (byRows ? pitch : breadth)]
      : toCells(grid, fromScreen(grid, offset));
  return [Math.round(x) || 0, Math.round(y) || 0];
}

/** Where a tile object is held, as shares of its width and height. */
function anchorOf({ orientation }: Grid, { tile, alignment }: MapObject): Point {
  if (!tile) return [0, 0];
  const usual = orientation === "isometric" ? "bottom" : "bottomleft";
  const word = /top|bottom|left|right|center/.test(alignment) ? alignment : usual;
  return [
    word.includes("left") ? 0 : word.includes("right") ? 1 : 0.5,
    word.includes("top") ? 0 : word.includes("bottom") ? 1 : 0.5,
  ];
}

/** A box whose corners are quarters of an ellipse with these radii. */
function roundedBox(width: number, height: number, across: number, down: number): Point[] {
  const STEPS = across > 0 ? 8 : 0;
  return [0, 1, 2, 3].flatMap((quarter) =>
    Array.from({ length: STEPS + 1 }, (_, step): Point => {
      const angle = ((quarter + step / (STEPS || 1)) * Math.PI) / 2;
      const [x, y] = [quarter === 0 || quarter === 3 ? width - across : across, quarter < 2 ? height - down : down];
      return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
    }),
  );
}

/** The outline of an object in a layer with that offset, in cells; nothing if its numbers are not all finite. */
export function outlineOf(grid: Grid, object: MapObject, offset: Point): Point[] {
  const { x, y, width, height, rotation, shape, points, tile } = object;
  const [anchorX, anchorY] = anchorOf(grid, object);
  const radius = shape === "capsule" ? Math.min(width, height) / 2 : 0;
  const box =
    shape === "ellipse" ? roundedBox(width, height, width / 2, height / 2) : roundedBox(width, height, radius, radius);
  let own = points.length > 0 ? points : box.map(([dx, dy]): Point => [dx - anchorX * width, dy - anchorY * height]);
  if (tile && grid.orientation === "isometric") {
    // Its picture stands upright, on the diamond that ends at the middle of its lower edge.
    const [footX, footY] = fromScreen(grid, [(0.5 - anchorX) * width, (1 - anchorY) * height]);
    const side = (width * grid.tileHeight) / grid.tileWidth;
    own = roundedBox(side, side, 0, 0).map(([dx, dy]) => [footX + dx - side, footY + dy - side]);
  }
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const [shiftX, shiftY] = fromScreen(grid, offset);
  // Tiled turns an object on the screen, where the axes of an isometric map are not square.
  const stretch = grid.orientation === "isometric" ? grid.tileWidth / grid.tileHeight : 1;
  const turned = ([dx, dy]: Point): Point => {
    const [u, v] = grid.orientation === "isometric" ? [((dx - dy) * stretch) / 2, (dx + dy) / 2] : [dx, dy];
    return fromScreen(grid, [u * cos - v * sin, u * sin + v * cos]);
  };
  const corners = own.map(turned).map(([dx, dy]) => toCells(grid, [x + shiftX + dx, y + shiftY + dy]));
  return corners.every(([across, down]) => Number.isFinite(across + down)) ? corners : [];
}
