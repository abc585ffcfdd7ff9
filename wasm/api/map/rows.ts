/** A program's rows of numbers. They have one fixed meaning, the same in every entry. */
import { InputError } from "../input-error.ts";
import { type Grid, isList, terrainOf } from "./grids.ts";

/** Walls and floor only: 1 or true is a wall, unless the option `wallValue` is 0. */
export type WallRows = readonly ArrayLike<number | boolean>[];

export interface CostRows {
  /** Each cell's cost, from 0.01 to 10,000. 0 or less, or Infinity, is a wall. */
  costs: readonly ArrayLike<number>[];
  terrain?: readonly ArrayLike<number>[];
}

/** A map with no walls, but those that a query's `terrainCosts` makes. */
export type TerrainOnly =
  { terrain: readonly ArrayLike<number>[] } | Required<Pick<Grid, "width" | "height" | "terrain">>;

function checkRow(row: unknown, y: number, width: number): void {
  if (!isList(row)) throw InputError.mismatch(`something else as row ${y}`, "a list of numbers, such as [0, 1, 0]");
  if (row.length !== width) throw InputError.mismatch(`${row.length} cells in row ${y}`, `${width}, as in row 0`);
}

function gridOfWalls(rows: WallRows): Grid {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const cells = new Uint8Array(width * height);
  for (let y = 0, cell = 0; y < height; y++) {
    const row = rows[y];
    checkRow(row, y, width);
    for (let x = 0; x < width; x++) {
      const value = Number(row[x]);
      if (value !== 0 && value !== 1) {
        throw InputError.mismatch(
          `"${row[x]}" as the cell ${x},${y}`,
          "0 or 1; for rows of costs, call openMap({ costs: rows })",
        );
      }
      cells[cell++] = value;
    }
  }
  return { width, height, cells };
}

/** The core swaps a grid's walls and floor if `wallValue` is 0, which rows of costs must not feel. */
function gridOfCosts(rows: CostRows["costs"], wall: number): Grid {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const [cells, costs] = [new Uint8Array(width * height), new Float64Array(width * height)];
  for (let y = 0, cell = 0; y < height; y++) {
    const row = rows[y];
    checkRow(row, y, width);
    for (let x = 0; x < width; x++, cell++) {
      const cost = Number(row[x]);
      if (Number.isNaN(cost)) throw InputError.mismatch(`"${row[x]}" as the cell ${x},${y}`, "a cost");
      const isWall = cost <= 0 || cost === Infinity;
      cells[cell] = isWall ? wall : 1 - wall;
      costs[cell] = isWall ? 1 : cost;
    }
  }
  return { width, height, cells, costs };
}

/** For `openMap`: each cell's type, as in a grid or as rows, for a map that is given in another form. */
export interface TerrainOption {
  terrain?: ArrayLike<number> | readonly ArrayLike<number>[];
}

type Cells = Grid | WallRows | CostRows | TerrainOnly;

const isRows = (source: Cells): source is WallRows => Array.isArray(source);

export function gridOf(source: Cells, wallValue: unknown): Grid {
  if (isRows(source)) return gridOfWalls(source);
  const wall = Number(wallValue ?? 1);
  const { costs, terrain } = source as CostRows;
  if ("cells" in source) return source;
  if (Array.isArray(costs)) return { ...gridOfCosts(costs, wall), terrain: terrain && terrainOf(terrain) };
  if (!terrain) return source as Grid;
  const types = terrainOf(terrain);
  return {
    width: terrain[0]?.length,
    height: terrain.length,
    ...source,
    terrain: types,
    cells: types.map(() => 1 - wall),
  } as Grid;
}
