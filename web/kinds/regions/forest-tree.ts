/** A union-find's forest, for the tree view. */
import { SetEvent } from "../../../wasm/api/kinds/regions.ts";
import { EventType } from "../../../wasm/api/trace.ts";
import { pointOf, type Size } from "../../canvas/cells.ts";
import { cssOf } from "../../canvas/palette.ts";
import type { Tree } from "../../contract/scene.ts";
import { countBelow, happened } from "../../scene/steps.ts";
import { tintsOf } from "./cave.ts";
import type { Forest } from "./forest.ts";

/** `tints` is by set. */
export function forestTree(forest: Forest, size: Size, tints: Uint8Array): Omit<Tree, "noun" | "inspect"> {
  const { trace, births, homeOf, nodeOf, takenAt } = forest;
  return {
    legend: [],
    nodeLimit: homeOf.length,
    countAt: (step) => countBelow(births, step),
    nodeAt: (order) => trace.node(births[order]),
    parentOf(node, step) {
      const parent = forest.parentOf(node, step);
      return parent === node ? -1 : parent;
    },
    cellOf: (node) => homeOf[node],
    nodeOn: (cell, step) => (happened(takenAt[cell], step) ? nodeOf[cell] : -1),
    focusAt(step) {
      const type = step > 0 && step < trace.length ? trace.type(step - 1) : EventType.summary;
      const nodes = type === EventType.summary ? [] : [trace.node(step - 1)];
      return { nodes: type === SetEvent.alreadyJoined ? [...nodes, trace.parent(step - 1)] : nodes, colour: "current" };
    },
    looksAt(painter, step) {
      const colours = tintsOf(painter).map(cssOf);
      return (node) => ({ colour: colours[tints[forest.setOf(node, step)]] });
    },
    labelOf: (node) => String(pointOf(size, homeOf[node])),
  };
}
