/** A scatter plot against path length, on a logarithmic scale, whose points can be clicked. */
import { html, svg, type TemplateResult } from "lit";
import type { Sample } from "./scenario-run.ts";

const [WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN] = [300, 170, 34, 140, 8];
const COLOURS = ["var(--accent)", "var(--solution)", "var(--start)", "var(--current)", "var(--text)"];
/** A cross, a square, a plus and a triangle, so that colour is not all that tells series apart. */
const MARKERS = ["m-2-2l4 4m0-4l-4 4", "m-1.5-1.5h3v3h-3z", "m-2.5 0h5m-2.5-2.5v5", "m0-2l2 3.5h-4z"];

const marks = (series: number, places: number[][]) =>
  svg`<path fill="none" stroke-width="0.9" stroke=${COLOURS[series % COLOURS.length]}
    d=${places.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}${MARKERS[series % MARKERS.length]}`).join("")} />`;

const ring = ([x, y]: number[]) =>
  svg`<circle cx=${x} cy=${y} r="6" fill="none" stroke="var(--text)" stroke-width="1.5" />`;

export const markerOf = (series: number): TemplateResult =>
  html`<svg width="14" height="14" viewBox="-3.5 -3.5 7 7" aria-hidden="true">${marks(series, [[0, 0]])}</svg>`;

/** The points of the query being watched are ringed. */
export function chart(
  title: string,
  all: Sample[][],
  pick: (series: number, query: number) => void,
  watched?: number,
): TemplateResult {
  const most = (measure: (sample: Sample) => number) =>
    all.flat().reduce((top, each) => Math.max(top, measure(each)), 1);
  const longest = Math.ceil(most(({ length }) => length));
  const decades = Math.max(1, Math.ceil(Math.log10(most(({ value }) => value))));
  const yOf = (value: number) => BOTTOM - (Math.log10(Math.max(value, 1)) / decades) * (BOTTOM - MARGIN);
  const places = all.map((samples) =>
    samples.map(({ length, value }) => [LEFT + (length / longest) * (WIDTH - LEFT - MARGIN), yOf(value)]),
  );
  const click = (event: MouseEvent) => {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top].map((offset) => (offset * WIDTH) / width);
    let best = { gap: Infinity, series: 0, index: 0 };
    for (const [series, own] of places.entries()) {
      for (const [index, [atX, atY]] of own.entries()) {
        const gap = Math.hypot(atX - x, atY - y);
        if (gap < best.gap) best = { gap, series, index };
      }
    }
    if (best.gap < Infinity) pick(best.series, all[best.series][best.index].query);
  };
  const label = (text: string | number, x: number, y: number, anchor: string) =>
    svg`<text x=${x} y=${y} text-anchor=${anchor} font-size="10" fill="var(--muted)">${text}</text>`;
  const rule = (power: number) =>
    svg`<path d="M${LEFT} ${yOf(10 ** power)}H${WIDTH - MARGIN}" stroke="var(--border)" />
      ${label(`${10 ** (power % 3)}${["", "k", "M", "G"][Math.floor(power / 3)]}`, LEFT - 4, yOf(10 ** power) + 3, "end")}`;
  return html`<p><b>${title}</b></p>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" width="100%" role="img" aria-label="${title}, against path length" cursor="pointer" @click=${click}>
      ${Array.from({ length: decades + 1 }, (_, power) => rule(power))}
      ${label(0, LEFT, BOTTOM + 14, "start")} ${label(longest, WIDTH - MARGIN, BOTTOM + 14, "end")}
      ${label("Path length", (LEFT + WIDTH) / 2, BOTTOM + 14, "middle")}
      ${places.map((own, series) => marks(series, own))}
      ${places.flatMap((own, series) => own.filter((_, index) => all[series][index].query === watched).map(ring))}
    </svg>`;
}
