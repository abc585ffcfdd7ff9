/** The nearest number within the bounds. Where they cross, the lower holds. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
