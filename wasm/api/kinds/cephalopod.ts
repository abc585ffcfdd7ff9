import type { Point, ResultOf } from "../types.ts";

export interface CephalopodOptions {
  /** The most moves in a game; it overrides the text's. */
  depth?: number;
  /** For `layers`, `memo-dfs` and `hybrid`: one multiplication (the default), or FNV-1a. */
  hash?: "multiply" | "fnv";
  /** For `layers`: add the last layer to the sum without storing it. True if left out. */
  sumLastLayer?: boolean;
  /** For `memo-dfs` and `hybrid`: remember one board for all its 8 twins. */
  symmetry?: boolean;
  /** For `hybrid`: the moves played in layers; half of them if left out. */
  layerMoves?: number;
  /** Also give `games` and `finalBoards`. */
  countGames?: boolean;
}

export interface CephalopodSolution {
  /** The unfinished boards that the method stored at each depth. With symmetry, twins count as one. */
  depths: { depth: number; boards: number }[];
  /** The exact number of games, in decimal. */
  games?: string;
  /** How many different boards they end on. */
  finalBoards?: number;
}

export interface CephalopodStats {
  /** Entries ever put in a table. */
  states: number;
  /** Look-ups that found their entry. */
  tableHits: number;
}

export type CephalopodResult = ResultOf<"cephalopod", CephalopodSolution, CephalopodStats>;

export interface CephalopodPlay {
  cell: Point;
  captured: Point[];
  /** The board afterwards, row by row. */
  cells: number[];
  /** The game afterwards, with one move fewer. */
  text: string;
  /** That game's answer. The shares add up to this game's, modulo 2^30. */
  share?: number;
}

/**
 * Events besides the shared ones. In all of them `node` and `parent` are boards, three bits a cell from the lowest;
 * `detail` is the node's layer and `cost` the parent's; and the payload starts with a number of ways or a sum, modulo
 * 2^30. In `take`, `leap` and `found` the boards per depth so far follow it, and `estimate` is how many boards were
 * passed over since the last one shown.
 */
export const CephalopodEvent = { finish: 16, remember: 17, send: 18, leap: 19 } as const;

declare module "../types.ts" {
  interface Kinds {
    cephalopod: {
      algorithm: "layers" | "memo-dfs" | "hybrid" | "doubling" | "symmetric";
      options: CephalopodOptions;
      result: CephalopodResult;
    };
  }
  interface Commands {
    /** The legal moves, none once the game has ended, and the board's own hash. */
    plays: {
      options: { shares?: boolean };
      reply: Reply & ({ plays: CephalopodPlay[]; hash: number; status?: undefined } | Limited);
    };
    /** The board under each of the 8 symmetries, and which of them a search keeps. */
    twins: { options: object; reply: Reply & { twins: number[][]; canonical: number } };
    /** Puzzles one step simpler, for shrinking a failing test. */
    simpler: { options: object; reply: Reply & { texts: string[] } };
  }
  interface Generators {
    cephalopod: { depth?: number; dice?: number };
  }
}
