/** A search's scene, with a hierarchy's own picture and words in place of the usual ones. */
import type { Layer, Scene } from "../../../contract/scene.ts";
import type { PathSituation } from "../board.ts";
import { groundScene } from "../ground.ts";
import { World } from "../world.ts";
import { contractionPicture } from "./contraction.ts";
import { sectorsPicture } from "./sectors.ts";

/** They suppose that a cell's parent is its neighbour. */
const UNUSED_LAYERS = ["parents", "contours", "current"];

export function withHierarchy(scene: Scene, situation: PathSituation): Scene {
  const makePicture = situation.algorithm?.steps === "sectors" ? sectorsPicture : contractionPicture;
  const { layers, ...words } = makePicture(situation);
  const adapt = ({ name, label, ...rest }: Layer): Layer => {
    if (UNUSED_LAYERS.includes(name)) return { name, label };
    const own = layers[name as keyof typeof layers];
    if (!own) return { name, label, ...rest };
    return { name, label, legend: own.legend, draw: (painter, step) => own.draw?.(painter, Math.floor(step)) };
  };
  return {
    ...scene,
    ...words,
    draw: groundScene(new World(situation)).draw,
    layers: scene.layers?.map(adapt),
    expansions: undefined,
  };
}
