// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "prioritized" | "cbs" | "lacam" | "lns";
  steps: "reservations" | "constraints" | "configurations" | "groups";
  solution: "paths";
  options: {
    /** Starts and goals in place of the text's: 0,0>4,2 1,1>3,3. */
    agents?: string;
    /** Looping routes in place of the text's, with a cell for each step: 2,0 2,1 2,2 2,1; 5,5. */
    guards?: string;
    /** The text of a Moving AI scenario file, whose lines are the agents. */
    scenario?: string;
    /** How many agents to take, from the first; all if left out. */
    count?: number;
    /** How many groups LNS replans; if left out, as many as the time limit allows, or else 1000. */
    iterations?: number;
    /** The random seed. Default: 1. */
    seed?: number;
    /** Give the plan as one typed array, `cells`, and leave `paths` empty. Default: false. */
    packed?: boolean;
    /** The symbols of a text dump, or the numbers of a matrix, that are walls; all others are open. */
    walls?: string;
    /** The value that is a wall in a matrix of 0 and 1. Default: 1. */
    wallValue?: 0 | 1;
  };
  commands: {
    read: object;
    solve: object;
    sneak: {
      /** The agent's cell at each time, from its start. */
      route?: readonly Readonly<[x: number, y: number]>[];
      /** Also find the quickest path on from the last legal cell. Default: false. */
      hint?: boolean;
    };
    generate: {
      /** Random walls, cellular caves, rooms and corridors, a maze, or shelves. Default: warehouse. */
      generator?: "noise" | "caves" | "rooms" | "maze" | "warehouse";
      /** Columns. Default: 34. */
      width?: number;
      /** Rows. Default: 22. */
      height?: number;
      /** Noise and caves: the share of cells that start as walls. Default: 0.2. */
      density?: number;
      /** How many agents. Default: 40. */
      agentCount?: number;
      /** How many guards. Default: 0. */
      guardCount?: number;
      /** The random seed. Default: 1. */
      seed?: number;
    };
  };
}
