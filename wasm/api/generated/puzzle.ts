// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "bfs" | "dfs" | "iddfs" | "dijkstra" | "greedy" | "astar" | "idastar";
  steps: "frontier" | "rounds";
  solution: "cells";
  options: {
    /** Also count the shortest paths, and list every state that is on one. Default: false. */
    allPaths?: boolean;
  };
  commands: {
    read: object;
    solve: object;
    play: {
      /** The moves made so far, each as its place among the successors, from 0. */
      played?: string;
    };
    advise: {
      /** The moves made so far, each as its place among the successors, from 0. */
      played?: string;
    };
    checkHeuristic: {
      /** Check no more states than this. Default: 500000. */
      maxStates?: number;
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
  };
}
