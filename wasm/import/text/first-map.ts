/** A file may go on after its map: with further levels, or with a game's own data. */
import { isBlank, type Line, nonBlank, SAMPLE_LENGTH, sampleOf } from "./lines.ts";
import { type Counted, numbersIn } from "./size-lines.ts";

/** The symbols that programs print for the floor. It decides only where rows and margins are, never what they mean. */
export const mayBeFloor = (symbol: string): boolean => /^[ .·•∙⋅□◻◽⬜0Oo_░-]$/.test(symbol);

/**
 * The groups of rows that blank lines separate, if there are several of two rows or more; else all the lines as one.
 */
export function blocksOf(lines: Line[]): Line[][] {
  const blocks: Line[][] = [[]];
  const { length } = lines.find((line) => !isBlank(line))?.text ?? "";
  for (const line of lines) {
    // A line of tabs is a row of empty fields, and a line of spaces as long as the rows is a row of floor.
    const isRow = line.text.includes("\t") || line.text.length === length;
    if (!isBlank(line) || (isRow && blocks[blocks.length - 1].length > 0)) blocks[blocks.length - 1].push(line);
    else if (blocks[blocks.length - 1].length > 0) blocks.push([]);
  }
  const grids = blocks.filter((block) => block.length > 0);
  return grids.length > 1 && grids.every((block) => block.length > 1) ? grids : [lines];
}

/** The symbol of which a line is nearly all made, if it may be a map's top or bottom wall. */
function wallOf({ text }: Line): string | undefined {
  const symbols = [...text.slice(0, SAMPLE_LENGTH).replace(/[\s,;]/g, "")];
  const [first] = symbols;
  const isWall = symbols.length >= 5 && 5 * symbols.filter((symbol) => symbol === first).length >= 4 * symbols.length;
  return isWall && !mayBeFloor(first) ? first : undefined;
}

/**
 * A map that is walled all around ends at its bottom wall, if a blank line or a short one of other symbols comes next.
 */
export function firstWalledMap(lines: Line[], notes: string[]): Line[] {
  const top = lines.findIndex((line) => !isBlank(line) && !(numbersIn(line) && !wallOf(line)));
  const wall = top >= 0 && wallOf(lines[top]);
  if (!wall) return lines;
  const { length } = lines[top].text.trim();
  const end = lines.findIndex(({ text }, y) => y > top && !text.includes(wall) && 3 * text.length < 2 * length);
  const [map, rest] = [lines.slice(top, end), nonBlank(lines.slice(end))];
  if (end < top + 4 || rest.length === 0 || wallOf(lines[end - 1]) !== wall) return lines;
  // A row as long as the others goes on with the map, unless it is the next one's top wall.
  if (Math.abs(rest[0].text.trim().length - length) <= 1 && wallOf(rest[0]) !== wall) return lines;
  const sides = map.filter(({ text }) => text.trimStart().startsWith(wall));
  if (4 * sides.length < 3 * map.length || lines[end - 1].text.trim().length < length - 1) return lines;
  notes.push(`Skipped what follows line ${lines[end - 1].number}.`);
  return lines.slice(0, end);
}

/** Whether a line under some rows is not one more of them: it is mostly of other symbols, or a second outer wall. */
function startsSomethingElse(next: Line, rows: Line[]): boolean {
  const wall = wallOf(next);
  if (wall && [rows[0], rows[rows.length - 1]].every((row) => wallOf(row) === wall)) return true;
  const alphabet = new Set(sampleOf(rows).flatMap((text) => [...text.slice(0, SAMPLE_LENGTH)]));
  const symbols = [...next.text.slice(0, SAMPLE_LENGTH).replace(/\s/g, "")];
  return 2 * symbols.filter((symbol) => !alphabet.has(symbol)).length > symbols.length;
}

/** After as many rows as the size gives, the map ends at a blank line, or at one that starts something else. */
export function statedRows({ rows, above }: Counted, notes: string[]): Line[] {
  const size = above.length > 0 ? (numbersIn(above[0]) ?? []) : [];
  const isBreak = (count: number) =>
    isBlank(rows[count]) || (count > 2 && startsSomethingElse(rows[count], rows.slice(0, count)));
  const endsAt = (count: number) =>
    count > 1 && count < rows.length && isBreak(count) && !rows.slice(0, count).some(isBlank);
  const isPadded = (count: number, axis: number) =>
    size[1 - axis] === rows[0].text.length && count > 0 && rows.slice(count).every(isBlank);
  const count =
    size.length <= 2 && !size.includes(rows.length) ? (size.find(isPadded) ?? size.find(endsAt)) : undefined;
  if (count && !rows.slice(count).every(isBlank)) notes.push(`Skipped what follows line ${rows[count - 1].number}.`);
  return rows.slice(0, count);
}
