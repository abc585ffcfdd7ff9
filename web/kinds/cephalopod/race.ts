/** Every algorithm on one board, and three options, each against the algorithm that it changes. */
import type { CephalopodResult } from "../../../wasm/api/kinds/cephalopod.ts";
import type { AnyOptions } from "../../../wasm/api/types.ts";
import type { Situation } from "../../contract/host.ts";
import type { Board } from "./board.ts";
import type { Steps } from "./story.ts";

/** A race may come from an untrusted link, so its first runs are short, whatever limits the link sets. */
const SPRINT_MS = 300;
const SPRINT_MB = 256;
const LONG_MS = 3000;
const ROUNDS = 4;

const VARIANTS: Partial<Record<Steps, [label: string, options: AnyOptions][]>> = {
  layers: [
    ["with FNV-1a", { hash: "fnv" }],
    ["last layer stored", { sumLastLayer: false }],
  ],
  memo: [["with symmetry", { symmetry: true }]],
};

export interface Entrant {
  label: string;
  options: AnyOptions;
  /** For a variant: the entrant that it differs from by one option. */
  base?: Entrant;
  result?: CephalopodResult;
}

export class Race {
  readonly entrants: Entrant[];
  #state: "running" | "sprinted" | "ended" = "running";
  readonly #situation: Situation<Board, "cephalopod">;

  constructor(situation: Situation<Board, "cephalopod">) {
    this.#situation = situation;
    this.entrants = situation.algorithms.flatMap(({ name, label, steps }) => {
      const base: Entrant = { label, options: { algorithm: name } };
      return [
        base,
        ...(VARIANTS[steps] ?? []).map(([label, options]) => ({
          label,
          base,
          options: { ...base.options, ...options },
        })),
      ];
    });
    if (situation.result) this.#run(true).catch(situation.host.fail);
  }

  get running(): boolean {
    return this.#state === "running";
  }

  /** The sprint left some unfinished. */
  get canRetry(): boolean {
    return this.#state === "sprinted" && this.entrants.some(({ result }) => result?.status === "limit");
  }

  retry(): void {
    if (this.canRetry) this.#run(false).catch(this.#situation.host.fail);
  }

  /** A quick run counts as its best of several rounds, since the first are made before the code is optimised. */
  async #run(sprint: boolean): Promise<void> {
    const { host, signal, options, text } = this.#situation;
    const [time, memory] = [Number(options.timeLimitMs) || LONG_MS, Number(options.memoryLimitMb) || SPRINT_MB];
    const limits = {
      timeLimitMs: sprint ? Math.min(time, SPRINT_MS) : time,
      memoryLimitMb: sprint ? Math.min(memory, SPRINT_MB) : memory,
    };
    this.#state = "running";
    host.refresh();
    for (let round = 0; round < (sprint ? ROUNDS : 1); round++) {
      for (const entrant of this.entrants) {
        const best = entrant.result?.stats.timeMs ?? 0;
        if (sprint ? best > SPRINT_MS / ROUNDS : entrant.result?.status !== "limit") continue;
        const result = await host.ask("solve", { ...entrant.options, ...limits }, { text, signal });
        if (round === 0 || result.stats.timeMs < best) entrant.result = result;
        host.refresh();
      }
    }
    this.#state = sprint ? "sprinted" : "ended";
    host.refresh();
  }
}
