/** Grids whose walls stand between the cells. */
import { BLANK, type Cells } from "./cells.ts";
import { type Steps, WorkMeter } from "./steps.ts";

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

export type IsClosed = (x: number, y: number, side: number) => boolean;

type Frame = Pick<Cells, "width" | "height" | "placeOf">;

/** Empty cells with those sides shut. An open side in the outer wall is a door. */
export function* latticeOf({ width, height, placeOf }: Frame, form: string, isClosed: IsClosed): Steps<Cells> {
  const [exits, doors, meter] = [new Uint8Array(width * height), new Set<number>(), new WorkMeter()];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const outer =
        Number(y === 0) | (Number(x === width - 1) << 1) | (Number(y === height - 1) << 2) | (Number(x === 0) << 3);
      let shut = 0;
      for (let side = NORTH; side <= WEST; side++) shut |= Number(isClosed(x, y, side)) << side;
      exits[cell] = shut & ~outer;
      if (outer & ~shut) doors.add(cell);
    }
    if (meter.shouldPause(4 * width)) yield;
  }
  const indexes = new Uint16Array(width * height);
  return { form, width, height, placeOf, symbols: [BLANK], indexes, exits, doors: [...doors], notes: [] };
}

/** For a format that gives each wall once, as the east or south side of a cell. The outer wall is whole. */
export function sharedWalls({ width, height }: Frame, isWall: IsClosed): IsClosed {
  return (x, y, side) => {
    if (side === NORTH) return y === 0 || isWall(x, y - 1, SOUTH);
    if (side === WEST) return x === 0 || isWall(x - 1, y, EAST);
    return (side === EAST ? x === width - 1 : y === height - 1) || isWall(x, y, side);
  };
}
