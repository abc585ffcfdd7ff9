// Written by `npm run types` from the core's catalogue.
export type KindName = "blizzard" | "cephalopod" | "path" | "puzzle" | "regions" | "slide";
