/** A Moving AI scenario file, run on the open map. */
import { html, nothing, type TemplateResult } from "lit";
import type { Host } from "../../contract/host.ts";
import type { Panel } from "../../contract/studio.ts";
import { amount, count, plural } from "../../scene/wording.ts";
import { type Board, type PathSituation, textOf } from "./board.ts";
import { chart, markerOf } from "./scenario-chart.ts";
import { type Query, readQueries, runSeries, type Series } from "./scenario-run.ts";

interface ScenarioFile {
  name: string;
  text: string;
}

/** Dropped, and not yet taken up by the panel. */
let arrived: ScenarioFile | undefined;

class Scenarios {
  readonly #host: Host;
  readonly #algorithms: string[];
  readonly #chosen = new Set(["astar", "jps", "jps+"]);
  #situation!: PathSituation;
  #file: ScenarioFile | undefined;
  #queries: Query[] = [];
  #series: Series[] = [];
  #running: AbortController | undefined;
  #status = "";
  /** Built when the series grow, not on every frame. */
  #results: TemplateResult | typeof nothing = nothing;

  constructor(host: Host, algorithms: string[]) {
    this.#algorithms = algorithms;
    this.#host = host;
  }

  #show(status: string): void {
    this.#status = status;
    this.#results = this.#series.length > 0 ? this.#renderResults() : nothing;
    this.#host.refresh();
  }

  async #run(): Promise<void> {
    this.#running?.abort();
    const running = new AbortController();
    const { name, text } = this.#file as ScenarioFile;
    const call = { signal: running.signal, text: this.#situation.text };
    [this.#running, this.#series] = [running, []];
    try {
      this.#queries = await readQueries(this.#host, text, call);
      for (const algorithm of this.#algorithms.filter((each) => this.#chosen.has(each))) {
        const series: Series = { algorithm, expanded: [], micros: [], totalMs: 0, wrong: 0 };
        const report = () =>
          this.#show(`${algorithm}: ${count(series.expanded.length)} of ${count(this.#queries.length)}…`);
        const onProgress = ({ stage, prepared }: Record<string, unknown>) =>
          stage && this.#show(`${algorithm}: ${stage}, ${Math.round(Number(prepared) * 100)}%…`);
        this.#series.push(series);
        await runSeries(this.#host, this.#queries, series, { ...call, onProgress }, report);
      }
      this.#show(`${name}: ${plural(this.#queries.length, "query", "queries")}. Click a point to watch it.`);
    } catch (error) {
      if (this.#running === running)
        this.#show(running.signal.aborted ? "Stopped." : `${name}: ${(error as Error).message}`);
    }
    if (this.#running === running) this.#running = undefined;
  }

  #watch(query: number, algorithm?: string): void {
    const { start, goal } = this.#queries[query];
    this.#host.edit(textOf({ ...this.#situation.board, start, goals: [goal] }));
    this.#host.setOptions(algorithm ? { algorithm } : {});
    this.#host.showView("search");
  }

  #renderResults(): TemplateResult {
    const series = this.#series;
    const pick = (index: number, query: number) => this.#watch(query, series[index].algorithm);
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      this.#watch(Number(new FormData(event.target as HTMLFormElement).get("query")) - 1);
    };
    const row = ({ algorithm, expanded, totalMs, wrong }: Series, index: number) => {
      const mean = (total: number) => total / (expanded.length || 1);
      return html`<tr><td>${markerOf(index)} ${algorithm}</td><td>${amount(mean(totalMs * 1000))}</td>
        <td>${count(Math.round(mean(expanded.reduce((sum, { value }) => sum + value, 0))))}</td>
        <td class=${wrong ? "warning" : ""}>${count(wrong)}</td></tr>`;
    };
    return html`<table>
        <thead><tr><th>Mean</th><th>µs</th><th>Expanded</th><th>Wrong</th></tr></thead>
        <tbody>${series.map(row)}</tbody>
      </table>
      ${chart(
        "Microseconds a query",
        series.map(({ micros }) => micros),
        pick,
      )}
      ${chart(
        "Nodes expanded",
        series.map(({ expanded }) => expanded),
        pick,
      )}
      <form class="row" @submit=${submit}>
        <label>Query <input name="query" type="number" required min="1" max=${this.#queries.length} value="1" /></label>
        <button>Watch</button>
      </form>`;
  }

  /** Figures are for one terrain; moving the endpoints leaves them true. */
  #follow(situation: PathSituation): void {
    const [old, rows] = [this.#situation?.board.terrain.rows, situation.board.terrain.rows];
    this.#situation = situation;
    if (old && old !== rows && (old.length !== rows.length || old.some((row, y) => row !== rows[y]))) {
      this.#running?.abort();
      [this.#running, this.#series, this.#status] = [undefined, [], ""];
      this.#results = nothing;
    }
    // A map that came with the file may not be in this situation yet.
    if (!arrived || situation.signal.aborted) return;
    [this.#file, arrived] = [arrived, undefined];
    this.#run();
  }

  render(situation: PathSituation): TemplateResult {
    this.#follow(situation);
    const choose = async ({ target }: Event) => {
      const [file] = (target as HTMLInputElement).files ?? [];
      if (file) arrived = { name: file.name, text: await file.text() };
      this.#host.refresh();
    };
    const box = (name: string) =>
      html`<label><input type="checkbox" .checked=${this.#chosen.has(name)}
        @change=${() => this.#chosen.delete(name) || this.#chosen.add(name)} /> ${name}</label>`;
    return html`<p class="note">Drop a Moving AI .map with its .scen, or choose the .scen for this map.</p>
      <label>Scenario file <input type="file" accept=".scen,.txt" @change=${choose} /></label>
      <div class="row" role="group" aria-label="Algorithms to run">${this.#algorithms.map(box)}</div>
      <div class="row">
        <button class="primary" ?disabled=${!this.#file} @click=${() => (this.#running ? this.#running.abort() : this.#run())}>
          ${this.#running ? "Stop" : "Run the scenarios"}</button>
      </div>
      <p aria-live=${this.#running ? "off" : "polite"}>${this.#status}</p>
      ${this.#results}`;
  }
}

export const scenarioPanel: Panel<Board, "path"> = {
  title: "Scenarios",
  create(host, { algorithms }) {
    const scenarios = new Scenarios(
      host,
      algorithms.map(({ name }) => name),
    );
    return (situation) => scenarios.render(situation);
  },
  takeFile(file) {
    if (!/^\s*version\s+\d/i.test(file.text)) return false;
    arrived = file;
    return true;
  },
};
