/**
 * The room that a figure will take, as CSS that needs no script. A figure that fits its content has a height that
 * depends on its width, and so does a vertical padding given in per cent.
 */
import type { GridLight } from "../element/grid-light.ts";

export type Profile = [width: number, height: number][];

const [NARROWEST, WIDEST, STRIDE] = [260, 1220, 40];
const TOLERANCE = 3;

/** Heights at enough widths that straight lines join them. */
export function profileOf(heightAt: (width: number) => number): Profile {
  const at = (width: number): Profile[number] => [width, heightAt(width)];
  const between = (left: Profile[number], right: Profile[number]): Profile => {
    if (right[0] - left[0] <= 1) return [right];
    const middle = at((left[0] + right[0]) >> 1);
    return strays(middle, left, right) ? [...between(left, middle), ...between(middle, right)] : [right];
  };
  const profile = [at(NARROWEST)];
  for (let width = NARROWEST + STRIDE; width <= WIDEST; width += STRIDE)
    profile.push(...between(profile[profile.length - 1], at(width)));
  return profile;
}

export function heightsOf(figure: GridLight): Profile {
  const before = figure.style.cssText;
  const profile = profileOf((width) => {
    figure.style.cssText = `width:${width}px;max-width:none`;
    figure.relayout();
    return figure.clientHeight;
  });
  figure.style.cssText = before;
  figure.relayout();
  return profile;
}

function strays([width, height]: Profile[number], left: Profile[number], right: Profile[number]): boolean {
  return Math.abs(left[1] + ((right[1] - left[1]) * (width - left[0])) / (right[0] - left[0]) - height) > TOLERANCE;
}

function corners(profile: Profile): Profile {
  const kept = [0];
  for (let end = 2; end < profile.length; end++) {
    const start = kept[kept.length - 1];
    if (profile.slice(start + 1, end).some((point) => strays(point, profile[start], profile[end]))) kept.push(end - 1);
  }
  return [...kept, profile.length - 1].map((index) => profile[index]);
}

/** A length for `padding-top` or `padding-bottom` that follows the profile. */
export function paddingOf(profile: Profile): string {
  const points = corners(profile);
  const ramps = points.slice(1).map(([width, height], index) => {
    const [from, rise] = [points[index][0], Math.round(height - points[index][1])];
    const slope = Math.abs(rise / (width - from)).toFixed(3);
    return rise ? ` ${rise < 0 ? "-" : "+"} clamp(0px,(100% - ${from}px)*${slope},${Math.abs(rise)}px)` : "";
  });
  return `calc(${Math.round(points[0][1])}px${ramps.join("")})`;
}
