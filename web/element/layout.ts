/** The element's own styles. Unless it is to fit its content, its height is fixed, so an article does not jump. */
import { css } from "lit";

export const layout = css`
  :host { display: block; height: 520px; }
  :host([fit]:not([fit="false"])) { height: auto; }
  :host([hidden]) { display: none; }
  .frame { all: initial; display: block; height: 100%; direction: ltr; }
  .root {
    display: flex; flex-direction: column; height: 100%; padding: 8px; position: relative; overflow: hidden auto;
    border-radius: var(--gridlight-radius, 10px);
    font: var(--gridlight-font-size, 14px) / 1.35 var(--gridlight-font, system-ui, sans-serif);
  }
  .root.posted { padding: 0; }
  .flows.embedded .body { flex: 1 0 auto; }
  .root.posted:not(:has(.caption)) { background: none; }
  .probe {
    position: absolute; visibility: hidden; transition: all 1ms; color: var(--text); background: var(--floor);
    border: 0 solid; border-color: var(--wall) var(--visited) var(--frontier) var(--solution);
    outline-color: var(--background); caret-color: var(--start); column-rule-color: var(--goal); text-decoration-color: var(--current);
  }
  .body { flex: 1; display: flex; gap: 0.9em; min-height: 0; }
  .stacked .body { flex: 1 0 auto; flex-direction: column; gap: 0.4em; }
  .column { flex: 1 1 auto; display: flex; flex-direction: column; gap: 0.35em; min-width: 0; }
  .column > * { flex-shrink: 0; }
  .group { display: flex; align-items: center; gap: 0.25em; min-width: 0; white-space: nowrap; }
  .end { margin-left: auto; }
  .title { height: 1.4em; padding: 0 6px; font-weight: 650; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .swatch { width: 1.25em; height: 1.25em; flex: none; border-radius: 0.25em; background: var(--floor); outline: 1px solid var(--border); }

  .result { display: flex; align-items: center; justify-content: space-between; gap: 0.6em; height: 1.8em; padding-left: 6px; }
  .figures { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.9em; height: 1.8em; line-height: 1.8em; min-width: 0; margin: 0; overflow: hidden; white-space: nowrap; color: var(--muted); }
  .figures b, .further b { color: var(--text); font-variant-numeric: tabular-nums; font-weight: 600; }
  .result .answer b { font-size: 1.4em; line-height: 1; font-weight: 700; }
  .further { display: flex; flex-wrap: wrap; gap: 0 0.9em; color: var(--muted); font-size: 0.92em; }

  .panes { flex: 1; display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; min-width: 0; position: relative; }
  .flows .panes { flex: none; }
  .flows .unfilled { height: 300px; }
  .pane { display: flex; flex-direction: column; width: calc((100% + 6px) / var(--columns, 1) - 6.1px); container-type: inline-size; }
  .label { display: flex; justify-content: center; gap: 0.7em; height: 24px; line-height: 24px; padding: 0 6px; white-space: nowrap; }
  .label > b { flex: none; max-width: 100%; overflow: hidden; text-overflow: ellipsis; font-weight: 600; }
  .label .figures { flex: 0 99 auto; height: 24px; line-height: 24px; font-size: 0.92em; }
  @container (width < 250px) { .label:has(.figures) { flex-direction: column; align-items: center; gap: 0; height: 48px; } }
  .root:has(.caption) .focused > b { color: var(--accent); text-decoration: underline 2px; text-underline-offset: 3px; }
  .board { flex: 1; position: relative; border-radius: 0.4em; user-select: none; -webkit-user-select: none; touch-action: pan-y; -webkit-tap-highlight-color: transparent; }
  .flows .board { flex: none; height: var(--board, 300px); }
  .board canvas { position: absolute; width: 100%; height: 100%; }
  .over { position: absolute; right: 10px; bottom: 10px; }
  .tip {
    position: absolute; z-index: 1; width: max-content; max-width: min(19em, 90%); padding: 0.3em 0.6em; pointer-events: none;
    border-radius: 0.4em; background: var(--text); color: var(--floor); font-size: 0.9em; white-space: pre-line;
  }

  .controls { display: flex; align-items: center; gap: 0.5em; min-height: var(--control); }
  .playback { flex: 1; gap: 0.25em; }
  .timeline { flex: 1; position: relative; min-width: 4em; height: var(--control); margin-left: 0.3em; border-radius: 0.45em; background: var(--floor); }
  .timeline canvas, .timeline input { position: absolute; width: 100%; height: 100%; margin: 0; }
  .timeline input { appearance: none; background: none; cursor: pointer; }
  .timeline input::-webkit-slider-thumb { appearance: none; width: 6px; height: var(--control); border-radius: 3px; background: var(--accent); }
  .timeline input::-moz-range-thumb { width: 6px; height: var(--control); border: 0; border-radius: 3px; background: var(--accent); }
  .counter { color: var(--muted); font-variant-numeric: tabular-nums; text-align: right; }
  .narrow .counter { display: none; }
  .speed { display: flex; align-items: center; gap: 0.6em; }
  .speed input { flex: 1; height: var(--control); margin: 0; }

  .caption { display: flex; align-items: center; gap: 0.6em; min-height: 2.7em; margin: 0; padding: 0 6px; }
  .caption > span { max-height: 5.4em; overflow: hidden; overflow-wrap: anywhere; }
  .caption > .sentence { max-height: 2.7em; }
  .narrow .caption { font-size: 0.93em; }
  .narrow .caption > .sentence, .caption > .asking { max-height: 5.4em; }
  .narrow.embedded .caption { min-height: 4.05em; }
  .narrow.embedded .caption > .sentence:not(.asking, .whole) { max-height: 4.05em; }
  .root .caption > .sentence.whole { max-height: none; }
  .caption button { flex: none; }

  .bar { display: flex; align-items: center; gap: 0.4em; height: var(--control); }
  select.views { min-width: 5.5em; font-weight: 600; text-overflow: ellipsis; }
  .narrow select.views { flex: 1; max-width: max-content; }
  .tabs { flex: none; padding: 2px; gap: 0; border-radius: 0.6em; background: color-mix(in srgb, var(--border) 45%, transparent); }
  .tabs button { min-height: calc(var(--control) - 4px); border-color: transparent; background: none; }
  .tabs button[aria-pressed="true"] { background: var(--floor); border-color: transparent; box-shadow: 0 1px 2px #0003; color: inherit; font-weight: 600; }
  .tools > button { min-width: 0; }
  .tools > button span { overflow: hidden; text-overflow: ellipsis; }
  .narrow .tools > button:not(.icon) { padding: 0 0.45em; }

  .foot { display: flex; align-items: start; justify-content: space-between; gap: 0.8em; padding-left: 6px; font-size: 0.9em; }
  .foot:not(:has(span, a, button)) { display: none; }
  .foot .group { flex: none; gap: 0.5em; }
  .foot a { line-height: 1.9em; }
  .foot .quiet { min-height: 1.9em; padding-block: 0; }
  .legend { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.9em; color: var(--muted); }
  .legend > span { display: inline-flex; align-items: center; gap: 0.35em; height: 1.9em; white-space: nowrap; }
  .root:not(.flows) .legend { height: 3.8em; align-content: start; overflow: hidden auto; }
  .narrow .foot { flex-direction: column; align-items: stretch; gap: 0.1em; }
  .narrow .foot .group { justify-content: end; }
  .narrow.embedded:not(.flows) .legend { height: 1.9em; }

  .side { flex: none; width: 23em; max-width: 34%; position: relative; contain: size; overflow: auto; }
  .root.stacked .side { display: flex; flex-direction: column; width: auto; max-width: none; padding: 0; border: 0; contain: none; overflow: visible; }
  .stacked.embedded .side:not(.needed) { display: none; }
  .details { margin-bottom: 0.5em; padding: 0.2em 0.7em; border-radius: 0.6em; background: var(--floor); }
  .details:not(:has(*)) { display: none; }
  .stacked .first { order: -1; }
  .waiting { height: 13.8em; overflow: hidden; }
  .stacked .waiting { height: 6.2em; }
  .listing { margin: 0; padding: 0; list-style: none; }
  .listing li { padding: 0.08em 0.3em; border-radius: 0.25em; white-space: pre-wrap; padding-left: 3.5em; text-indent: -3.2em; }
  .comparison { flex: none; margin: 0.4em 0; overflow-x: auto; font-size: 0.85em; }
  .comparison td { white-space: nowrap; }
  .comparison th, .comparison td { padding: 0.15em 0.25em; }
  .mistakes { flex: none; max-height: 9em; padding: 0 6px; overflow: auto; overflow-wrap: anywhere; }
`;
