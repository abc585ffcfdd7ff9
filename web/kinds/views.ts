/** The view of every kind that gridlight.js solves. */
import { anyKind } from "../contract/kind.ts";
import blizzard from "./blizzard/view.ts";
import cephalopod from "./cephalopod/view.ts";
import path from "./path/view.ts";
import regions from "./regions/view.ts";
import slide from "./slide/view.ts";

export const views = [
  // gridlight.js and the playground have them all.
  anyKind(path),
  anyKind(blizzard),
  anyKind(slide),
  anyKind(regions),
  anyKind(cephalopod),
];
