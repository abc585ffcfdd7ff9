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
      /** The moves made so far, each as its index among the successors, from 0. */
      played?: string;
    };
    advise: {
      /** The moves made so far, each as its index among the successors, from 0. */
      played?: string;
    };
    checkHeuristic: {
      /** Check at most this many states. Default: 500000. */
      maxStates?: number;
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
  };
}
