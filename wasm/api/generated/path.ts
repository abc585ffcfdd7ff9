// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "bfs" | "dfs" | "dls" | "iddfs" | "dijkstra" | "greedy" | "astar" | "bidirectional" | "idastar" | "jps" | "jps+" | "jps+bb" | "theta" | "alt" | "jps+alt" | "hpa" | "ch" | "dstar-lite";
  steps: "frontier" | "depth-rounds" | "two-frontiers" | "rounds" | "scans" | "table-jumps" | "bounded-jumps" | "sight-lines" | "sectors" | "upward" | "repairs";
  solution: "cells" | "jumps" | "lines";
  options: {
    /** Where the path starts. */
    start?: Readonly<[x: number, y: number]>;
    /** Where the path ends; none floods the whole map. */
    goal?: Readonly<[x: number, y: number]> | "none";
    /** A diagonal step needs both cells beside it open, one, or neither; or is not allowed. Default: strict. */
    diagonal?: "strict" | "loose" | "any" | "none";
    /** Estimates the cost to the goal; auto is octile, or manhattan without diagonals. Default: auto. */
    heuristic?: "auto" | "octile" | "manhattan" | "euclidean" | "chebyshev" | "none";
    /** Multiplies the heuristic; above 1, the search is faster but the path may be longer. Default: 1. */
    weight?: number;
    /** Among cells of equal priority, expand the one nearest the goal, the oldest, or the newest. Default: nearest. */
    ties?: "nearest" | "first" | "last";
    /** After a straight jump, try only the turns that a wall forces, or all four as Rabin and Silva do. Default: forced. */
    turns?: "forced" | "all";
    /** Show the jump table being built before the search. Default: false. */
    preprocessing?: boolean;
    /** Several goals, of which the path ends at the closest. */
    goals?: readonly Readonly<[x: number, y: number]>[];
    /** If the goal cannot be reached, go as near to it as possible. Default: false. */
    nearest?: boolean;
    /** Also give a smoothed path, of straight lines at any angle. Default: false. */
    smooth?: boolean;
    /** List every cell of the path; if false, only those at which the algorithm stopped. Default: true. */
    everyCell?: boolean;
    /** List only the path's ends and turns, whatever the algorithm. Default: false. */
    cornersOnly?: boolean;
    /** The length of a diagonal step; the square root of 2 if left out. */
    diagonalCost?: number;
    /** Paid for each quarter turn between two steps. Default: 0. */
    turnCost?: number;
    /** With a turn cost, the heading at the start; if left out, the first step turns for free. */
    facing?: "north" | "east" | "south" | "west";
    /** The side of a square unit, which is placed by its top left cell. Default: 1. */
    unitSize?: number;
    /** Which opposite edges of the map meet. Default: none. */
    wrap?: "none" | "x" | "y" | "both";
    /** One-way portals in place of the text's, each costing 1 or as given: 0,0>4,4 1,1>2,2=2.5. */
    portals?: string;
    /** Hexagons, with the odd or even rows shifted right or columns shifted down; as the text says if left out. */
    hex?: "none" | "odd-r" | "even-r" | "odd-q" | "even-q";
    /** How many landmarks; from 4 to 16, by the map's size, if left out. */
    landmarks?: number;
    /** The most steps in a path; no limit if left out. */
    depthLimit?: number;
    /** The cost of each type of terrain, as 1=wall,9=1; in a text, a cell's type is its digit, or 1. */
    terrainCosts?: string;
    /** End the path this many cells from the goal. Default: 0. */
    within?: number;
    /** The symbols of a text dump, or the numbers of a matrix, that are walls; all others are open. */
    walls?: string;
    /** The value that is a wall in a matrix of 0 and 1. Default: 1. */
    wallValue?: 0 | 1;
    /** Walk in fog, discovering the map within this many cells; no fog if left out. */
    sight?: number;
  };
  commands: {
    solve: object;
    distances: {
      /** Leave the cells that cost more than this unreached. */
      range?: number;
    };
    flowField: {
      /** Leave the cells that cost more than this unreached. */
      range?: number;
    };
    read: object;
    place: object;
    barrier: object;
    jumpTable: object;
    jpsTable: {
      /** Your own output, to be checked instead of printing ours. */
      output?: string;
    };
    jpsRun: {
      /** Your own output, to be checked instead of printing ours. */
      output?: string;
    };
    openMap: object;
    prepare: object;
    getCell: {
      /** The cell. */
      cell?: Readonly<[x: number, y: number]>;
    };
    setCell: {
      /** The cell. */
      cell?: Readonly<[x: number, y: number]>;
      /** Make it a wall. Default: false. */
      wall?: boolean;
      /** Its cost, if open. Default: 1. */
      cost?: number;
      /** Close or open it as a door, which keeps its cost. */
      closed?: boolean;
      /** Its type of terrain. */
      terrain?: number;
      /** The only direction in which it can be left. */
      oneWay?: "north" | "east" | "south" | "west" | "none";
      /** That side: open, crossed only inwards or only outwards, or a thin wall. */
      north?: "open" | "in" | "out" | "wall";
      /** That side: open, crossed only inwards or only outwards, or a thin wall. */
      east?: "open" | "in" | "out" | "wall";
      /** That side: open, crossed only inwards or only outwards, or a thin wall. */
      south?: "open" | "in" | "out" | "wall";
      /** That side: open, crossed only inwards or only outwards, or a thin wall. */
      west?: "open" | "in" | "out" | "wall";
    };
    setArea: {
      /** The cell. */
      cell?: Readonly<[x: number, y: number]>;
      /** The width and height of an area that starts at the cell; its cells and costs are attachments. */
      size?: Readonly<[x: number, y: number]>;
    };
    reachable: {
      /** Leave the cells that cost more than this unreached. */
      range?: number;
    };
    findPaths: {
      /** Starts and goals, in turn; else the attachment of that name. */
      queries?: readonly Readonly<[x: number, y: number]>[];
      /** Leave the paths out. Default: false. */
      costsOnly?: boolean;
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
      /** Your own heuristic, as a number for each cell, row by row. */
      estimates?: string;
    };
    checkEstimates: {
      /** Your own heuristic, as a number for each cell, row by row. */
      estimates?: string;
    };
    saveTables: object;
    loadTables: object;
    generate: {
      /** Random walls, cellular caves, rooms and corridors, or a maze. Default: caves. */
      generator?: "noise" | "caves" | "rooms" | "maze";
      /** Columns. Default: 49. */
      width?: number;
      /** Rows. Default: 31. */
      height?: number;
      /** Noise and caves: the share of cells that start as walls. Default: 0.45. */
      density?: number;
      /** Caves: rounds of smoothing. Default: 5. */
      rounds?: number;
      /** Rooms: how many; as suits the size if left out. */
      rooms?: number;
      /** The random seed. Default: 1. */
      seed?: number;
      /** Hexagons, with the odd or even rows shifted right or columns shifted down; as the text says if left out. */
      hex?: "none" | "odd-r" | "even-r" | "odd-q" | "even-q";
    };
    scenario: {
      /** The text of a Moving AI scenario file for this map. */
      scenario?: string;
    };
  };
}
