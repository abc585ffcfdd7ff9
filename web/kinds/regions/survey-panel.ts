/** How often a generator's maps come out connected. */
import { html } from "lit";
import type { Survey } from "../../../wasm/api/kinds/regions.ts";
import type { AnyOptions, OptionSpec } from "../../../wasm/api/types.ts";
import type { Panel } from "../../contract/studio.ts";
import { amount, count, plural } from "../../scene/wording.ts";
import { type Board, hexOf } from "./board.ts";

const FIELDS = ["generator", "width", "height", "density", "rounds", "seeds"];

const summary = ({ connected, seeds, share, meanRegions, firstConnected }: Survey) =>
  `${count(connected)} of ${plural(seeds, "seed")} gave a connected map (${amount(share * 100)}%), with ${amount(meanRegions)} regions on average.` +
  (firstConnected === null ? "" : ` The first is seed ${firstConnected}.`);

function field({ name, label, fallback, choices, choiceLabels }: OptionSpec) {
  const option = (choice: string, index: number) =>
    html`<option value=${choice} ?selected=${choice === fallback}>${choiceLabels[index]}</option>`;
  return html`<label class="field"><span>${label}</span>${
    choices.length > 0
      ? html`<select name=${name}>${choices.map(option)}</select>`
      : html`<input name=${name} type="number" step="any" value=${fallback} />`
  }</label>`;
}

export const surveyPanel: Panel<Board, "regions"> = {
  title: "Try many seeds",
  create(host, { commands }) {
    const specs = commands.find(({ name }) => name === "survey")?.options.filter(({ name }) => FIELDS.includes(name));
    /** The latest, with the puzzle's rules that it was made under. It ends with them, or with a change to the form. */
    let survey: { rules: string; running?: AbortController; report: string; failed?: boolean } | undefined;

    function forget(): void {
      survey?.running?.abort();
      survey = undefined;
    }

    async function start(settings: AnyOptions, rules: string): Promise<void> {
      const running = new AbortController();
      const own: typeof survey = { rules, running, report: "" };
      survey = own;
      try {
        const reply = await host.ask("survey", settings, {
          signal: running.signal,
          onProgress({ expanded, connected }) {
            if (expanded !== undefined) own.report = `${connected} of ${plural(expanded, "seed")} so far.`;
            host.refresh();
          },
        });
        own.report = reply.status === "limit" ? reply.reason : summary(reply);
      } catch (error) {
        if (!running.signal.aborted) Object.assign(own, { report: (error as Error).message, failed: true });
      }
      own.running = undefined;
      host.refresh();
    }

    return (situation) => {
      const rules = { neighbours: situation.options.neighbours, hex: hexOf(situation) };
      if (survey?.rules !== JSON.stringify(rules)) forget();
      const submit = (event: SubmitEvent) => {
        event.preventDefault();
        const given = [...new FormData(event.target as HTMLFormElement)].filter(([, value]) => value !== "");
        if (survey?.running) survey.running.abort();
        else start({ ...(Object.fromEntries(given) as AnyOptions), ...rules }, JSON.stringify(rules));
        host.refresh();
      };
      const changed = () => {
        forget();
        host.refresh();
      };
      return html`<form @submit=${submit} @input=${changed}>
        ${specs?.map(field)}
        <div class="row"><button class="primary">${survey?.running ? "Stop" : "Count connected maps"}</button></div>
        <p class=${survey?.failed ? "warning" : ""} aria-live=${survey?.running ? "off" : "polite"}>${survey?.report}</p>
      </form>`;
    };
  },
};
