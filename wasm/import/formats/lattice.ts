/**
 * Mazes of posts and thin walls. The core reads them; here, other ways of drawing posts and walls are converted to the
 * core's.
 */
import { InputError } from "../../api/input-error.ts";
import { cellsOf } from "../cell-writer.ts";
import { BLANK, type Cells } from "../cells.ts";
import type { Drawing, Format } from "../format.ts";
import { ask, type Steps } from "../steps.ts";
import { commonStep, drawingOf, headOf, type Line, nonBlank } from "../text/lines.ts";

const JUNCTIONS = "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╭╮╰╯╴╵╶╷╸╹╺╻";
const HORIZONTAL_WALL = /[-─═━_=–—]/g;
const VERTICAL_WALL = /[|│║┃¦!]/g;

/** A drawing that was saved as CSV has a comma after each character. */
export function withoutCommas(lines: Line[]): Line[] {
  const isSeparated =
    /[-_],/.test(headOf(lines)[0]?.text) && nonBlank(lines).every(({ text }) => text.replace(/[^,],/g, "").length <= 1);
  return isSeparated ? lines.map((line) => ({ ...line, text: line.text.replaceAll(",", "") })) : lines;
}

/** How far apart the posts are, across and down. Blank posts show only by the gaps that they leave in the top wall. */
function pitchOf(rows: string[]): { across: number; down: number; isTrimmed: boolean } {
  const [top] = rows;
  const posts = JUNCTIONS.includes(top[0]) ? JUNCTIONS : "+oO.*·•".includes(top[0]) ? top[0] : "";
  let [across, down] = [0, 0];
  if (posts === "" && /- +-/.test(top)) {
    across = (/-+/.exec(top)?.[0].length ?? 0) + 1;
    const isHorizontal = (row: string) =>
      /^[- ]*$/.test(row) && [...row.matchAll(/-/g)].every(({ index }) => index % across);
    const isPostless = rows.every((row, y) =>
      y % 2 === 0 ? isHorizontal(row) : row.includes("|") && 2 * row.length >= top.length,
    );
    return { across, down: isPostless ? 2 : 0, isTrimmed: true };
  }
  for (const [y, row] of rows.entries()) {
    // Between the rows of posts, the same letter may be a cell.
    if (/^[o.]$/i.test(posts) && row[0] !== posts) continue;
    for (let x = 0; x < row.length && across !== 1; x++) {
      if (posts.includes(row[x])) [across, down] = [commonStep(across, x), commonStep(down, y)];
    }
  }
  return { across, down, isTrimmed: posts === JUNCTIONS };
}

function* read({ lines }: Drawing): Steps<Cells | undefined> {
  const head = headOf(lines)[0]?.text ?? "";
  if (head.includes("#") || !/^\s*[-+oO.*·•─-╿]/.test(head) || !/[-_=–—─-╿+o]/.test(head)) return undefined;
  const { rows, placeAt } = drawingOf(withoutCommas(lines));
  const has = (wall: RegExp) => rows.some((row) => row.search(wall) >= 0);
  if (rows.length < 3 || !has(HORIZONTAL_WALL) || !has(VERTICAL_WALL)) return undefined;
  const { across, down, isTrimmed } = pitchOf(rows);
  const length = Math.max(rows[0].length, isTrimmed ? rows[rows.length - 1].length : 0);
  const end = Math.round((length - 1) / across) * across + 1;
  // A frame has posts only at its corners.
  if (across < 2 || down < 2 || (end <= across + 1 && rows.length <= down + 1)) return undefined;

  const normalised = rows.map((row, y) => {
    const walls = row
      .replace(VERTICAL_WALL, "|")
      .replace(HORIZONTAL_WALL, y % down === 0 ? "-" : "$&")
      .replace(/[^ -~]/g, "?");
    // An arrow or a letter may stand just outside the maze.
    const inside = /^[^-+|]{0,2}$/.test(walls.slice(end)) ? walls.slice(0, end) : walls;
    if (y % down > 0) return inside;
    return Array.from(isTrimmed ? inside.padEnd(end) : inside, (symbol, x) => (x % across === 0 ? "+" : symbol)).join(
      "",
    );
  });
  const options = { kind: "regions", cellLines: down - 1 };
  try {
    const { width, height, exits, doors, marks } = yield* ask({
      command: "splitLattice",
      text: normalised.join("\n"),
      options,
    });
    const contents = new Map<number, string>();
    for (let at = 0; at < marks.length; at += 4) {
      const [cell, line, column, size] = marks.subarray(at, at + 4);
      if (normalised[line - 1].slice(column - 1, column - 1 + size).includes("|")) {
        throw InputError.mismatch("a wall inside a cell", "walls in line with the posts", { line, column });
      }
      contents.set(cell, rows[line - 1].slice(column - 1, column - 1 + size).replace(/^(\D)\1+$/, "$1"));
    }
    const placeOf = (x: number, y: number) => placeAt(x * across + (across >> 1), y * down + 1);
    const cells = yield* cellsOf(
      { form: "a lattice", placeOf },
      width,
      height,
      (x, y) => contents.get(y * width + x) ?? BLANK,
    );
    // Rules around every cell, with walls written in the cells, are a table's.
    const isClosed = (sides: number, cell: number) =>
      (sides & 2 || cell % width === width - 1) && (sides & 4 || cell >= exits.length - width);
    const isTable = exits.every(isClosed) && cells.symbols.filter((symbol) => !/^[SGE]$/i.test(symbol)).length > 1;
    return isTable
      ? { ...cells, form: "a table" }
      : { ...cells, exits, doors: [...new Set(doors)].sort((a, b) => a - b) };
  } catch (error) {
    if (!(error instanceof InputError) || !error.line) throw error;
    throw new InputError(error.reason, { ...error, ...placeAt((error.column ?? 1) - 1, error.line - 1) });
  }
}

export const lattice: Format<Drawing> = { name: "lattice", label: "A lattice of thin walls", read };
