/** A grid saved as its size and then all its cells in one run: one a line, or all on one line. */
import { InputError } from "../../input-error.ts";
import { type Cells, collectCells } from "./cells.ts";
import { Guesser } from "./guesser.ts";
import { filled, type Line } from "./lines.ts";
import { numbersIn } from "./size-lines.ts";

const SEPARATOR = /[\s,;]+/;
const LEAST_SIDE = 3;

/** The size may stand on the one line with the cells. */
function withSizeApart(lines: Line[]): Line[] {
  const parts = lines.length === 1 && /^(\s*\d+[ ,;]+\d+)[ ,;](.*)/s.exec(lines[0].text);
  return parts ? parts.slice(1).map((text) => ({ ...lines[0], text })) : lines;
}

/** Nothing unless the size accounts for every value. Which side comes first is told by the frame that results. */
export function readFlatList(all: Line[], notes: string[]): Cells | undefined {
  const lines = withSizeApart(filled(all));
  const [first, second] = lines.slice(0, 2).map(numbersIn);
  const isSplit = first?.length === 1 && second?.length === 1;
  const size = isSplit ? [first[0], second[0]] : first;
  if (size?.length !== 2 || Math.min(...size) < LEAST_SIDE) return undefined;
  const body = lines.slice(isSplit ? 2 : 1);
  const count = size[0] * size[1];
  if (body.length !== 1 && body.length !== count) return undefined;
  const values = body.flatMap(({ text }) =>
    text
      .trim()
      .split(SEPARATOR, body.length > 1 ? 2 : count + 2)
      .filter(Boolean),
  );
  if (values.length !== count) return undefined;

  const shapes = [...new Set(size)].map((width) => {
    const placeOf = (x: number, y: number) => ({ line: (body[y * width + x] ?? body[0]).number, column: 1 });
    const shape = { form: "a list of cells", isDrawn: false, height: count / width, placeOf };
    return collectCells(shape, (y) => values.slice(y * width, (y + 1) * width));
  });
  const fitting = shapes.length === 1 ? shapes : shapes.filter((cells) => new Guesser(cells).frame());
  if (fitting.length !== 1) {
    const found = `one list of ${count} values, which may be rows of ${size.join(" or of ")}`;
    throw InputError.mismatch(found, "a line for each row", { line: body[0].number, column: 1 });
  }
  notes.push(`Cut the list of ${count} values into rows of ${fitting[0].width}.`);
  return fitting[0];
}
