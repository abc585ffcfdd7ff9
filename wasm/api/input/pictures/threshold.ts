/** Grey lines on white, or black ones on blue, lie on one side of the usual threshold with their ground. */

/** The least difference in brightness between a wall and its ground. */
const LEAST_CONTRAST = 40;
/** Less of a picture than this is a mark or noise. */
const LEAST_SHARE = 0.02;

/** The threshold that best parts a picture in two, by Otsu's method, unless the usual one lies between those parts too. */
export function betterThreshold(shades: Uint8Array, usual: number): number | undefined {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < shades.length; pixel++) counts[shades[pixel]]++;
  const whole = counts.reduce((sum, count, shade) => sum + count * shade, 0);
  let best = { spread: 0, dark: 0, light: 0, share: 0 };
  for (let shade = 0, count = 0, sum = 0; shade < 255; shade++) {
    count += counts[shade];
    sum += counts[shade] * shade;
    const [dark, light, share] = [sum / count, (whole - sum) / (shades.length - count), count / shades.length];
    const spread = share * (1 - share) * (light - dark) ** 2;
    if (spread > best.spread) best = { spread, dark, light, share };
  }
  const { dark, light, share } = best;
  const isParted = light - dark >= LEAST_CONTRAST && Math.min(share, 1 - share) >= LEAST_SHARE;
  return isParted && (dark >= usual || light < usual) ? Math.round((dark + light) / 2) : undefined;
}
