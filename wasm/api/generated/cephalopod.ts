// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "layers" | "memo-dfs" | "hybrid" | "doubling" | "symmetric";
  steps: "layers" | "memo" | "layers-then-memo" | "leaps" | "levels";
  solution: "sum";
  options: {
    /** The maximum number of moves in a game. */
    depth?: number;
    /** The hash function of the tables. Default: multiply. */
    hash?: "multiply" | "fnv";
    /** Add the last layer to the sum without storing it. Default: true. */
    sumLastLayer?: boolean;
    /** Store one board for all 8 of its rotations and reflections. Default: false. */
    symmetry?: boolean;
    /** How many moves are searched breadth-first; half by default. */
    layerMoves?: number;
    /** Also count the games exactly, and their distinct final boards. Default: false. */
    countGames?: boolean;
  };
  commands: {
    read: object;
    solve: object;
    plays: {
      /** Give each move's share of the sum. Default: true. */
      shares?: boolean;
    };
    generate: {
      /** The random seed. Default: 1. */
      seed?: number;
      /** How many dice are on the board; random by default. */
      dice?: number;
    };
    twins: object;
    simpler: object;
  };
}
