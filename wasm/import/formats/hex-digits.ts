/** A maze as rows of hexadecimal digits. After a blank line may come the entry and the exit as `x,y`, and anything else. */
import { cellsOf } from "../cell-writer.ts";
import type { Cells } from "../cells.ts";
import type { Format, Text } from "../format.ts";
import type { Steps } from "../steps.ts";
import { isBlank, nonBlank } from "../text/lines.ts";
import { asWallBits } from "./wall-bits.ts";

function* read({ lines }: Text, { walls }: { walls?: unknown }): Steps<Cells | undefined> {
  const first = lines.findIndex((line) => !isBlank(line));
  if (walls || first < 0 || !/^\s*[\da-f]+\s*$/i.test(lines[first].text)) return undefined;
  const end = lines.findIndex((line, index) => index > first && isBlank(line));
  const rows = lines.slice(first, end < 0 ? undefined : end).map(({ text }) => text.trim());
  if (
    !rows.some((row) => /[a-f]/i.test(row)) ||
    !rows.every((row) => row.length === rows[0].length && /^[\da-f]+$/i.test(row))
  ) {
    return undefined;
  }
  const placeOf = (x: number, y: number) => ({ line: lines[first + y].number, column: x + 1 });
  const maze = yield* asWallBits(
    yield* cellsOf({ form: "", placeOf }, rows[0].length, rows.length, (x, y) => rows[y][x]),
    16,
  );
  const rest = nonBlank(lines.slice(first + rows.length));
  if (!maze || rest.length === 0) return maze;
  const [start, goal] = rest
    .slice(0, 2)
    .map(({ text }) => /^\D{0,20}(\d+)\D{1,5}(\d+)\D{0,5}$/.exec(text)?.slice(1).map(Number));
  return start && goal
    ? { ...maze, ends: { start, goal, isColumnFirst: true } }
    : { ...maze, notes: ["Skipped the lines under the maze."] };
}

export const hexDigits: Format<Text> = { name: "hex-digits", label: "Thin walls, four in each digit", read };
