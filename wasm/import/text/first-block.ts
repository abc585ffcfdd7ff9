/** A map among other things, as in a program's output or a page of notes. */
import { isBlank, isRowLike, type Line, nonBlank, SAMPLE_LENGTH, sampleOf } from "./lines.ts";
import { isRowWithWords } from "./prose.ts";

const MIN_ROWS = 5;
const MAX_LINES = 10_000;

const isWorded = ({ text }: Line) =>
  /\p{L}\p{Ll}{2}|\p{Lu}{3,}:/u.test(text.slice(0, SAMPLE_LENGTH)) &&
  new Set(text.slice(0, SAMPLE_LENGTH).match(/\p{L}/gu)).size >= 3;

/**
 * The first sizeable run of lines between blank ones or words, if there are words beside it and it is all of a map:
 * the words are of other letters than it has, and what follows it starts with them. `rows` is the lines without the
 * words at their two ends; if it holds no more words, it is the map.
 */
export function firstBlock(lines: Line[], rows: Line[]): Line[] | undefined {
  if (lines.length > MAX_LINES || !rows.some(isWorded)) return undefined;
  let begin = 0;
  for (let end = 0; end <= lines.length; end++) {
    if (end < lines.length && !isBlank(lines[end]) && !isWorded(lines[end])) continue;
    if (end - begin < MIN_ROWS) {
      begin = end + 1;
      continue;
    }
    const block = lines.slice(begin, end);
    const alphabet = new Set(sampleOf(block).join(""));
    const isForeign = (line: Line) =>
      isWorded(line) &&
      !isRowLike(line.text, block[0].text) &&
      !isRowWithWords(line.text, block[0].text) &&
      line.text.trimEnd().length !== block[0].text.trimEnd().length &&
      new Set(line.text.match(/\p{L}/gu)?.filter((letter) => !alphabet.has(letter))).size >= 3;
    const beside = [nonBlank(lines.slice(0, begin)).at(-1), nonBlank(lines.slice(end))[0]].flatMap(
      (line) => line ?? [],
    );
    const isLiteral = 2 * block.filter(({ text }) => /[[({]/.test(text)).length > block.length;
    return !isLiteral && beside.length > 0 && beside.every(isForeign) ? block : undefined;
  }
  return undefined;
}
