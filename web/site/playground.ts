/** The entry point of index.html. It holds what the first frame needs, and then loads the rest. */
import { anyKind } from "../contract/kind.ts";
import { defineElement, type GridLight } from "../element/grid-light.ts";
import { theme } from "../element/theme.ts";
import agents from "../kinds/agents/view.ts";
import puzzle from "../kinds/puzzle/view.ts";
import { views } from "../kinds/views.ts";
import { applyScheme } from "../page/colour-scheme.ts";
import { drawFirstFrame } from "../page/first-frame.ts";
import { install } from "../player/installed.ts";
import { OwnRun } from "../player/own-run.ts";
import { type Connect, Solver } from "../solver/client.ts";

const UNLOADED = "A part of the page could not be loaded. Check the connection, and reload.";

const connect: Connect = async (onDeath) => (await import("../solver/connection.ts")).connect(onDeath);

async function start(): Promise<void> {
  const [element, solver] = [document.querySelector("grid-light") as GridLight, new Solver(connect)];
  document.adoptedStyleSheets = [theme.styleSheet as CSSStyleSheet];
  applyScheme(element);
  install({ kinds: [...views, anyKind(agents), anyKind(puzzle)], solver, OwnRun });
  defineElement();
  await drawFirstFrame(element);
  try {
    const [catalogue, { openPlayground }] = await Promise.all([solver.catalogue(), import("../page/playground.ts")]);
    openPlayground(element, catalogue);
  } catch (error) {
    element.controller.host.fail(error instanceof TypeError ? new Error(UNLOADED, { cause: error }) : error);
  }
}

start();
