/** The entry point of gridlight-puzzle.js. It plays recordings, and runs nobody's rules. */
import { anyKind } from "../contract/kind.ts";
import view from "../kinds/puzzle/view.ts";
import { OwnRun } from "../player/own-run.ts";
import { start } from "./start.ts";

start([anyKind(view)], OwnRun);
