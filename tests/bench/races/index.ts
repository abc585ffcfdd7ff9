/** Races against JavaScript, which run alike in Node and in a tab. Each gives rows with our time and then the peer's. */
import { changing } from "./changing.ts";
import { bare, fields, terrain } from "./four-way.ts";
import { edits, rule, smallMap, theta } from "./rules.ts";

export const races = { bare, terrain, fields, changing, rule, edits, theta, smallMap };
