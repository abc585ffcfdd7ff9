/**
 * Where untrusted code runs: a worker inside a frame that has no origin, and whose policy allows no connection.
 * Taking the frame away ends the worker, whatever it is doing.
 */
import serve from "built:worker";
import type { AsyncOptions } from "../../../wasm/api/types.ts";
import { type Language, ProgramError, PYTHON_FILES } from "../../../wasm/programs/program.ts";
import { type Job, MOST_PRINTED, type Ran, type Request } from "./protocol.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports }) => {
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.postMessage(null, ports);
  onmessage = () => worker.terminate();
};
</script>`;

/** An aborted run has this long to end by itself, which spares starting Python again. */
const GRACE_MS = 400;
/** Code may leave timers running. */
const IDLE_MS = 120_000;
const MOST_FUNCTIONS = 50;
const LONGEST_LOG = 64 * 2 ** 20;

async function fetchPython(): Promise<Record<string, ArrayBuffer>> {
  const load = async (name: string) => {
    const response = await fetch(`python/${name}`).catch(() => undefined);
    if (!response?.ok || response.headers.get("Content-Type")?.includes("html"))
      throw new Error(
        "This site does not have Python, or it could not be loaded. JavaScript and logs work without it.",
      );
    return [name, await response.arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(PYTHON_FILES.map(load)));
}

export interface Watch extends AsyncOptions {
  signal: AbortSignal;
  seconds: number;
  print(text: string): void;
}

export class Sandbox {
  readonly #language: Language;
  readonly #wasm: () => BufferSource;
  #open: { frame: HTMLIFrameElement; port: MessagePort; ready: Promise<unknown> } | undefined;
  #lastRun: Promise<unknown> = Promise.resolve();
  #idle = 0;

  constructor(language: Language, wasm: () => BufferSource) {
    this.#language = language;
    this.#wasm = wasm;
  }

  /** Runs take turns. An aborted one rejects at once. */
  run(job: Job, watch: Watch): Promise<Ran> {
    const { signal } = watch;
    const outcome = this.#lastRun.then(() => this.#run(job, watch));
    this.#lastRun = outcome.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort);
      outcome.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    });
  }

  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    open?.port.close();
    open?.frame.contentWindow?.postMessage("stop", "*");
    setTimeout(() => open?.frame.remove(), GRACE_MS);
  }

  #start(python: Record<string, ArrayBuffer> | undefined) {
    const [frame, { port1: port, port2 }] = [document.createElement("iframe"), new MessageChannel()];
    frame.setAttribute("sandbox", "allow-scripts");
    Object.assign(frame, { hidden: true, srcdoc: FRAME, title: "Sandbox" });
    frame.onload = () =>
      frame.contentWindow?.postMessage(`onmessage = ({ ports }) => (${serve})(ports[0]);`, "*", [port2]);
    document.body.append(frame);
    port.postMessage({ type: "start", wasm: this.#wasm(), python } satisfies Request);
    const ready = new Promise((resolve, reject) => {
      port.onmessage = ({ data }) => {
        if (data?.type === "ready") resolve(undefined);
        else if (data?.type === "failed") reject(new Error(`The sandbox could not start: ${data.message}`));
      };
    });
    ready.catch(() => this.#close());
    return { frame, port, ready };
  }

  async #run(job: Job, { signal, seconds, print, onProgress }: Watch): Promise<Ran> {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    this.#open ??= this.#start(this.#language === "python" ? await fetchPython() : undefined);
    const { port, ready } = this.#open;
    await ready;
    signal.throwIfAborted();
    const [ended, timers] = [new AbortController(), [] as number[]];
    let [characters, pieces] = [0, 0];
    return new Promise<Ran>((resolve, reject) => {
      const stop = (message: string) => {
        this.#close();
        reject(Object.assign(new ProgramError(message), { wasStopped: true }));
      };
      const stopIn = (ms: number, message: string) => timers.push(window.setTimeout(stop, ms, message));
      stopIn(
        1000 * seconds,
        `The program was still running after ${seconds} seconds, so it was stopped. If the puzzle is large, raise the time limit under Rules and options. If not, look for an endless loop.`,
      );
      signal.addEventListener("abort", () => stopIn(GRACE_MS, "Stopped."), { signal: ended.signal });
      port.onmessage = ({ data }) => {
        const { type, text, message, line, log, answer, functions: names, isSpent, trace, progress } = Object(data);
        const functions = Array.isArray(names)
          ? names.slice(0, MOST_FUNCTIONS).map((name) => String(name).slice(0, 100))
          : [];
        const isText = (value: unknown) => typeof value === "string" && value.length <= LONGEST_LOG;
        if (type === "print" && isText(text)) {
          print(text.slice(0, MOST_PRINTED.characters - characters));
          characters += text.length;
          if (characters > MOST_PRINTED.characters || ++pieces > MOST_PRINTED.pieces)
            stop("The program printed too much, so it was stopped.");
        } else if (type === "progress") {
          const { expanded, memoryBytes, timeMs } = Object(progress);
          onProgress?.({ expanded: Number(expanded), memoryBytes: Number(memoryBytes), timeMs: Number(timeMs) });
        } else if (type === "failed" && isText(message)) {
          if (isSpent) this.#close();
          const error = new ProgramError(
            message.slice(0, 500),
            Number.isSafeInteger(line) && line > 0 ? line : undefined,
          );
          reject(Object.assign(error, { functions }));
        } else if (type === "ran" && isText(log) && Number.isFinite(answer ?? 0)) {
          const { events, payload } = Object(trace);
          const hasTrace = events instanceof Int32Array && payload instanceof Int32Array;
          resolve({ log, answer: answer ?? undefined, functions, ...(hasTrace && { trace: { events, payload } }) });
        } else {
          stop("The program sent an invalid message, so it was stopped.");
        }
      };
      port.postMessage({ type: "run", ...job } satisfies Request);
    }).finally(() => {
      ended.abort();
      for (const timer of timers) clearTimeout(timer);
      // Nothing may be said between runs.
      port.onmessage = () => this.#open?.port === port && this.#close();
      this.#idle = window.setTimeout(() => this.#close(), IDLE_MS);
    });
  }
}
