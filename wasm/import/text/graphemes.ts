/** What a reader sees as single characters. */

/** Only these join with their neighbours. */
const JOINING = /\p{Grapheme_Extend}|\p{M}|\u200D|\p{Emoji_Modifier}|\p{Regional_Indicator}|[\u1100-\u11FF]/u;
/** ASCII, Latin letters, lines, blocks, shapes and the squares among the emoji, which are quicker to rule out. */
const BEYOND_SIMPLE = /[^\t -\u02FF\u2190-\u2BFF]/;
/** Some engines copy the whole text for each segment, so it is given in pieces. */
const PIECE = 256;

export const hasJoinedCharacters = (text: string): boolean => BEYOND_SIMPLE.test(text) && JOINING.test(text);

let segmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  if (!hasJoinedCharacters(text)) return Array.from(text);
  segmenter ??= new Intl.Segmenter();
  const graphemes: string[] = [];
  for (let at = 0; at < text.length; ) {
    const found = Array.from(segmenter.segment(text.slice(at, at + PIECE)), ({ segment }) => segment);
    // The last may be cut short, and the one before it may have lost half a character to the cut.
    if (at + PIECE < text.length && found.length > 2) found.length -= 2;
    for (const grapheme of found) at += grapheme.length;
    graphemes.push(...found);
  }
  return graphemes;
}
