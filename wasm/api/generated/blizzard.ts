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
      /** Also find the best way on from the last safe cell. Default: false. */
      hint?: boolean;
    };
    successors: {
      /** Its numbers; the start if left out. */
      state?: string;
    };
    judge: {
      /** The search that the log should be a run of. Default: astar. */
      judgedAs?: "bfs" | "dijkstra" | "greedy" | "astar" | "dfs" | "iddfs" | "auto";
      /** The numbers of the states expanded, in order. */
      log?: string;
      /** The numbers of the states of the path returned; empty for no path. */
      path?: string;
      /** The cost returned. */
      answer?: number;
      /** The log gives the row before the column; found from the log if left out. */
      rowFirst?: boolean;
      /** Found from the log where no option sets them; fixed as they are; or given to the program as its successors. Default: found. */
      rules?: "found" | "fixed" | "given";
    };
    generate: {
      /** The random seed. Default: 1. */
      seed?: number;
      /** Columns inside the walls. Default: 24. */
      width?: number;
      /** Rows inside the walls. Default: 10. */
      height?: number;
      /** The share of cells that start with a blizzard. Default: 0.75. */
      density?: number;
    };
  };
}
