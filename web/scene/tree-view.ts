/** The view `tree`: a search's board, and beside or under it the tree that the search grows. */
import type { Command, KindName } from "../../wasm/api/types.ts";
import type { Size } from "../canvas/cells.ts";
import type { View } from "../contract/kind.ts";
import { onDemand } from "../contract/on-demand.ts";
import { SearchIndex } from "./search-index.ts";

export const treePart = onDemand(() => import("./tree-scene.ts"));

/** From a view whose scenes have a `tree`, as those have that spread `replay.narration()`. */
export function treeView<Board extends Size, Kind extends KindName, Name extends Command>(
  search: View<Board, Kind, Name>,
): View<Board, Kind, Name> {
  return {
    ...search,
    name: "tree",
    label: "Tree",
    load: (result, algorithm) => Promise.all([search.load?.(result, algorithm), treePart.load()]),
    digests(algorithm) {
      const own = search.digests?.(algorithm) ?? [];
      return treePart.now && own.includes(SearchIndex) ? [...own, treePart.now.Births] : own;
    },
    scene(situation) {
      const scene = search.scene(situation);
      return treePart.now?.withTree(scene, situation) ?? scene;
    },
  };
}
