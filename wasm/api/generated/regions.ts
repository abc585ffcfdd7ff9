// Written by `npm run types` from the core's catalogue.
export interface Declared {
  algorithm: "union-find-naive" | "union-find" | "flood-fill" | "runs";
  steps: "naive-forest" | "ranked-forest" | "frontier" | "run-forest";
  solution: "regions";
  options: {
    /** Cells connect by their 4 sides, or by their corners too. Default: 4. */
    neighbours?: 4 | 8;
    /** Hexagons, with the odd or even rows shifted right or columns shifted down; as the text says if left out. */
    hex?: "none" | "odd-r" | "even-r" | "odd-q" | "even-q";
    /** Which opposite edges of the map meet. Default: none. */
    wrap?: "none" | "x" | "y" | "both";
    /** One-way portals in place of the text's, each costing 1 or as given: 0,0>4,4 1,1>2,2=2.5. */
    portals?: string;
    /** The symbols of a text dump, or the numbers of a matrix, that are walls; all others are open. */
    walls?: string;
    /** The value that is a wall in a matrix of 0 and 1. Default: 1. */
    wallValue?: 0 | 1;
  };
  commands: {
    read: object;
    solve: {
      /** Report each region's bounding box. */
      bounds?: boolean;
      /** Report each cell's region. */
      labels?: boolean;
      /** Report whether these cells are all in one region. */
      joined?: readonly Readonly<[x: number, y: number]>[];
    };
    repair: {
      /** Dig tunnels that join all regions, or keep only the largest. Default: tunnels. */
      method?: "tunnels" | "largest";
      /** Plain text, a matrix with 1 for a wall as JSON or CSV, a Moving AI map, or an array literal. Default: text. */
      format?: "text" | "json" | "csv" | "map" | "array";
    };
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
      /** Make it connected: dig tunnels, keep the largest region, or try the following seeds. Default: none. */
      connect?: "tunnels" | "largest" | "reseed" | "none";
      /** How many seeds to try, counting up from the first. Default: 1000. */
      seeds?: number;
      /** Plain text, a matrix with 1 for a wall as JSON or CSV, a Moving AI map, or an array literal. Default: text. */
      format?: "text" | "json" | "csv" | "map" | "array";
    };
    survey: {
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
      /** How many seeds to try, counting up from the first. Default: 1000. */
      seeds?: number;
    };
    rebuildMaze: object;
    exportMap: {
      /** Plain text, a matrix with 1 for a wall as JSON or CSV, a Moving AI map, or an array literal. Default: text. */
      format?: "text" | "json" | "csv" | "map" | "array";
    };
    splitTable: {
      /** The character between fields; any run of blanks if left out. */
      separator?: string;
    };
    splitLattice: {
      /** The number of lines between two lines of posts. Default: 1. */
      cellLines?: number;
    };
  };
}
