/** All five methods on one board, and what each of three tricks gains. */
import { html } from "lit";
import type { CephalopodResult } from "../../../wasm/api/kinds/cephalopod.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Situation } from "../../contract/host.ts";
import type { Scene } from "../../contract/scene.ts";
import { bytes, count, duration } from "../../scene/wording.ts";
import type { Board } from "./board.ts";

const TIME_LIMIT_MS = 3000;
const ROUNDS = 4;
const REPEAT_BELOW_MS = 300;
const LABEL_WIDTH = 3.6;
const COLUMN_WIDTH = 3.1;

interface Entrant {
  label: string;
  options: AnyOptions;
  /** For a variant: the entrant that it differs from by one switch. */
  base?: string;
}

const method = (algorithm: string): Entrant => ({ label: algorithm, options: { algorithm } });
const variant = (base: string, label: string, options: AnyOptions): Entrant => ({
  label,
  base,
  options: { algorithm: base, ...options },
});

const ENTRANTS = [
  method("symmetric"),
  method("layers"),
  variant("layers", "with FNV-1a", { hash: "fnv" }),
  variant("layers", "last layer stored", { sumLastLayer: false }),
  method("memo-dfs"),
  variant("memo-dfs", "with symmetry", { symmetry: true }),
  method("hybrid"),
  method("doubling"),
];

const MEASURES = [
  { label: "Time", key: "timeMs", words: duration },
  { label: "States", key: "states", words: count },
  { label: "Memory", key: "memoryBytes", words: bytes },
] as const;

type Measure = (typeof MEASURES)[number];

/** A run that met a limit would have needed more of everything. */
const figure = ({ status, stats }: CephalopodResult, { key, words }: Measure) =>
  `${status === "limit" ? "> " : ""}${words(stats[key] ?? 0)}`;

function drawColumn(painter: Painter, results: CephalopodResult[], measure: Measure, left: number): void {
  const values = results.map(({ stats }) => stats[measure.key] ?? 0);
  // One far longer bar is cut short with an arrow, so that the others can still be compared.
  const [most, second = most] = [...values].sort((a, b) => b - a);
  const full = Math.min(most, 1.5 * second) || 1;
  painter.text(measure.label, [left - 0.5, 0], { align: "left", bold: true });
  for (const [row, value] of values.entries()) {
    const length = painter.atLeast(Math.min(1, value / full) * (COLUMN_WIDTH - 0.55), 2);
    painter.context.fillStyle = painter.css(ENTRANTS[row].base ? "visited" : "frontier");
    painter.context.fillRect(left, row + 1.5, length, 0.34);
    if (value > full)
      painter.arrow([left + length - 0.5, row + 1.17], [left + length - 0.15, row + 1.17], "text", 0.05);
    const colour = results[row].status === "limit" ? "warning" : "text";
    painter.text(figure(results[row], measure), [left - 0.5, row + 0.77], { align: "left", size: 0.32, colour });
  }
}

export function raceScene({ host, signal, options }: Situation<Board, "cephalopod">): Scene {
  const results: CephalopodResult[] = [];
  const limits = { timeLimitMs: options.timeLimitMs ?? TIME_LIMIT_MS, memoryLimitMb: options.memoryLimitMb };

  let running = true;

  /** A quick run counts as its best of several rounds, since the first are made before the code is optimised. */
  async function race(): Promise<void> {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [row, entrant] of ENTRANTS.entries()) {
        const best = results[row]?.stats.timeMs;
        if (best > REPEAT_BELOW_MS) continue;
        const result = (await host.ask("solve", { ...entrant.options, ...limits }, { signal })) as CephalopodResult;
        if (round === 0 || result.stats.timeMs < best) results[row] = result;
        host.refresh();
      }
    }
    running = false;
    host.refresh();
  }
  race().catch(host.fail);

  function verdict(): string {
    if (running) return "Running…";
    const finished = results.filter(({ status }) => status === "solved");
    const answers = [...new Set(finished.map(({ answer }) => answer))].join(" and ");
    return `${finished.length} of ${results.length} runs finished${answers && `, with the answer ${answers}`}.`;
  }

  function remark(row: number): string {
    const result = results[row];
    const base = results[ENTRANTS.findIndex(({ label }) => label === ENTRANTS[row].base)];
    if (result.status === "limit") return result.limit === "timeLimitMs" ? "Out of time." : "Out of memory.";
    // The browser's clock is too coarse to compare shorter runs.
    if (base?.status !== "solved" || base.stats.timeMs < 1) return "";
    return `${(result.stats.timeMs / base.stats.timeMs).toFixed(2)}× the time of plain ${base.algorithm}.`;
  }

  return {
    size: { width: LABEL_WIDTH + MEASURES.length * COLUMN_WIDTH, height: ENTRANTS.length + 1.2 },
    stepCount: 0,
    legend: [
      { label: "A method", swatch: "frontier" },
      { label: "The same, with one switch changed", swatch: "visited" },
    ],
    draw(painter) {
      for (const [row, { label, base }] of ENTRANTS.entries()) {
        const colour = row < results.length ? "text" : "muted";
        painter.text(label, [base ? -0.1 : -0.4, row + 1], { align: "left", bold: !base, size: 0.34, colour });
      }
      for (const [i, measure] of MEASURES.entries())
        drawColumn(painter, results, measure, LABEL_WIDTH + i * COLUMN_WIDTH);
    },
    panel: () => html`
      <p role="status">${verdict()}</p>
      ${results.map((result, row) => {
        const { label, base = "" } = ENTRANTS[row];
        const [time, states, memory] = MEASURES.map((measure) => figure(result, measure));
        return html`<div><b>${base} ${label}</b>
          <div class="note">${time}, ${states} states, ${memory}. ${remark(row)}</div></div>`;
      })}`,
  };
}
