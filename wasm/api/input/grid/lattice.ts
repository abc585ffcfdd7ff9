/** Mazes of posts and thin walls: `+--+`, micromouse's `o---o`, box drawing, and those of underscores and bars. */
import { InputError } from "../../input-error.ts";
import { MAX_SIDE, shown } from "../maps/cells.ts";
import { BLANK, type Cells, collectCells, overLimit, Ways } from "./cells.ts";
import { filled, isBlank, type Line } from "./lines.ts";

const JUNCTIONS = "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╭╮╰╯╴╵╶╷╸╹╺╻";
const LEVEL_WALL = /[-─═━_=–—]/;
const UPRIGHT_WALL = /[|│║┃¦!]/;

/** A lattice's lines without their common indentation, and the place of a character in them. */
function drawingOf(given: Line[]) {
  const lines = given.slice(
    given.findIndex((line) => !isBlank(line)),
    given.findLastIndex((line) => !isBlank(line)) + 1,
  );
  const isDoubleSpaced = lines.every(({ text }, index) => index % 2 === 0 || text === "") && lines.length > 3;
  const kept = isDoubleSpaced ? filled(lines) : lines;
  const indents = kept.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  // A selection often misses the first line's indentation.
  const rest = indents.slice(1).reduce((least, indent) => Math.min(least, indent), Infinity);
  const indentOf = (y: number) => (y === 0 ? Math.min(indents[0], rest) : rest);
  return {
    rows: kept.map(({ text }, y) => text.slice(indentOf(y)).trimEnd()),
    placeAt: (column: number, y: number) => ({
      line: kept[y].number,
      column: kept[y].offset + indentOf(y) + column + 1,
    }),
  };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** How far apart the posts are, across and down. */
function pitchOf(rows: string[], posts: string): { across: number; down: number } {
  let [across, down] = [0, 0];
  for (const [y, row] of rows.entries()) {
    // Between the rows of posts, the same letter may be a cell.
    if (/^[o.]$/i.test(posts) && row[0] !== posts) continue;
    for (let x = 0; x < row.length && across !== 1; x++) {
      if (posts.includes(row[x])) [across, down] = [gcd(x, across), gcd(y, down)];
    }
  }
  return { across, down };
}

function waysOf(edge: string, wall: RegExp, forwards: RegExp, backwards: RegExp): number {
  if (forwards.test(edge)) return Ways.forwards;
  if (backwards.test(edge)) return Ways.backwards;
  return wall.test(edge) ? Ways.none : Ways.both;
}

/** A letter in a gap of the outer wall marks the cell behind it. */
const markIn = (gaps: string[]) => gaps.join("").match(/[A-Za-uw-z]/)?.[0];

type IsOpen = (along: number, isFirstSide: boolean) => boolean;

/** In reading order. */
export function doorsOf({ width, height }: Cells, isOpenInColumn: IsOpen, isOpenInRow: IsOpen): number[] {
  const doors = new Set<number>();
  for (const isFirst of [true, false]) {
    for (let x = 0; x < width; x++) if (isOpenInColumn(x, isFirst)) doors.add((isFirst ? 0 : height - 1) * width + x);
    for (let y = 0; y < height; y++) if (isOpenInRow(y, isFirst)) doors.add(y * width + (isFirst ? 0 : width - 1));
  }
  return [...doors].sort((a, b) => a - b);
}

/** A lattice may leave its posts blank. They are then put in, where its top wall has room for them. */
function withPosts(rows: string[]): string[] {
  const [top] = rows;
  const across = (/-+/.exec(top)?.[0].length ?? 0) + 1;
  const isLevel = (row: string) => /^[- ]*$/.test(row) && [...row.matchAll(/-/g)].every(({ index }) => index % across);
  const isPostless = /- +-/.test(top) && rows.every((row, y) => (y % 2 === 0 ? isLevel(row) : row.includes("|")));
  if (!isPostless) return rows;
  const length = Math.ceil(Math.max(top.length, rows[rows.length - 1].length) / across) * across + 1;
  if (rows.some((row, y) => y % 2 === 1 && 2 * row.length < length)) return rows;
  const posted = (row: string) => row.padEnd(length).replace(/ /g, (blank, x) => (x % across === 0 ? "+" : blank));
  return rows.map((row, y) => (y % 2 === 0 ? posted(row) : row));
}

function readPosts(lines: Line[]): Cells | undefined {
  const { rows: drawn, placeAt } = drawingOf(lines);
  const rows = withPosts(drawn);
  const [top] = rows;
  if (rows.length < 3 || !rows.some((row) => LEVEL_WALL.test(row))) return undefined;
  const posts = JUNCTIONS.includes(top[0]) ? JUNCTIONS : "+oO.*·•".includes(top[0]) && top[0];
  if (!posts || !/^[^#]*$/.test(top)) return undefined;
  const { across, down } = pitchOf(rows, posts);
  if (across < 2 || down < 2) return undefined;
  const [width, height] = [Math.round((top.length - 1) / across), Math.floor((rows.length - 1) / down)];
  if (width * height < 2 || !rows.some((row) => UPRIGHT_WALL.test(row))) return undefined;
  if (Math.max(width, height) > MAX_SIDE)
    throw overLimit(Math.max(width, height), width > height ? "columns" : "rows", placeAt(0, 0));
  if (height * down + 1 < rows.length) {
    throw InputError.mismatch(
      "the end of the maze",
      "one more line of posts, for its bottom wall",
      placeAt(0, rows.length - 1),
    );
  }
  for (const [y, row] of rows.entries()) {
    const surplus = row.slice(width * across + 1);
    if (surplus.length > 2 || /[-+|]/.test(surplus)) {
      throw InputError.mismatch(
        shown(surplus),
        "the end of the line, as in the top wall",
        placeAt(width * across + 1, y),
      );
    }
    if (y % down === 0 && row.length < width * across - 1 && posts !== JUNCTIONS) {
      throw InputError.mismatch(
        "the end of the line",
        `posts for ${width} cells, as in the top wall`,
        placeAt(row.length, y),
      );
    }
  }

  const inside = (x: number, line: number) => rows[line].slice(x * across + 1, (x + 1) * across);
  const betweenPosts = (y: number, at: (line: number) => string) => {
    let text = "";
    for (let line = y * down + 1; line < (y + 1) * down; line++) text += at(line);
    return text;
  };
  const upright = (x: number, y: number) => betweenPosts(y, (line) => rows[line][x * across] ?? BLANK);
  const edges = { east: new Uint8Array(width * height), south: new Uint8Array(width * height) };
  const cellAt = (x: number, y: number) => {
    edges.east[y * width + x] = waysOf(upright(x + 1, y), UPRIGHT_WALL, />/, /</);
    edges.south[y * width + x] = waysOf(inside(x, (y + 1) * down), LEVEL_WALL, /v/i, /\^/);
    const content = betweenPosts(y, (line) => inside(x, line)).trim();
    if (UPRIGHT_WALL.test(content)) {
      const place = placeAt(x * across + 1 + Math.max(0, inside(x, y * down + 1).search(UPRIGHT_WALL)), y * down + 1);
      throw InputError.mismatch("a wall inside a cell", "walls in line with the posts", place);
    }
    if (content) return /^(\D)\1+$/.test(content) ? content[0] : content;
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) return BLANK;
    const sides = [
      x === 0 && upright(0, y),
      x === width - 1 && upright(width, y),
      y === 0 && inside(x, 0),
      y === height - 1 && inside(x, height * down),
    ];
    return markIn(sides.map((side) => side || "")) ?? BLANK;
  };
  const placeOf = (x: number, y: number) => placeAt(x * across + (across >> 1), y * down + 1);
  const cells = collectCells({ form: "a lattice", isDrawn: false, height, placeOf }, (y) =>
    Array.from({ length: width }, (_, x) => cellAt(x, y)),
  );
  // Rules round every cell, with walls written in the cells, are a table's.
  const isShut = (ways: Uint8Array) => ways.every((way) => way === Ways.none);
  const isTable =
    isShut(edges.east) && isShut(edges.south) && cells.symbols.filter((symbol) => !/^[SGE]$/i.test(symbol)).length > 1;
  if (isTable) return { ...cells, form: "a table" };
  const isOpen = (edge: string) => !LEVEL_WALL.test(edge) && !UPRIGHT_WALL.test(edge);
  const doors = doorsOf(
    cells,
    (x, isTop) => isOpen(inside(x, isTop ? 0 : height * down)),
    (y, isLeft) => isOpen(upright(isLeft ? 0 : width, y)),
  );
  return { ...cells, edges, doors };
}

/** Each line is a row: an underscore is the wall under a cell, and a bar the wall beside it. */
function readUnderscores(lines: Line[]): Cells | undefined {
  const { rows, placeAt } = drawingOf(lines);
  const [top, ...body] = rows;
  if (body.length === 0 || !/^[ _.]*_[ _.]*$/.test(top) || !body.every((row) => /^[ _|.A-Za-z]*$/.test(row)))
    return undefined;
  if (2 * body.filter((row) => row[0] === "|").length < body.length || !body[body.length - 1].includes("_"))
    return undefined;
  const { across } = pitchOf(body, "|");
  const length = body.reduce((most, row) => Math.max(most, row.length), 0);
  if (across < 2) return undefined;
  const pitch = across > 4 ? 2 : across;
  const [width, height] = [Math.round((length - 1) / pitch), body.length];
  if (Math.max(width, height) > MAX_SIDE)
    throw overLimit(Math.max(width, height), width > height ? "columns" : "rows", placeAt(0, 0));
  const edges = { east: new Uint8Array(width * height), south: new Uint8Array(width * height) };
  const cellAt = (x: number, y: number) => {
    const inside = body[y].slice(x * pitch + 1, (x + 1) * pitch);
    edges.east[y * width + x] = body[y][(x + 1) * pitch] === "|" ? Ways.none : Ways.both;
    edges.south[y * width + x] = inside.includes("_") ? Ways.none : Ways.both;
    return inside.replace(/[_.]/g, "");
  };
  const placeOf = (x: number, y: number) => placeAt(x * pitch + 1, y + 1);
  const cells = collectCells({ form: "a lattice", isDrawn: false, height, placeOf }, (y) =>
    Array.from({ length: width }, (_, x) => cellAt(x, y)),
  );
  const doors = doorsOf(
    cells,
    (x, isTop) => !(isTop ? top : body[height - 1]).slice(x * pitch + 1, (x + 1) * pitch).includes("_"),
    (y, isLeft) => body[y][isLeft ? 0 : width * pitch] !== "|",
  );
  return { ...cells, edges, doors };
}

/** Nothing unless the lines are a lattice. A frame with no posts along it is not one. */
export function readLattice(lines: Line[]): Cells | undefined {
  const rows = filled(lines);
  if (rows.length < 2) return undefined;
  // A drawing that was saved as CSV has a comma after each character.
  const isSeparated = /[-_],/.test(rows[0].text) && rows.every(({ text }) => text.replace(/[^,],/g, "").length <= 1);
  const drawn = isSeparated ? lines.map((line) => ({ ...line, text: line.text.replaceAll(",", "") })) : lines;
  return readPosts(drawn) ?? readUnderscores(drawn);
}
