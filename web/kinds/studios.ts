/** Every kind's studio. */
import { anyStudio } from "../contract/studio.ts";
import agents from "./agents/studio.ts";
import blizzard from "./blizzard/studio.ts";
import cephalopod from "./cephalopod/studio.ts";
import path from "./path/studio.ts";
import puzzle from "./puzzle/studio.ts";
import regions from "./regions/studio.ts";
import slide from "./slide/studio.ts";

export const studios = [
  // In the order of their tabs.
  anyStudio(path),
  anyStudio(blizzard),
  anyStudio(agents),
  anyStudio(slide),
  anyStudio(regions),
  anyStudio(cephalopod),
  anyStudio(puzzle),
];
