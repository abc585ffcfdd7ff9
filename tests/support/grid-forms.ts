/** Writers of a grid in the forms that people have. Each takes rows of the canonical symbols, such as ["S.#", "..G"]. */

const spelled = (rows, spelling) => rows.map((row) => [...row].map((symbol) => spelling[symbol] ?? symbol));
const lines = (list) => `${list.join("\n")}\n`;
const BINARY = { ".": "0", "#": "1" };
const QUOTED = Object.fromEntries([..."SG.#"].map((symbol) => [symbol, `'${symbol}'`]));

const nested =
  (before, [open, close], after, spelling = BINARY, between = ", ") =>
  (rows) => {
    const lists = spelled(rows, spelling).map((row) => `  ${open}${row.join(between)}${close}`);
    return `${before}\n${lists.join(",\n")}\n${after}\n`;
  };
const table = (between, spelling) => (rows) => lines(spelled(rows, spelling).map((row) => row.join(between)));
const withHeaders = (between, corner, across, down, spelling) => (rows) => {
  const header = [...(down ? [corner] : []), ...[...rows[0]].map((_, x) => across(x))];
  const body = spelled(rows, spelling).map((row, y) => (down ? [down(y), ...row] : row));
  return lines([header, ...body].map((row) => row.join(between)));
};
const letter = (x) => String.fromCharCode(65 + x);

/** These hold walls and floor alone. */
export const MATRIX_FORMS = {
  JavaScript: nested("// Level one\nconst level = [", "[]", "]; // 1 is a wall"),
  Python: nested("import sys\n\nmaze = [  # rows, from the top", "[]", "]\nprint(solve(maze, (0, 0)))"),
  "Python tuples of booleans": nested("MAZE = (", "()", ")", { ".": "False", "#": "True" }),
  C: nested("#include <stdio.h>\nstatic const int maze[ROWS][10] = { /* walls */", "{}", "};"),
  Java: nested("int[][] grid = new int[][] {", ["new int[] {", "}"], "};"),
  "C#": nested("var map = new bool[,] {", "{}", "};", { ".": "false", "#": "true" }),
  Rust: nested("let grid: Vec<Vec<u8>> = vec![", ["vec![", "]"], "];", { ".": "0u8", "#": "1" }),
  Go: nested("grid := [][]int{", "{}", ",}"),
  Kotlin: nested("val grid = arrayOf(", ["intArrayOf(", ")"], ")"),
  Lua: nested("local map = { -- the first level", "{}", "}"),
  Haskell: (rows) =>
    `maze = [${spelled(rows, BINARY)
      .map((row) => `[${row}]`)
      .join("\n       ,")}]\n`,
  Lisp: (rows) =>
    `(define maze\n  (list ${spelled(rows, BINARY)
      .map((row) => `(${row.join(" ")})`)
      .join("\n ")}))\n`,
  MATLAB: (rows) =>
    `map = [${spelled(rows, BINARY)
      .map((row) => row.join(" "))
      .join("; ")}]; % walls\n`,
  "a flat array in lines": (rows) =>
    `byte map[] = {\n${spelled(rows, BINARY)
      .map((row) => `  ${row},\n`)
      .join("")}};\n`,
  "numpy's repr": nested("array([", "[]", "], dtype=float32)", { ".": "0.", "#": "1." }),
  "numpy's print": (rows) =>
    `[${spelled(rows, { ".": "False", "#": " True" })
      .map((row) => `[${row.join(" ")}]`)
      .join("\n ")}]\n`,
  "numpy's scalars": nested("[", "[]", "]", { ".": "np.int64(0)", "#": "np.int64(1)" }),
  "numpy's savetxt": table(" ", { ".": "0.000000e+00", "#": "1.000000e+00" }),
  "a row a line": (rows) => lines(spelled(rows, BINARY).map((row) => `[${row.join(", ")}]`)),
  "JSON under a name": (rows) => JSON.stringify({ name: "One", grid: spelled(rows, { ".": 0, "#": 1 }) }, null, 1),
  "pandas' CSV": withHeaders(",", "", String, String, BINARY),
  "pandas' CSV with no index": withHeaders(",", "", String, undefined, BINARY),
  "pandas' print": withHeaders("  ", " ", String, String, BINARY),
  "R's print": withHeaders(
    " ",
    "    ",
    (x) => `[,${x + 1}]`,
    (y) => `[${y + 1},]`,
    BINARY,
  ),
  "R's CSV": withHeaders(
    ",",
    '""',
    (x) => `"V${x + 1}"`,
    (y) => `"${y + 1}"`,
    BINARY,
  ),
  "a sheet's TRUE and FALSE": table("\t", { ".": "FALSE", "#": "TRUE" }),
  "a sheet's 1 and nothing": table(",", { ".": "", "#": "1" }),
  "a size over a matrix": (rows) => `${rows.length} ${rows[0].length}\n${table(" ", BINARY)(rows)}`,
};

export const SYMBOL_FORMS = {
  "a list of strings": (rows) => `maze = [\n${rows.map((row) => `    "${row}",\n`).join("")}]\n`,
  "strings with spaces": (rows) => JSON.stringify(rows.map((row) => row.replaceAll(".", " "))),
  "strings that are joined": (rows) => `String maze =\n${rows.map((row) => `  "${row}\\n"`).join(" +\n")};\n`,
  "one long string": (rows) => `MAZE = """\n${lines(rows)}"""\n`,
  "quoted characters": nested("char[][] maze = {", "{}", "};", QUOTED),
  "Java's deepToString": (rows) => `[${rows.map((row) => `[${[...row].join(", ")}]`).join(", ")}]`,
  "named constants": nested("grid = [", "[]", "]", {
    ".": "Tile.FLOOR",
    "#": "Tile.WALL",
    S: "Tile.START",
    G: "Tile.GOAL",
  }),
  CSV: table(",", BINARY),
  "quoted CSV": table(",", { ".": '" "', "#": '"X"', S: '"S"', G: '"E"' }),
  "semicolons and blanks": table(";", { ".": "", "#": "X" }),
  "a sheet's paste": table("\t", { ".": "", "#": "x" }),
  "a sheet with its letters and numbers": withHeaders("\t", "", letter, (y) => y + 1, { ".": "O", "#": "X" }),
  words: table(",", { ".": "floor", "#": "wall", S: "start", G: "goal" }),
  Markdown(rows) {
    const cells = [[...rows[0]].map((_, x) => x), [...rows[0]].map(() => ":-:"), ...spelled(rows, { ".": " " })];
    return lines(cells.map((row) => `| ${row.join(" | ")} |`));
  },
  "0 and 1 with letters": table("", { ...BINARY, G: "E" }),
  blocks: table("", { ".": ".", "#": "█", S: "A", G: "B" }),
  emoji: table("", { ".": "⬜️", "#": "⬛️" }),
  "spaced out": table(" ", { ".": "O", "#": "X", S: "s", G: "f" }),
  "spaces in a frame": (rows) => {
    const edge = `+${"-".repeat(rows[0].length)}+`;
    return lines([edge, ...rows.map((row) => `|${row.replaceAll(".", " ")}|`), edge]);
  },
  "metadata and a size": (rows) =>
    `Name: The crypt\nAuthor: unknown\n${rows[0].length} ${rows.length}\n${table("", { "#": "%" })(rows)}`,
};

/** `isWall(x, y, side)` says whether a cell's "east" or "south" side has a wall. */
export function latticeOf(rows, isWall, { post = "+", across = 1, level = "-", upright = "|" } = {}) {
  const [width, height] = [rows[0].length, rows.length];
  const columns = [...Array(width).keys()];
  const floor = (y) =>
    post +
    columns
      .map((x) => (y < 0 || y === height - 1 || isWall(x, y, "south") ? level : " ").repeat(across) + post)
      .join("");
  const cell = (x, y) =>
    rows[y][x]
      .replace(".", " ")
      .padStart((across + 1) >> 1)
      .padEnd(across);
  const cells = (y) =>
    upright + columns.map((x) => cell(x, y) + (x === width - 1 || isWall(x, y, "east") ? upright : " ")).join("");
  return lines([floor(-1), ...rows.flatMap((_, y) => [cells(y), floor(y)])]);
}

const wide = (spelling) => table("", { ".": "  ", ...spelling });

/** These need a maze of five cells a side or more. */
export const WIDE_FORMS = {
  blocks: wide({ "#": "██", S: "S ", G: " G" }),
  hashes: wide({ "#": "##", S: "SS", G: "EE" }),
  brackets: wide({ "#": "[]", S: "S ", G: "E " }),
};

/** The rows of that parity are set in. */
export const STAGGERED = (rows, parity = 1) =>
  lines(rows.map((row, y) => (y % 2 === parity ? " " : "") + [...row].join(" ")));
