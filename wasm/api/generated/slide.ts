// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "bfs" | "dfs" | "astar" | "idastar";
  steps: "frontier" | "rounds";
  solution: "moves";
  options: {
    /** Only look for solutions of at most this many moves. */
    maxMoves?: number;
  };
  commands: {
    read: object;
    solve: object;
    position: {
      /** The moves made so far: for each, its first and last cell. */
      played?: readonly Readonly<[x: number, y: number]>[];
    };
    hint: {
      /** The moves made so far: for each, its first and last cell. */
      played?: readonly Readonly<[x: number, y: number]>[];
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
      /** The length of the shortest solution. Default: 8. */
      moves?: number;
      /** Columns. Default: 6. */
      width?: number;
      /** Rows. Default: 6. */
      height?: number;
      /** The number of foxes, and of goals. Default: 1. */
      foxes?: number;
      /** The number of monsters. Default: 1. */
      monsters?: number;
      /** Use one-way edges too. Default: false. */
      oneWay?: boolean;
    };
  };
}
