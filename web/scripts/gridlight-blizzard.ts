/** The entry point of gridlight-blizzard.js. */
import { anyKind } from "../contract/kind.ts";
import view from "../kinds/blizzard/view.ts";
import { start } from "./start.ts";

start([anyKind(view)]);
