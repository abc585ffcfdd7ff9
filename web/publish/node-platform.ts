/** Lets figures run and be drawn in Node: the library as their solver, and colours and PNG with no canvas. */
import parseColour from "color-rgba";
import { encode } from "fast-png";
import type { Gridlight } from "../../wasm/api/index.ts";
import { rgb } from "../canvas/palette.ts";
import { platform } from "../canvas/platform.ts";
import { anyKind } from "../contract/kind.ts";
import agents from "../kinds/agents/view.ts";
import puzzle from "../kinds/puzzle/view.ts";
import { views } from "../kinds/views.ts";
import { install, kindNames } from "../player/installed.ts";
import { OwnRun } from "../player/own-run.ts";

export function installInNode(gridlight: Gridlight): void {
  if (kindNames().length > 0) return;
  platform.isColour = (css) => parseColour(css).length > 0;
  platform.pixelOf = (css) => {
    const [red = 0, green = 0, blue = 0, alpha = 1] = parseColour(css);
    return rgb(red, green, blue, Math.round(255 * alpha));
  };
  platform.pngOf = (data, width, height) =>
    `data:image/png;base64,${Buffer.from(encode({ data, width, height })).toString("base64")}`;
  install({
    kinds: [...views, anyKind(agents), anyKind(puzzle)],
    OwnRun,
    solver: {
      catalogue: async () => gridlight.catalogue,
      run: async ({ command, text, options, traced }) => gridlight.ask(command, text, options, traced),
    },
  });
}
