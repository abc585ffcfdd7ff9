// Written by `npm run types` from the core's catalogue.
export type KindName = "agents" | "blizzard" | "cephalopod" | "path" | "puzzle" | "regions" | "slide";
