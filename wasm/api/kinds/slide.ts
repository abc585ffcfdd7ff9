import type { Generated, KindTypes, Point, Reading, Reply, ResultOf } from "../common.ts";
import type { Declared } from "../generated/slide.ts";
import type { Judged, Successors } from "../judgement.ts";

export { SlideEvent } from "../generated/constants.ts";

export type SlideOptions = Declared["options"];

export interface SlideMove {
  from: Point;
  to: Point;
}

export interface SlideSolution {
  moves: SlideMove[];
}

export interface SlideStats {
  /** The distinct positions stored. */
  states: number;
  /** The moves to the deepest of them. */
  depth: number;
  /** There is no solution of this many moves or fewer, unless the board starts solved. */
  ruledOut: number;
  /** For the first 256 depths. */
  statesPerDepth: number[];
}

export type SlideResult = ResultOf<"slide", SlideSolution, SlideStats>;

export interface SlidePawn {
  fox: boolean;
  at: Point;
}

export interface SlidePosition extends Reply {
  width: number;
  height: number;
  /** Row by row: 0 floor, 1 goal, 2 solid. */
  tiles: Uint8Array;
  /** Row by row, the sides by which a pawn may leave: north 1, east 2, south 4, west 8. */
  exits: Uint8Array;
  /**
   * Foxes, then monsters, each in the reading order of where they started. `slides` has where the pawn would stop if
   * it went north, east, south or west, or null if it cannot.
   */
  pawns: (SlidePawn & { slides: (Point | null)[] })[];
  solved: boolean;
}

export type SlidePlayOptions = Declared["commands"]["position"];

export type SlideRecipe = Declared["commands"]["generate"];

export type SlideTypes = KindTypes<
  Declared,
  {
    read: Reading;
    solve: SlideResult;
    successors: Successors;
    judge: Judged<SlideResult>;
    generate: Generated;
    position: SlidePosition;
    hint: SlideResult;
  }
>;
