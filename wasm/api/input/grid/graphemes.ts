/** What a reader sees as single characters. */

/** Only these join with their neighbours. */
const JOINING = /\p{Grapheme_Extend}|\p{M}|\u200D|\p{Emoji_Modifier}|\p{Regional_Indicator}|[\u1100-\u11FF]/u;
/** Some engines copy the whole text for each segment, so it is given in pieces. */
const PIECE = 256;

export const hasJoinedCharacters = (text: string): boolean => JOINING.test(text);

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
