/** The entry point of gridlight.js. */
import { views } from "../kinds/views.ts";
import { OwnRun } from "../player/own-run.ts";
import { start } from "./start.ts";

start(views, OwnRun);
