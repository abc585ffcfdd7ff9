/** The layers that several views have. */
import type { PuzzleSolution } from "../../../wasm/api/kinds/puzzle.ts";
import type { Layer } from "../../contract/scene.ts";
import { drawRoute, tint } from "./picture.ts";

export const PATH_SIGN: Layer["legend"] = [
  {
    label: "Path",
    swatch: (painter) =>
      drawRoute(painter, [
        [-0.4, 0],
        [0.4, 0],
      ]),
  },
];

/** From the step `from` on. */
export function tiesLayer(solution: PuzzleSolution | null | undefined, from: number): Layer {
  const cells = solution?.covered ?? [];
  return {
    name: "shortest",
    label: "All shortest paths",
    legend:
      cells.length > 0
        ? [{ label: "On a shortest path", swatch: (painter) => tint(painter, [[0, 0]], "solution") }]
        : [],
    draw: (painter, step) => tint(painter, step >= from ? cells : [], "solution"),
  };
}
