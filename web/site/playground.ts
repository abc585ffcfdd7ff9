/** The entry point of index.html. */
import { defineElement, type GridLight } from "../element/grid-light.ts";
import { theme } from "../element/theme.ts";
import { views } from "../kinds/views.ts";
import { Playground } from "../page/playground.ts";
import { Workspace } from "../page/workspace.ts";
import { install } from "../player/installed.ts";
import { solver } from "../solver/client.ts";

document.adoptedStyleSheets = [theme.styleSheet as CSSStyleSheet];
install({ kinds: views, solver });
defineElement();
const element = document.querySelector("grid-light") as GridLight;

solver.catalogue().then(
  (catalogue) => {
    const workspace = new Workspace(element, catalogue);
    new Playground(workspace);
    workspace.followAddress();
  },
  (error) => element.stage.fail(error),
);
