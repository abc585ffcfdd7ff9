/** A grid saved as its size and then all its cells in one run: one a line, or all on one line. */
import type { AnyOptions } from "../../api/types.ts";
import { cellsOf } from "../cell-writer.ts";
import { type Cells, checkSides } from "../cells.ts";
import { type Format, type Text, withProposal } from "../format.ts";
import { choiceOption, PAIR_ORDER } from "../options.ts";
import type { Steps } from "../steps.ts";
import { headOf, type Line, nonBlank } from "../text/lines.ts";
import { numbersIn } from "../text/size-lines.ts";

const SEPARATOR = /[\s,;]+/;
const MIN_SIDE = 3;

/** The size may stand on the one line with the cells. */
function withSizeApart(lines: Line[]): Line[] {
  const parts = lines.length === 1 && /^(\s*\d+[ ,;]+\d+)[ ,;](.*)/s.exec(lines[0].text);
  return parts ? parts.slice(1).map((text) => ({ ...lines[0], text })) : lines;
}

/** The size must account for every value. Either of its numbers may be the width. */
function* read({ lines: all }: Text, options: AnyOptions): Steps<Cells[] | undefined> {
  const [first, second] = withSizeApart(headOf(all)).slice(0, 2).map(numbersIn);
  const isSplit = first?.length === 1 && second?.length === 1;
  const size = isSplit ? [first[0], second[0]] : first;
  if (size?.length !== 2 || Math.min(...size) < MIN_SIDE) return undefined;
  const [body, count] = [withSizeApart(nonBlank(all)).slice(isSplit ? 2 : 1), size[0] * size[1]];
  if (body.length !== 1 && body.length !== count) return undefined;
  const values = body.flatMap(({ text }) =>
    text
      .trim()
      .split(SEPARATOR, body.length > 1 ? 2 : count + 2)
      .filter(Boolean),
  );
  if (values.length !== count) return undefined;

  const chosen = choiceOption(options, PAIR_ORDER) ?? (size[0] === size[1] ? PAIR_ORDER.choices[0] : undefined);
  const found: Cells[] = [];
  for (const [index, pairOrder] of PAIR_ORDER.choices.entries()) {
    if (chosen && chosen !== pairOrder) continue;
    const [width, height] = [size[index], size[1 - index]];
    const placeOf = (x: number, y: number) => ({ line: (body[y * width + x] ?? body[0]).number, column: 1 });
    checkSides(width, height, "a grid", () => placeOf(0, 0));
    const cells = yield* cellsOf(
      { form: `a list of cells in rows of ${width}`, placeOf },
      width,
      height,
      (x, y) => values[y * width + x],
    );
    found.push(chosen ? cells : withProposal(cells, { label: `Rows of ${width}`, options: { pairOrder } }));
  }
  return found;
}

export const flatList: Format<Text> = { name: "flat-list", label: "One list of cells", read };
