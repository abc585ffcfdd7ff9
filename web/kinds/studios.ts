/** Every kind's studio, in the order of their tabs. */
import { anyStudio } from "../contract/studio.ts";
import blizzard from "./blizzard/studio.ts";
import cephalopod from "./cephalopod/studio.ts";
import path from "./path/studio.ts";
import regions from "./regions/studio.ts";
import slide from "./slide/studio.ts";

export const studios = [
  anyStudio(path),
  anyStudio(blizzard),
  anyStudio(slide),
  anyStudio(regions),
  anyStudio(cephalopod),
];
