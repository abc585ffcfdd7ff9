/** Grey lines on white, or black ones on blue, lie on one side of the usual threshold with their ground. */

/** The least difference in brightness between a wall and its ground. */
const MIN_CONTRAST = 40;
/** Less of a picture than this is a mark or noise. */
const MIN_SHARE = 0.02;

/** The number of pixels of each shade. */
export function histogramOf(shades: Uint8Array): Float64Array {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < shades.length; pixel++) counts[shades[pixel]]++;
  return counts;
}

export const isBlackAndWhite = (histogram: Float64Array): boolean => !histogram.subarray(49, 208).some(Boolean);

/**
 * The threshold that best divides a picture in two, by Otsu's method, unless the usual one lies between those parts
 * too.
 */
export function betterThreshold(counts: Float64Array, usual: number): number | undefined {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const whole = counts.reduce((sum, count, shade) => sum + count * shade, 0);
  let best = { spread: 0, dark: 0, light: 0, share: 0 };
  for (let shade = 0, count = 0, sum = 0; shade < 255; shade++) {
    count += counts[shade];
    sum += counts[shade] * shade;
    const [dark, light, share] = [sum / count, (whole - sum) / (total - count), count / total];
    const spread = share * (1 - share) * (light - dark) ** 2;
    if (spread > best.spread) best = { spread, dark, light, share };
  }
  const { dark, light, share } = best;
  const isDivided = light - dark >= MIN_CONTRAST && Math.min(share, 1 - share) >= MIN_SHARE;
  return isDivided && (dark >= usual || light < usual) ? Math.round((dark + light) / 2) : undefined;
}
