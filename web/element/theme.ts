/** Colours and the look of plain controls, shared by the element and the page around it. */
import { css, unsafeCSS } from "lit";
import { COLOURS } from "../canvas/colours.ts";

/** A page sets `--gridlight-NAME`; everything inside reads `--NAME`. */
const scheme = (index: number) =>
  `color-scheme:${index === 1 ? "dark" : "light"};${Object.entries(COLOURS)
    .map(([name, values]) => `--${name}:var(--gridlight-${name},${values[index]});`)
    .join("")}`;

const others = `.themed.dark{${scheme(1)}}@media(prefers-color-scheme:dark){.themed:not(.light,.print){${scheme(1)}}}.themed.print{${scheme(2)}}`;

const controls = css`
  .themed { color: var(--text); background: var(--background); --control: 2.2em; }
  @media (pointer: coarse) { .themed { --control: 2.6em; } }
  .themed.narrow.embedded { --control: 2.6em; }
  .themed, .themed * { box-sizing: border-box; }
  [hidden] { display: none !important; }
  button, select, input, textarea { font: inherit; color: inherit; accent-color: var(--accent); }
  button, select, textarea, input:not([type="range"], [type="checkbox"]) {
    min-height: var(--control); max-width: 100%; padding: 0.2em 0.65em;
    border: 1px solid var(--border); border-radius: 0.45em; background: var(--floor);
  }
  button { display: inline-flex; align-items: center; justify-content: center; gap: 0.35em; cursor: pointer; }
  @media (hover: hover) { button:hover:enabled { border-color: var(--accent); } }
  button:disabled { opacity: 0.45; cursor: default; }
  button[aria-pressed="true"] { border-color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent); color: var(--accent); background: color-mix(in srgb, var(--accent) 8%, var(--floor)); }
  button.primary { background: var(--accent); border-color: var(--accent); color: var(--floor); }
  button.icon { width: var(--control); padding: 0; flex: none; }
  summary { padding: 0.4em 0; cursor: pointer; }
  .glyph { width: 1.15em; height: 1.15em; flex: none; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  input[type="number"] { width: 6em; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  a { color: var(--accent); }
  p, ol, ul { margin: 0.4em 0; }
  h3, h4 { margin: 0.7em 0 0.3em; font-size: 1em; }
  textarea { display: block; width: 100%; resize: vertical; white-space: pre; }
  textarea, pre, code, .mono { font-family: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace; font-size: 0.88em; }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.15em 0.45em; text-align: right; }
  th { font-weight: 600; }
  th:first-child, td:first-child { text-align: left; }
  tbody tr { border-top: 1px solid var(--border); }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.35em; margin: 0.35em 0; }
  .note { color: var(--muted); font-size: 0.92em; }
  .warning { color: var(--warning); }
  .current { background: color-mix(in srgb, var(--current) 16%, transparent); font-weight: 600; }
  .menu {
    width: 19.5em; margin: 0; padding: 0.6em; border: 1px solid var(--border); border-radius: 0.7em; overflow: auto;
    background: var(--background); color: inherit; box-shadow: 0 6px 24px #0004; white-space: normal;
  }
  .choices { display: grid; grid-template-columns: 1fr 1fr; gap: 0.3em; }
  .choices + .choices { margin-top: 0.3em; }
  .choices .closes { display: contents; }
  .choices button { justify-content: start; padding: 0.2em 0.45em; text-align: left; font-size: 0.93em; }
  .tick { display: flex; align-items: center; justify-content: space-between; gap: 0.5em; }
  .tick label { display: flex; align-items: center; gap: 0.5em; min-height: calc(0.85 * var(--control)); cursor: pointer; }
  .tick input { width: 1.2em; height: 1.2em; margin: 0; flex: none; }
`;

export const theme = unsafeCSS(`.themed{${scheme(0)}}${others}${controls}`);
