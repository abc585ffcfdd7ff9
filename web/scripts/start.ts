/** Starts a self-contained script, which holds its kinds and their solver. */
import type { KindView } from "../contract/kind.ts";
import type { Installation } from "../player/installed.ts";
import { Solver } from "../solver/client.ts";
import { connect } from "../solver/connection.ts";
import { define } from "./define.ts";

export function start(kinds: KindView[], OwnRun?: Installation["OwnRun"]): void {
  define({ kinds, solver: new Solver(connect), OwnRun });
}
