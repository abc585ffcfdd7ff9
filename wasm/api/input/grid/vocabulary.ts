/** What symbols usually mean, in the mazes and maps that people post. */

/** `Tile.WALL` and `Cell::Wall` go by their last word. */
export const wordOf = (symbol: string): string => symbol.replace(/^\w+(\.|::)(?=\w)/, "").toLowerCase();

const WALL =
  /^([#%█▓▒▇▉■◼◾⬛⯀▩▦🧱🌲🌳🪨⛔🚧─-╿]|wall|block|blocked|obstacle|rock|solid|inf|infinity|np\.inf|math\.inf)$/u;
const FLOOR = /^([ .·•∙⋅□◻◽⬜]|floor|open|free|empty|path|passage|road|space)$/u;

export const isWallSymbol = (symbol: string): boolean => WALL.test(wordOf(symbol));

/** Floor wherever it stands. */
export const isSureFloor = (symbol: string): boolean => FLOOR.test(wordOf(symbol));

/** Floor where nothing surer is. */
export const isLikelyFloor = (symbol: string): boolean => /^([Oo_░🟩-]|null|None|nil|nan|NaN)$/u.test(symbol);

/** For telling what spaces are, before any meaning is settled. */
export const isFloorSymbol = (symbol: string): boolean => isSureFloor(symbol) || /^[0Oo_░-]$/.test(symbol);

/** Walls where nothing surer is, if there are several. */
export const isLikelyWall = (symbol: string): boolean => /^[*@Ww+|🟥🟫🟦❌-]$/u.test(symbol);

/** The symbols of a start, each with those of its goal, the likeliest first. */
export const ENDPOINTS: [starts: string[], goals: string[]][] = [
  [
    ["s", "start", "source", "entrance"],
    ["g", "e", "f", "t", "d", "goal", "end", "finish", "exit", "target"],
  ],
  [["a"], ["b", "z"]],
  [
    ["🟢", "🟩", "🐭", "🐁", "🚶", "🏃", "🤖", "😀", "🙂"],
    ["🏁", "🎯", "🧀", "🚩", "🔴", "🟥", "⭐", "🚪"],
  ],
];
