/** The cost from the start to every cell. */

import type { Commands } from "../../../wasm/api/types.ts";
import { numberOf } from "../../canvas/cells.ts";
import { mix } from "../../canvas/palette.ts";
import type { Scene } from "../../contract/scene.ts";
import { amount, place } from "../../scene/wording.ts";
import type { PathSituation } from "./board.ts";
import { bareScene, drawEndpoints, drawGround, ENDPOINT_LEGEND } from "./ground.ts";

const BANDS = 16;

export function fieldScene({ board, reply }: PathSituation): Scene {
  const { distances } = (reply as Commands["distances"]["reply"] | undefined) ?? {};
  if (!distances) return bareScene(board);
  const farthest = distances.reduce((most, cost) => (cost < Infinity ? Math.max(most, cost) : most), 0);
  const band = Math.max(1, Math.ceil((farthest + 1) / BANDS));
  return {
    size: board,
    stepCount: 0,
    legend: [...ENDPOINT_LEGEND, { label: "Within reach, fades with distance", swatch: "visited" }],
    draw(painter) {
      const { visited, floor } = painter.palette.pixel;
      // Every other band is paler, which draws contours.
      const tints = Array.from({ length: BANDS }, (_, i) => mix(visited, floor, (0.6 * i) / BANDS + (i % 2) * 0.25));
      drawGround(painter, board, tints, (cell) => Math.floor(distances[cell] / band));
      if (painter.scale >= 24) {
        painter.eachVisible(board, (x, y, cell) => {
          if (distances[cell] < Infinity) painter.text(String(Number(distances[cell].toFixed(1))), [x, y + 0.08]);
        });
      }
      drawEndpoints(painter, board);
    },
    explain: () => ({
      sentence: `The cost from the start to every cell, in bands of ${band}. The farthest is at ${amount(farthest)}.`,
    }),
    inspect(cell) {
      const cost = distances[numberOf(board, cell)];
      return { lines: [place(cell), cost < Infinity ? `Cost ${amount(cost)} from the start` : "Out of reach"] };
    },
  };
}
