/** The entry point of index.html. It holds what the first frame needs, and then loads the rest. */
import { anyKind } from "../contract/kind.ts";
import { Controlled } from "../element/controlled.ts";
import agents from "../kinds/agents/view.ts";
import puzzle from "../kinds/puzzle/view.ts";
import { views } from "../kinds/views.ts";
import { applyScheme } from "../page/colour-scheme.ts";
import { drawFirstFrame } from "../page/first-frame.ts";
import { applyStyles } from "../page/styles.ts";
import { install } from "../player/installed.ts";
import { OwnRun } from "../player/own-run.ts";
import { type Connect, Solver } from "../solver/client.ts";

const UNLOADED = "A part of the page could not be loaded. Check the connection, and reload.";

const connect: Connect = async (onDeath) => (await import("../solver/connection.ts")).connect(onDeath);

async function start(): Promise<void> {
  const [element, solver] = [document.querySelector("grid-light") as Controlled, new Solver(connect)];
  applyScheme(element);
  install({ kinds: [...views, anyKind(agents), anyKind(puzzle)], solver, OwnRun });
  customElements.define("grid-light", Controlled);
  applyStyles(element);
  await drawFirstFrame(element);
  try {
    const [catalogue, { openPlayground }] = await Promise.all([solver.catalogue(), import("../page/playground.ts")]);
    openPlayground(element, catalogue);
  } catch (error) {
    element.controller.host.fail(error instanceof TypeError ? new Error(UNLOADED, { cause: error }) : error);
  }
}

start();
