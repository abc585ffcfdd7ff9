// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "bfs" | "astar" | "bitset";
  steps: "frontier" | "layers";
  solution: "route";
  options: {
    /** Crossings of the valley: 1 is part 1, 3 is part 2. Default: 1. */
    legs?: number;
  };
  commands: {
    read: object;
    solve: object;
    weather: {
      /** The minute to show. Default: 0. */
      minute?: number;
    };
    walk: {
      /** Moves such as v>.> or cells such as 1,0 1,1. */
      route?: string;
      /** Also find the fastest route from the last safe cell. Default: false. */
      hint?: boolean;
    };
    successors: {
      /** The state's numbers; the start by default. */
      state?: string;
    };
    judge: {
      /** The algorithm that the log should follow. Default: astar. */
      judgedAs?: "bfs" | "dijkstra" | "greedy" | "astar" | "dfs" | "iddfs" | "auto";
      /** The expanded states in order, as numbers. */
      log?: string;
      /** The returned path's states, as numbers; empty for no path. */
      path?: string;
      /** The cost returned. */
      answer?: number;
      /** The log gives the row before the column; detected by default. */
      rowFirst?: boolean;
      /** Whether movement rules are found from the log, fixed by the options, or given to the program. Default: found. */
      rules?: "found" | "fixed" | "given";
    };
    generate: {
      /** The random seed. Default: 1. */
      seed?: number;
      /** Columns inside the walls. Default: 24. */
      width?: number;
      /** Rows inside the walls. Default: 10. */
      height?: number;
      /** The fraction of cells that start with a blizzard. Default: 0.75. */
      density?: number;
    };
  };
}
