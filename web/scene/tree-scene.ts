/** A search's board, and beside or under it the tree that the search grows. */
import type { KindName, Point } from "../../wasm/api/types.ts";
import { isInside, numberOf, pointOf, type Size } from "../canvas/cells.ts";
import { type Geometry, SQUARES } from "../canvas/geometry.ts";
import type { Painter } from "../canvas/painter.ts";
import type { Box } from "../canvas/surface.ts";
import type { Situation } from "../contract/host.ts";
import type { Layer, Scene } from "../contract/scene.ts";
import { drawCard, TreePicture } from "./tree-picture.ts";

export { Births, treeOfSearch } from "./tree-of-search.ts";

const FAR: Point = [-1e5, -1e5];
/** With the board hidden, no point of the plane is a cell, so no tool or number finds one. */
const NOWHERE: Geometry = { ...SQUARES, place: () => FAR, cellAt: () => FAR };

/** The board keeps the origin, so that its cells are where tools expect them. */
export function cardBy({ width, height }: Size, narrow: boolean): Box {
  if (narrow || width > Math.max(12, 2.2 * height)) {
    const across = Math.max(width, 0.8 * height);
    return { x: 0, y: height + across / 40, width: across, height: across * (narrow ? 0.7 : 0.36) };
  }
  const across = 1.2 * Math.max(width, height);
  return { x: width + across / 40, y: 0, width: across, height: Math.max(height, 0.68 * across) };
}

/** Its size, layers and legend follow the layers that show, so it is to be wrapped last, and never spread. */
export function withTree<Kind extends KindName>(scene: Scene, situation: Situation<Size, Kind>): Scene {
  const { board, narrow, result, algorithm, shows } = situation;
  const tree = scene.tree?.();
  if (tree && situation.trace.summarised) tree.noun = `recorded ${tree.noun}`;
  const [beside, alone] = [cardBy(scene.size, narrow), { x: 0, y: 0, width: 40, height: narrow ? 30 : 22 }];
  const hasBoard = () => shows("board") || !shows("tree");
  const card = () => (hasBoard() ? beside : alone);
  const pictures = new Map<Box, TreePicture>();
  const picture = () => {
    if (tree && !pictures.has(card())) pictures.set(card(), new TreePicture(tree, card()));
    return pictures.get(card());
  };
  const isOnCard = ([x, y]: Point) => shows("tree") && isInside([x - card().x, y - card().y], card());

  function drawTree(painter: Painter, step: number): void {
    const { pointer } = painter;
    if (tree) picture()?.draw(painter, step, pointer && isInside(pointer, board) ? numberOf(board, pointer) : -1);
    else drawCard(painter, card(), result && algorithm ? `${algorithm.label} has no search tree to show.` : "");
  }

  return {
    ...scene,
    get size() {
      const { x, y, width, height } = card();
      return shows("tree") ? { width: x + width, height: y + height } : scene.size;
    },
    get geometry() {
      return hasBoard() ? scene.geometry : NOWHERE;
    },
    get legend() {
      return hasBoard() ? scene.legend : (tree?.legend ?? []);
    },
    get layers(): Layer[] {
      const own = (scene.layers ?? []).map((layer) =>
        hasBoard() ? layer : { ...layer, legend: undefined, draw: undefined },
      );
      return [{ name: "board", label: "The board" }, ...own, { name: "tree", label: "The tree", draw: drawTree }];
    },
    draw: (painter, step) => hasBoard() && scene.draw(painter, step),
    press: (at, reach) => (isOnCard(at) ? undefined : scene.press?.(at, reach)),
    pick(at, step) {
      if (!isOnCard(at)) return scene.pick?.(at, step);
      const part = picture()?.nodeAt(at, Math.floor(step));
      return tree && part !== undefined ? { cell: pointOf(board, tree.cellOf(part)), part } : undefined;
    },
    inspect(cell, step, part) {
      if (part !== undefined) return tree?.inspect(part, step);
      return isInside(cell, board) ? scene.inspect?.(cell, step) : undefined;
    },
  };
}
