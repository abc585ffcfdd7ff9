/** The entry point of gridlight-slide.js. */
import { anyKind } from "../contract/kind.ts";
import view from "../kinds/slide/view.ts";
import { start } from "./start.ts";

start([anyKind(view)]);
