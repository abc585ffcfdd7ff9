/** A Moving AI scenario file, run on the loaded map. */
import { html, nothing, type TemplateResult } from "lit";
import { InputError } from "../../../wasm/api/input-error.ts";
import type { AlgorithmSpec, AnyOptions } from "../../../wasm/api/types.ts";
import { samePoint } from "../../canvas/cells.ts";
import type { Host } from "../../contract/host.ts";
import type { Panel } from "../../contract/studio.ts";
import { amount, count, place, plural } from "../../scene/wording.ts";
import type { Board, PathSituation } from "./board.ts";
import { textOf } from "./layout-text.ts";
import { chart, markerOf } from "./scenario-chart.ts";
import { type Query, readQueries, runSeries, type Series } from "./scenario-run.ts";
import { rulesIn, World } from "./world.ts";

/** The text of a file that the user has just given. One that comes back with a reload or a link waits to be run. */
let given: string | undefined;

function take({ name, text }: { name: string; text: string }, host: Host<"path">): void {
  given = text;
  host.choose({ scenario: text, scenarioName: name });
}

/** A heuristic search, one that scans, and one that looks its jumps up, each by the plain heuristic. */
const isUsual = ({ order, steps, prepares }: AlgorithmSpec) =>
  order === "cost+estimate" && ["frontier", "scans", "table-jumps"].includes(steps) && !prepares.includes("landmarks");

const movementIn = (options: AnyOptions): AnyOptions => ({ ...rulesIn(options), goal: undefined, within: undefined });

class Scenarios {
  readonly #host: Host<"path">;
  readonly #algorithms: AlgorithmSpec[];
  readonly #chosen: Set<AlgorithmSpec>;
  #situation: PathSituation | undefined;
  /** What the results are about. Moving the endpoints leaves them true. */
  #subject = "";
  #terrain = "";
  #queries: Query[] = [];
  #series: Series[] = [];
  #watched: number | undefined;
  #running: AbortController | undefined;
  #status = "";
  /** Built when the series grow, not on every frame. */
  #results: TemplateResult | typeof nothing = nothing;

  constructor(host: Host<"path">, algorithms: AlgorithmSpec[]) {
    this.#algorithms = algorithms;
    this.#chosen = new Set(algorithms.filter(isUsual));
    this.#host = host;
  }

  #show(status: string): void {
    this.#status = status;
    this.#results = this.#series.length > 0 ? this.#renderResults() : nothing;
    this.#host.refresh();
  }

  async #run({ text, options, choices: { scenario = "", scenarioName: name = "The file" } }: PathSituation) {
    this.#running?.abort();
    const running = new AbortController();
    const call = { signal: running.signal, text };
    [this.#running, this.#series, this.#watched] = [running, [], undefined];
    try {
      const { queries, skipped } = await readQueries(this.#host, scenario, call);
      this.#queries = queries;
      for (const { name: algorithm, label } of this.#algorithms.filter((each) => this.#chosen.has(each))) {
        const rules = movementIn(options);
        const series: Series = { algorithm, label, rules, expanded: [], micros: [], totalMs: 0, wrong: 0 };
        const report = () =>
          this.#show(`${label}: ${count(series.expanded.length)} of ${count(this.#queries.length)}…`);
        const onProgress = ({ stage, prepared }: Record<string, unknown>) =>
          stage && this.#show(`${label}: ${stage}, ${Math.round(Number(prepared) * 100)}%…`);
        this.#series.push(series);
        await runSeries(this.#host, this.#queries, series, { ...call, onProgress }, report).catch((error) => {
          if (!(error instanceof InputError)) throw error;
          series.refusal = error.message;
        });
      }
      const left = skipped > 0 ? ` Skipped ${count(skipped)} more, with an endpoint on a wall.` : "";
      this.#show(`${name}: ${plural(queries.length, "query", "queries")}.${left} Click a point to watch it.`);
    } catch (error) {
      if (this.#running === running)
        this.#show(running.signal.aborted ? "Stopped." : `${name}: ${(error as Error).message}`);
    }
    if (this.#running === running) this.#running = undefined;
  }

  #nameOf(query: number): string {
    const { start, goal, length } = this.#queries[query];
    return `Query ${count(query + 1)}: ${place(start)} to ${place(goal)}, listed as ${amount(length)}.`;
  }

  #watch(query: number, algorithm?: string): void {
    const [host, { start, goal }] = [this.#host, this.#queries[query]];
    if (this.#situation) host.edit(textOf({ ...this.#situation.board, start, goals: [goal] }));
    host.setOptions({ goal: undefined, ...(algorithm && { algorithm }) });
    host.showView("search");
    this.#watched = query;
    this.#show(this.#status);
    host.say(this.#nameOf(query));
  }

  #renderResults(): TemplateResult {
    const [series, watched] = [this.#series, this.#watched];
    const pick = (index: number, query: number) => this.#watch(query, series[index].algorithm);
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      this.#watch(Number(new FormData(event.target as HTMLFormElement).get("query")) - 1);
    };
    // A file's lengths are for the usual rules, so under others a difference is no fault.
    const isJudged = !this.#situation || new World(this.#situation).isPlain;
    const row = ({ label, expanded, totalMs, wrong, refusal }: Series, index: number) => {
      const mean = (total: number) => total / (expanded.length || 1);
      const cells = html`<td>${amount(mean(totalMs * 1000))}</td>
        <td>${count(Math.round(mean(expanded.reduce((sum, { value }) => sum + value, 0))))}</td>
        <td class=${wrong && isJudged ? "warning" : ""}>${count(wrong)}</td>`;
      return html`<tr><td>${markerOf(index)} ${label}</td>${refusal ? html`<td colspan="3" class="note">${refusal}</td>` : cells}</tr>`;
    };
    const plot = (title: string, measure: "micros" | "expanded") =>
      chart(
        title,
        series.map((each) => each[measure]),
        pick,
        watched,
      );
    return html`<table>
        <thead><tr><th>Mean</th><th>µs</th><th>Expanded</th><th>${isJudged ? "Wrong" : "Differ"}</th></tr></thead>
        <tbody>${series.map(row)}</tbody>
      </table>
      ${plot("Microseconds a query", "micros")} ${plot("Nodes expanded", "expanded")}
      <form class="row" @submit=${submit}>
        <label>Query <input name="query" type="number" required min="1" max=${this.#queries.length} .value=${String((watched ?? 0) + 1)} /></label>
        <button>Watch</button>
      </form>
      <p>${watched === undefined ? "" : this.#nameOf(watched)}</p>
      <div class="row" ?hidden=${watched === undefined}><button @click=${() => this.#host.reveal()}>Go to the board</button></div>`;
  }

  #follow(situation: PathSituation): void {
    if (situation === this.#situation) return;
    const { board, options, choices } = situation;
    const terrain =
      board === this.#situation?.board ? this.#terrain : textOf({ ...board, start: undefined, goals: [] });
    const subject = JSON.stringify([movementIn(options), choices.scenario]);
    if (subject !== this.#subject || terrain !== this.#terrain) {
      this.#running?.abort();
      [this.#running, this.#series, this.#status] = [undefined, [], ""];
      this.#results = nothing;
    }
    [this.#situation, this.#subject, this.#terrain] = [situation, subject, terrain];
    if (this.#series.length > 0) this.#followEndpoints(board);
  }

  /** The query being watched is the one on the board, which Undo or a drag may change. */
  #followEndpoints({ start, goals }: Board): void {
    const isShown = (query?: Query) => query && samePoint(start, query.start) && String(goals) === String(query.goal);
    if (isShown(this.#queries[this.#watched ?? -1])) return;
    const shown = this.#queries.findIndex(isShown);
    this.#watched = shown < 0 ? undefined : shown;
    this.#results = this.#renderResults();
  }

  render(situation: PathSituation): TemplateResult {
    const { scenario, scenarioName } = situation.choices;
    this.#follow(situation);
    if (given !== undefined && given === scenario && !situation.signal.aborted) {
      given = undefined;
      this.#run(situation);
    }
    const choose = async ({ target }: Event) => {
      const [file] = (target as HTMLInputElement).files ?? [];
      if (file) take({ name: file.name, text: await file.text() }, this.#host);
    };
    const box = (algorithm: AlgorithmSpec) =>
      html`<label><input type="checkbox" .checked=${this.#chosen.has(algorithm)}
        @change=${() => this.#chosen.delete(algorithm) || this.#chosen.add(algorithm)} /> ${algorithm.label}</label>`;
    return html`<p class="note">Drop a Moving AI .map with its .scen, or choose the .scen for this map.</p>
      <label>Scenario file <input type="file" @change=${choose} /></label>
      <div class="row" role="group" aria-label="Algorithms to run">${this.#algorithms.map(box)}</div>
      <div class="row">
        <button class="primary" ?disabled=${!scenario} @click=${() => (this.#running ? this.#running.abort() : this.#run(situation))}>
          ${this.#running ? "Stop" : "Run the scenarios"}</button>
      </div>
      <p aria-live=${this.#running ? "off" : "polite"}>${this.#status || (scenario && `${scenarioName ?? "A file"} is ready to run.`)}</p>
      ${this.#results}`;
  }
}

export const scenarioPanel: Panel<Board, "path"> = {
  title: "Benchmark scenarios",
  create(host, { algorithms }) {
    const scenarios = new Scenarios(host, algorithms);
    return (situation) => scenarios.render(situation);
  },
  takeFile(file, host) {
    const isScenario = /^\s*version\s+\d/i.test(file.text);
    if (isScenario) take(file, host);
    return isScenario;
  },
};
