/** What symbols usually mean, in the mazes and maps that people post. */

/** `Tile.WALL` and `Cell::Wall` go by their last word. */
export const wordOf = (symbol: string): string => symbol.replace(/^\w+(\.|::)(?=\w)/, "").toLowerCase();

const WALL =
  /^([#%█▓▒▇▉■◼◾⬛⯀▩▦🧱🌲🌳🪨⛔🚧─-╿]|\[\]|wall|block|blocked|obstacle|rock|solid|inf|infinity|np\.inf|math\.inf)$/u;
const FLOOR = /^([ .·•∙⋅□◻◽⬜]|floor|open|free|empty|path|passage|road|space)$/u;

export const isWallSymbol = (symbol: string): boolean => WALL.test(wordOf(symbol));

/** A wall wherever there are several. */
export const isUsualWall = (symbol: string): boolean => isWallSymbol(symbol) || wordOf(symbol) === "x";

/** Floor wherever it stands. */
export const isSureFloor = (symbol: string): boolean => FLOOR.test(wordOf(symbol));

/** Floor where nothing surer is. */
export const isLikelyFloor = (symbol: string): boolean => /^([Oo_░🟩-]|null|None|nil|nan|NaN)$/u.test(symbol);

/** For telling what spaces are, before any meaning is settled. */
export const isFloorSymbol = (symbol: string): boolean => isSureFloor(symbol) || /^[0Oo_░-]$/.test(symbol);

/** Walls where nothing surer is, if there are several. */
export const isLikelyWall = (symbol: string): boolean => /^[*@Ww+|🟥🟫🟦❌-]$/u.test(symbol);

/** Water, grass and arrows are as often crossed as not. */
export const mayBeWall = (symbol: string): boolean => !/^[~≈,"<>^v]$/.test(symbol);

/** Crosses, water, slopes and question marks are never taken for things that lie about. */
export const mayBeItem = (symbol: string): boolean => !/^[Xx~≈?<>^v]$/.test(symbol);

/** Trees, rocks, bricks, water and holes, or else treasure, robots and bonuses: it depends on where they stand. */
export const mayBlock = (symbol: string): boolean => /^[TRBWHw@&]$/.test(symbol);

/** Pellets and coins, which come in rows as often as alone. */
export const isPickUp = (symbol: string): boolean => /^[$Cco🪙💰💎]$/u.test(symbol);

/** Among a level's things, only these are plainly the player, or what the player is after. */
export const isPlayer = (symbol: string): boolean => /^([@Pp]|player)$/.test(symbol);
export const isPrize = (symbol: string): boolean => /^[XxTtFf]$/.test(symbol);

export const isTrailSymbol = (symbol: string): boolean => /^[*+@oOpP]$/.test(symbol);

/** Of a symbol that stands alone: above 0 for a player, a mouse or a robot, and below 0 for what they are after. */
export function startLikeness(symbol: string): number {
  return ["$*!xgeftdzc", "", "bih", "@aprms"].reduce(
    (likeness, symbols, rank) => (symbols.includes(symbol.toLowerCase()) ? rank - 1 : likeness),
    0,
  );
}

/** The symbols of a start, each with those of its goal, the likeliest first. */
export const ENDPOINTS: [starts: string[], goals: string[]][] = [
  [
    ["s", "start", "source", "entrance", "entry", "inicio", "entrada"],
    ["g", "e", "f", "t", "d", "goal", "end", "finish", "exit", "target", "fin", "fim", "meta", "salida", "saida"],
  ],
  [["a"], ["b", "z"]],
  // Entrance and finish.
  [["e"], ["f"]],
  // Départ and arrivée.
  [["d"], ["a"]],
  // Inicio and salida.
  [["i"], ["s"]],
  [
    ["🟢", "🟩", "🐭", "🐁", "🚶", "🏃", "🤖", "😀", "🙂"],
    ["🏁", "🎯", "🧀", "🚩", "🔴", "🟥", "⭐", "🚪"],
  ],
];
