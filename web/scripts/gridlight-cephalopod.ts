/** The entry point of gridlight-cephalopod.js. */
import { anyKind } from "../contract/kind.ts";
import view from "../kinds/cephalopod/view.ts";
import { start } from "./start.ts";

start([anyKind(view)]);
