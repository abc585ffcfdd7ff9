/** The entry point of gridlight-regions.js. */
import { anyKind } from "../contract/kind.ts";
import view from "../kinds/regions/view.ts";
import { start } from "./start.ts";

start([anyKind(view)]);
