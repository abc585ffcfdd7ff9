// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "layers" | "memo-dfs" | "hybrid" | "doubling" | "symmetric";
  steps: "layers" | "memo" | "layers-then-memo" | "leaps" | "levels";
  solution: "sum";
  options: {
    /** The most moves in a game. */
    depth?: number;
    /** The tables' hash: one multiplication, or FNV-1a. Default: multiply. */
    hash?: "multiply" | "fnv";
    /** Add the last layer to the sum without storing it. Default: true. */
    sumLastLayer?: boolean;
    /** Remember one board for all its 8 twins. Default: false. */
    symmetry?: boolean;
    /** The moves played in layers; half of them if left out. */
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
      /** How many dice are on the board; drawn from the seed if left out. */
      dice?: number;
    };
    twins: object;
    simpler: object;
  };
}
