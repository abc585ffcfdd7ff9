import type { Generated, KindTypes, Limited, Point, Reading, Reply, ResultOf } from "../common.ts";
import type { Declared } from "../generated/cephalopod.ts";

export type CephalopodOptions = Declared["options"];

export interface CephalopodSolution {
  /**
   * The unfinished boards that the method stored at each depth. With symmetry, rotations and reflections count as one.
   */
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
 * skipped since the last one shown.
 */
export { CephalopodEvent } from "../generated/constants.ts";

export type CephalopodTypes = KindTypes<
  Declared,
  {
    read: Reading & { depth: number; cells: number[] };
    solve: CephalopodResult;
    generate: Generated;
    /** The legal moves, none once the game has ended, and the board's own hash. */
    plays: Reply & ({ plays: CephalopodPlay[]; hash: number; status?: undefined } | Limited);
    /** The board under each of the 8 symmetries, and which of them a search keeps. */
    twins: Reply & { twins: number[][]; canonical: number };
    /** Puzzles one step simpler, for shrinking a failing test. */
    simpler: Reply & { texts: string[] };
  }
>;
