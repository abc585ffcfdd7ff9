/** The element's own styles. Its height is fixed from the start, so an article does not jump when it loads. */
import { css } from "lit";

export const layout = css`
  :host { display: block; height: 520px; }
  :host([hidden]) { display: none; }
  .frame { all: initial; display: block; height: 100%; direction: ltr; container-type: inline-size; }
  .root {
    display: flex; gap: 0.7em; height: 100%; padding: 0.6em; position: relative; overflow: hidden;
    border-radius: var(--gridlight-radius, 10px);
    font: var(--gridlight-font-size, 14px) / 1.35 var(--gridlight-font, system-ui, sans-serif);
  }
  .immersive { border-radius: 0; }
  .column { flex: 1; display: flex; flex-direction: column; gap: 0.4em; min-width: 0; min-height: 0; }
  .column > * { flex-shrink: 0; }
  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 0.35em 0.9em; }
  .group { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25em; }
  .title { font-weight: 650; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; max-width: 100%; }
  .tabs button { border-color: transparent; background: none; }
  .tabs button[aria-pressed="true"] { background: var(--floor); border-color: var(--border); box-shadow: none; font-weight: 600; }
  .shapes { margin-left: 0.5em; }
  .end { margin-left: auto; }
  .swatch { width: 1.2em; height: 1.2em; flex: none; border-radius: 0.2em; background: var(--floor); outline: 1px solid var(--border); }

  .figures { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1em; margin: 0; min-height: 1.75em; color: var(--muted); }
  .figures b { color: var(--text); font-variant-numeric: tabular-nums; font-weight: 600; }
  .figures .answer b { font-size: 1.25em; font-weight: 700; }

  .panes { flex: 1; display: grid; grid-auto-rows: 1fr; gap: 0.4em; min-width: 0; min-height: 5em; position: relative; }
  .panes.several { grid-template-columns: 1fr 1fr; }
  .pane { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
  .label { padding: 0 0.3em; color: var(--muted); white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  .label.focused { color: var(--accent); font-weight: 650; }
  .board { flex: 1; position: relative; border-radius: 0.4em; user-select: none; -webkit-user-select: none; touch-action: pan-x pan-y; -webkit-tap-highlight-color: transparent; }
  .board canvas { position: absolute; width: 100%; height: 100%; }
  .tip {
    position: absolute; z-index: 1; width: max-content; max-width: 19em; padding: 0.3em 0.6em; pointer-events: none;
    border-radius: 0.4em; background: var(--text); color: var(--floor); font-size: 0.9em; white-space: pre-line;
  }
  .side { flex: none; width: 23em; max-width: 34%; overflow: auto; position: relative; }
  .immersive .side { padding: 0 0.3em 0 0.8em; border-left: 1px solid var(--border); }
  .details { margin-bottom: 0.5em; padding: 0.2em 0.6em; border-radius: 0.5em; background: var(--floor); }
  .details:not(:has(*)) { display: none; }
  .waiting { height: 13.8em; overflow: hidden; }
  .listing { margin: 0; padding: 0; list-style: none; }
  .listing li { padding: 0.08em 0.3em; border-radius: 0.25em; white-space: pre-wrap; padding-left: 3.5em; text-indent: -3.2em; }
  .comparison { flex: none; overflow-x: auto; white-space: nowrap; }

  .caption { display: flex; align-items: center; gap: 0.6em; min-height: 1.4em; margin: 0; }
  .caption > span { max-height: 5.4em; overflow: hidden; overflow-wrap: anywhere; }
  .caption button { flex: none; }
  .controls { display: flex; align-items: center; gap: 0.3em 0.6em; }
  .controls .group { flex-wrap: nowrap; }
  .timeline { flex: 1; position: relative; min-width: 6em; height: 2.15em; border-radius: 0.4em; background: var(--floor); }
  .timeline canvas, .timeline input { position: absolute; width: 100%; height: 100%; margin: 0; }
  .timeline input { appearance: none; background: none; cursor: pointer; }
  .timeline input::-webkit-slider-thumb { appearance: none; width: 6px; height: 2.15em; border-radius: 3px; background: var(--accent); }
  .timeline input::-moz-range-thumb { width: 6px; height: 2.15em; border: 0; border-radius: 3px; background: var(--accent); }
  .counter { color: var(--muted); font-variant-numeric: tabular-nums; white-space: nowrap; text-align: right; }
  .speed { display: flex; align-items: center; gap: 0.3em; color: var(--muted); }
  .speed input { width: 5.5em; height: 1.8em; margin: 0; }
  .legend { display: flex; flex-wrap: wrap; align-items: center; gap: 0.15em 0.9em; color: var(--muted); font-size: 0.9em; }
  .legend > span { display: inline-flex; align-items: center; gap: 0.3em; }

  @container (width < 600px) {
    .embedded { flex-direction: column; gap: 0.4em; }
    .embedded .side { width: auto; max-width: none; max-height: 27%; }
    .embedded .side:not(.needed) { display: none; }
  }
  @container (width < 760px) {
    .tools .name, .speed span { display: none; }
    .tools button { min-width: 2.15em; padding: 0 0.3em; }
    .tabs button { padding: 0.2em 0.5em; }
    .shapes { margin: 0; }
    .speed input { width: 4em; }
    .caption { min-height: 2.7em; }
    .embedded .waiting { height: auto; }
    .embedded .bar { flex-wrap: nowrap; overflow-x: auto; padding: 2px; scrollbar-width: thin; }
    .embedded .bar .group { flex-wrap: nowrap; white-space: nowrap; }
    .embedded .counter { display: none; }

    /* The board comes first, and the tools follow the playback controls. */
    .immersive { flex-direction: column; overflow: auto; }
    .immersive .column { flex: 1 0 auto; }
    .immersive .panes { min-height: clamp(14em, 92cqw * var(--slant, 1), 58svh); }
    .immersive .bar { display: contents; }
    .immersive .bar > .group:not(.tabs) { order: 1; margin: 0; }
    .immersive .legend { order: 2; }
    .immersive .side { display: flex; flex-direction: column; width: auto; max-width: none; overflow: visible; padding: 0; border: 0; }
    .immersive .details { order: -1; }
  }
  @container (width < 520px) {
    .panes.two { grid-template-columns: 1fr; }
    .comparison { font-size: 0.85em; }
    .comparison th, .comparison td { padding: 0.15em 0.3em; }
    .embedded .speed { display: none; }
    .immersive .controls { flex-wrap: wrap; justify-content: space-between; }
    .immersive .timeline { order: -2; flex-basis: 45%; }
    .immersive .counter { order: -1; }
  }
`;
