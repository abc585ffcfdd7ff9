/** The entry point of gridlight.js. */
import { views } from "../kinds/views.ts";
import { start } from "./start.ts";

start(views);
