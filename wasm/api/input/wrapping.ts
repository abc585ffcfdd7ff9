/** Finds a link, JSON or XML inside what a paste wraps round it. Puzzle text is unwrapped by the core. */

const blanked = (text: string): string => text.replace(/[^\r\n]/g, " ");
const SIGNS = ["{", "[", "#g", '="', "<?"];
const OPENING = /^[ \t]*(\{\s*["}]|\[\s*[[\d\]{"]|<[?!]?[a-zA-Z-]{2,}[\s>/]|\S*#g\d+\.)/;

/**
 * The text with a code fence, a title line and odd spaces blanked out in place, if what remains starts as one of those
 * does; else undefined.
 */
export function unwrap(text: string, notes: string[]): string | undefined {
  // Most puzzles hold none of these, and are spared the rest. A last character is the rarer, and quick to look for.
  const head = text.slice(0, 4096);
  if (!SIGNS.some((sign) => head.includes(sign[sign.length - 1]) && head.includes(sign))) return undefined;
  const skipped: string[] = [];
  let bare = text.replace(/^\uFEFF/, "").replaceAll("\u00A0", " ");
  const fence = /^[ \t]*(```|~~~).*$/m.exec(bare);
  if (fence) {
    const begin = fence.index + fence[0].length;
    const end = bare.indexOf(fence[1], begin);
    bare = blanked(bare.slice(0, begin)) + bare.slice(begin, end < 0 ? undefined : end);
    skipped.push("Skipped the Markdown code fence.");
  }
  const starts = () => OPENING.test(bare.trimStart().slice(0, 4096));
  if (!starts()) {
    const title = /^\s*(\S.*)/.exec(bare);
    if (!title) return undefined;
    bare = blanked(title[0]) + bare.slice(title[0].length);
    if (!starts()) return undefined;
    skipped.push(`Skipped a title: ${JSON.stringify(title[1].trim().slice(0, 40))}.`);
  }
  notes.push(...skipped);
  return bare;
}

/** The line and column of an index into a text. */
export function placeAt(text: string, index: number): { line: number; column: number } {
  const lines = text.slice(0, index).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
