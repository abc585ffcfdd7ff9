/** The walker on the best route, a step a minute. */

import type { Point } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import type { Scene } from "../../contract/scene.ts";
import { place } from "../../scene/wording.ts";
import { watchPanel } from "./controls.ts";
import { drawValley } from "./ground.ts";
import { valleyLayers } from "./layers.ts";
import { goalOf, headingOf, type ValleySituation } from "./valley.ts";

/** How long the weather is shown for where there is no route. */
const IDLE_MINUTES = 60;

/** What the walker does in a minute, to follow "the walker". */
export function moveWords(path: Point[], minute: number): string {
  const [heading, to] = [headingOf(path[minute - 1], path[minute]), path[minute]];
  return heading ? `steps ${heading.name} to ${place(to)}` : `waits at ${place(to)}`;
}

/** `minutes` is the length of the timeline. */
export function routeScene(
  situation: ValleySituation,
  minutes = situation.result ? (situation.result.answer ?? IDLE_MINUTES) : 0,
) {
  const { board, result } = situation;
  const { path = [], arrivals = [] } = result?.solution ?? {};
  const sentence = (minute: number) => {
    if (result && result.status !== "solved") return result.reason;
    if (minute === 0 || !result) return "Minute 0: the walker stands in the entrance.";
    const leg = arrivals.indexOf(minute);
    return `Minute ${minute}: the walker ${leg < 0 ? moveWords(path, minute) : `reaches the ${goalOf(leg)}`}.`;
  };
  return {
    size: board,
    stepCount: minutes,
    stepName: "Minute",
    stepsPerSecond: Math.max(2.5, minutes / 40),
    legend: [],
    layers: valleyLayers(board, path, (minute) => ({ minute, path })),
    marks: arrivals.slice(0, 30).map((step, leg) => ({ step, label: `Reaches the ${goalOf(leg)}` })),
    draw: (painter, minute) => drawValley(painter, board, minute),
    explain: (minute) => ({ sentence: sentence(minute) }),
    inspect(cell, minute) {
      const step = path.findIndex((each) => samePoint(each, cell));
      const lines = [place(cell), board.conditions(cell, minute)];
      return step < 0 ? { lines } : { lines: [...lines, `On the route at minute ${step}`], step };
    },
    panel: (minute) => watchPanel(situation, minute),
  } satisfies Scene;
}
