/** Letters and dots in a maze of thin lines would be mistaken for pieces of wall. */

/** A mark is no wider or taller than this share of the picture's longer side. */
const MAX_EXTENT = 1 / 12;

/** A copy of `dark` without its small connected pieces. */
export function withoutMarks(dark: Uint8Array, width: number): Uint8Array {
  const [kept, unseen] = [dark.slice(), dark.slice()];
  const most = MAX_EXTENT * Math.max(width, dark.length / width);
  for (let first = unseen.indexOf(1); first >= 0; first = unseen.indexOf(1, first)) {
    const piece = [first];
    let [left, right, bottom] = [width, 0, 0];
    unseen[first] = 0;
    for (const pixel of piece) {
      const x = pixel % width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      bottom = Math.max(bottom, pixel);
      for (let near = 0; near < 9; near++) {
        const [across, next] = [x + (near % 3) - 1, pixel + (near % 3) - 1 + width * (Math.floor(near / 3) - 1)];
        if (across < 0 || across >= width || unseen[next] !== 1) continue;
        unseen[next] = 0;
        piece.push(next);
      }
    }
    if (Math.max(right - left, (bottom - first) / width) < most) for (const pixel of piece) kept[pixel] = 0;
  }
  return kept;
}
