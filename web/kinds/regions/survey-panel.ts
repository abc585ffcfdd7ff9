/** How often a generator's maps come out connected. */
import { html } from "lit";
import type { Survey } from "../../../wasm/api/kinds/regions.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Panel } from "../../contract/studio.ts";
import { amount, count, plural } from "../../scene/wording.ts";
import type { Board } from "./board.ts";

const FIELDS = { width: "Width", height: "Height", density: "Wall share", rounds: "Smoothing rounds", seeds: "Seeds" };

const summary = ({ connected, seeds, share, meanRegions, firstConnected }: Survey) =>
  `${count(connected)} of ${plural(seeds, "seed")} came out connected (${amount(share * 100)}%), with ${amount(meanRegions)} regions on average.` +
  (firstConnected === null ? "" : ` The first is seed ${firstConnected}.`);

export const surveyPanel: Panel<Board, "regions"> = {
  title: "Try many seeds",
  create(host, { commands }) {
    const specOf = (option: string) =>
      commands.find(({ name }) => name === "survey")?.options.find(({ name }) => name === option);
    const generator = specOf("generator");
    let running: AbortController | undefined;
    let report = "";

    async function survey(settings: AnyOptions): Promise<void> {
      running = new AbortController();
      report = "";
      host.refresh();
      try {
        const reply = await host.ask("survey", settings, {
          signal: running.signal,
          onProgress({ expanded, connected }) {
            if (expanded !== undefined) report = `${connected} of ${plural(expanded, "seed")} so far.`;
            host.refresh();
          },
        });
        report = reply.status === "limit" ? reply.reason : summary(reply);
        host.say(report);
      } finally {
        running = undefined;
        host.refresh();
      }
    }

    return ({ options: { neighbours } }) => {
      const submit = (event: SubmitEvent) => {
        event.preventDefault();
        const given = [...new FormData(event.target as HTMLFormElement)].filter(([, value]) => value !== "");
        if (running) running.abort();
        else survey({ ...(Object.fromEntries(given) as AnyOptions), neighbours }).catch(host.fail);
      };
      return html`<form @submit=${submit}>
        <label class="field"><span>Generator</span><select name="generator">${generator?.choices.map((name) => html`<option ?selected=${name === generator.fallback}>${name}</option>`)}</select></label>
        ${Object.entries(FIELDS).map(([name, label]) => html`<label class="field"><span>${label}</span><input name=${name} type="number" step="any" value=${specOf(name)?.fallback} /></label>`)}
        <div class="row">
          <button class="primary">${running ? "Stop" : "Count connected maps"}</button>
        </div>
        <p>${report}</p>
      </form>`;
    };
  },
};
