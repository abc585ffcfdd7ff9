// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "bfs" | "dfs" | "astar" | "idastar";
  steps: "frontier" | "rounds";
  solution: "moves";
  options: {
    /** Look for no longer solution than this. */
    maxMoves?: number;
  };
  commands: {
    read: object;
    solve: object;
    position: {
      /** The moves made so far: for each, where from and where to. */
      played?: readonly Readonly<[x: number, y: number]>[];
    };
    hint: {
      /** The moves made so far: for each, where from and where to. */
      played?: readonly Readonly<[x: number, y: number]>[];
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
      /** The length of the shortest solution. Default: 8. */
      moves?: number;
      /** Columns. Default: 6. */
      width?: number;
      /** Rows. Default: 6. */
      height?: number;
      /** Foxes, and as many goals. Default: 1. */
      foxes?: number;
      /** Monsters. Default: 1. */
      monsters?: number;
      /** Use one-way edges too. Default: false. */
      oneWay?: boolean;
    };
  };
}
