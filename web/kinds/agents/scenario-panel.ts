/** Puts the first lines of a Moving AI scenario on the open map, as its agents. */
import { html } from "lit";
import { decodeText } from "../../../wasm/api/bytes/decode.ts";
import { checkSize } from "../../../wasm/api/bytes/limits.ts";
import { MAX_AGENTS } from "../../../wasm/api/generated/constants.ts";
import type { Host } from "../../contract/host.ts";
import type { Panel } from "../../contract/studio.ts";
import { plural } from "../../scene/wording.ts";
import type { Board } from "./board.ts";

const FIRST_COUNT = 50;

const lengthOf = (scenario: string) => Math.min(scenario.trim().split(/\s*\n\s*/).length - 1, MAX_AGENTS);

async function place(host: Host<"agents">, scenario: string, count: number): Promise<void> {
  host.edit((await host.ask("read", { scenario, count })).text);
}

async function take(host: Host<"agents">, { name, text }: { name: string; text: string }): Promise<void> {
  await place(host, text, Math.max(1, Math.min(FIRST_COUNT, lengthOf(text))));
  host.choose({ scenario: text, scenarioName: name });
}

export const scenarioPanel: Panel<Board, "agents"> = {
  title: "Moving AI scenario",
  create(host) {
    async function choose({ target }: Event): Promise<void> {
      const [file] = (target as HTMLInputElement).files ?? [];
      if (!file) return;
      checkSize(file.size, `the file ${file.name},`);
      await take(host, { name: file.name, text: decodeText(new Uint8Array(await file.arrayBuffer())) });
    }
    return ({ board, choices: { scenario = "", scenarioName } }) => {
      const recount = ({ target }: Event) =>
        place(host, scenario, Number((target as HTMLInputElement).value)).catch(host.fail);
      return html`<p class="note">Drop a Moving AI .map with its .scen, or choose the .scen for this map. Each of its lines is an agent.</p>
        <label>Scenario file <input type="file" @change=${(event: Event) => choose(event).catch(host.fail)} /></label>
        ${
          scenario &&
          html`<label>Number of agents
              <input type="number" min="1" max=${lengthOf(scenario)} .value=${String(board.agents.length)} @change=${recount} /></label>
            <p class="note">${scenarioName || "The scenario"} lists ${plural(lengthOf(scenario), "agent")}.</p>`
        }`;
    };
  },
  takeFile(file, host) {
    const isScenario = /^\s*version\s+\d/i.test(file.text);
    if (isScenario) take(host, file).catch(host.fail);
    return isScenario;
  },
};
