/** The race as bars of time, boards stored and memory. */
import { html } from "lit";
import type { CephalopodResult } from "../../../wasm/api/kinds/cephalopod.ts";
import type { Painter } from "../../canvas/painter.ts";
import type { Situation } from "../../contract/host.ts";
import type { Scene } from "../../contract/scene.ts";
import { bytes, count, duration } from "../../scene/wording.ts";
import type { Board } from "./board.ts";
import { label } from "./dice.ts";
import { type Entrant, Race } from "./race.ts";

const ROW = 0.8;

const MEASURES = [
  { name: "time", label: "Time", key: "timeMs", words: duration },
  { name: "states", label: "States", key: "states", words: count },
  { name: "memory", label: "Memory", key: "memoryBytes", words: bytes },
] as const;

type Measure = (typeof MEASURES)[number];

/** A run that met a limit would have needed more of everything. */
const figure = ({ status, stats }: CephalopodResult, { key, words }: Measure) =>
  `${status === "limit" ? "> " : ""}${words(stats[key] ?? 0)}`;

const middleOf = (row: number) => (row + 1.4) * ROW;

function drawColumn(painter: Painter, entrants: Entrant[], measure: Measure, left: number, width: number): void {
  // Times that the clock cannot tell apart get equal bars.
  const values = entrants.map(({ result }) => (result ? Math.max(0.1, result.stats[measure.key] ?? 0) : 0));
  // One far longer bar is cut short with an arrow, so that the others can still be compared.
  const [most, second] = [...values].sort((a, b) => b - a);
  const full = Math.min(most, 1.5 * second || most) || 1;
  label(painter, measure.label, [left, 0.35], { align: "left", bold: true });
  for (const [row, { result, base }] of entrants.entries()) {
    if (!result) continue;
    const [length, y] = [painter.atLeast(Math.min(1, values[row] / full) * (width - 0.45), 2), middleOf(row)];
    const colour = base ? "muted" : "accent";
    painter.context.fillStyle = painter.css(colour);
    painter.context.fillRect(left, y + 0.08, length, 0.2);
    if (values[row] > full)
      painter.arrow([left + length - 0.6, y - 0.32], [left + length - 0.15, y - 0.32], colour, 0.07);
    label(painter, figure(result, measure), [left, y - 0.13], {
      align: "left",
      colour: result.status === "limit" ? "warning" : "text",
    });
  }
}

function comparisonOf({ result, base }: Entrant): string {
  if (result?.status === "limit") return result.limit === "timeLimitMs" ? "Out of time." : "Out of memory.";
  // The browser's clock is too coarse to compare shorter runs.
  if (!result || base?.result?.status !== "solved" || base.result.stats.timeMs < 1) return "";
  return `${(result.stats.timeMs / base.result.stats.timeMs).toFixed(2)}× the time of the plain algorithm.`;
}

export function raceScene(situation: Situation<Board, "cephalopod">): Scene {
  const race = new Race(situation);
  const { entrants } = race;
  const [labels, width] = situation.narrow ? [3.4, 9.4] : [3.4, 13];
  const foot = middleOf(entrants.length) - 0.25;

  function verdict(): string {
    if (race.running) return "Running…";
    const answers = entrants.flatMap(({ result }) => (result?.status === "solved" ? [result.answer] : []));
    const answer = [...new Set(answers)].join(" and ");
    return `${answers.length} of ${entrants.length} runs finished${answer && `, with the answer ${answer}`}.`;
  }

  return {
    size: { width, height: foot + 1.1 },
    stepCount: 0,
    legend: [
      { label: "Algorithm", swatch: "accent" },
      { label: "With one option changed", swatch: "muted" },
    ],
    draw(painter) {
      for (const [row, { label: name, base }] of entrants.entries()) {
        label(painter, name, [base ? 0.3 : 0, middleOf(row)], { align: "left", bold: !base });
      }
      if (!race.canRetry) return;
      painter.shape(`M${width / 2 - 3} ${foot}h6v1.05h-6z`, { fill: "floor", stroke: "accent", width: 0.03 });
      label(painter, "Retry with more time", [width / 2, foot + 0.53], { colour: "accent", bold: true });
    },
    layers: MEASURES.map((measure) => ({
      name: measure.name,
      label: measure.label,
      draw(painter) {
        const shown = MEASURES.filter(({ name }) => painter.shows(name));
        const column = (width - labels) / shown.length;
        drawColumn(painter, entrants, measure, labels + shown.indexOf(measure) * column, column);
      },
    })),
    explain: () => ({ sentence: verdict() }),
    press: ([, y]) => (race.canRetry && y > foot ? { scrolls: true, end: () => race.retry() } : undefined),
    panel: () => html`
      <div class="row" ?hidden=${!race.canRetry}><button @click=${() => race.retry()}>Retry with more time</button></div>
      ${entrants.map((entrant) => {
        const { result, base } = entrant;
        const [time, states, memory] = result ? MEASURES.map((measure) => figure(result, measure)) : [];
        return html`<div ?hidden=${!result}><b>${base && `${base.label}, `}${entrant.label}</b>
          <div class="note">${time}, ${states} states, ${memory}. ${comparisonOf(entrant)}</div></div>`;
      })}`,
  };
}
