/** The entry point of gridlight-agents.js. */
import { anyKind } from "../contract/kind.ts";
import view from "../kinds/agents/view.ts";
import { start } from "./start.ts";

start([anyKind(view)]);
