/** The entry point of gridlight-path.js. */
import { anyKind } from "../contract/kind.ts";
import view from "../kinds/path/view.ts";
import { start } from "./start.ts";

start([anyKind(view)]);
