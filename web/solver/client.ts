/** The one solver that all elements of a page share: a browser allows only some hundred WebAssembly memories. */
import { InputError } from "../../wasm/api/input-error.ts";
import { Trace } from "../../wasm/api/trace.ts";
import type { AsyncOptions, Catalogue, Command } from "../../wasm/api/types.ts";
import type { Run, RunRequest, RunSource } from "../contract/source.ts";
import type { Connection } from "./connection.ts";
import type { Response } from "./protocol.ts";

interface Pending<Name extends Command = Command> extends AsyncOptions {
  request: RunRequest;
  retried: boolean;
  resolve(run: Run<Name>): void;
  reject(error: unknown): void;
}

/** A working solver reports ten times a second, and a browser gives no sign when it kills one. */
const SILENCE_MS = 10_000;
const IDLE_MS = 1000;

/** Starts a solver. `onDeath` is for one that fails later. */
export type Connect = (onDeath: (message: string) => void) => Promise<Connection>;

export class Solver implements RunSource {
  readonly #start: Connect;
  #connection: Promise<Connection> | undefined;
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #users = 0;
  #watchdog = 0;

  constructor(start: Connect) {
    this.#start = start;
  }

  async catalogue(): Promise<Catalogue> {
    return (await this.#connect()).catalogue;
  }

  run<Name extends Command>(request: RunRequest<Name>, { signal, onProgress }: AsyncOptions = {}): Promise<Run<Name>> {
    const id = ++this.#lastId;
    const cancel = () => this.#connection?.then(({ port }) => port.postMessage({ type: "cancel", id }, []), String);
    signal?.addEventListener("abort", cancel);
    return new Promise<Run<Name>>((resolve, reject) => {
      const call: Pending<Name> = { request, signal, onProgress, retried: false, resolve, reject };
      this.#pending.set(id, call);
      this.#send(id);
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  /** Returns a function that releases it. WebAssembly memory never shrinks, so the solver is closed when its last user leaves. */
  hold(): () => void {
    this.#users++;
    return () => {
      this.#users--;
      setTimeout(() => this.#users === 0 && this.#pending.size === 0 && this.#close(), IDLE_MS);
    };
  }

  #connect(): Promise<Connection> {
    this.#connection ??= this.#start((message) => this.#replace(message)).then((connection) => {
      connection.port.onmessage = ({ data }) => this.#receive(data);
      return connection;
    });
    return this.#connection;
  }

  async #send(id: number): Promise<void> {
    const call = this.#pending.get(id) as Pending;
    try {
      const { port } = await this.#connect();
      call.signal?.throwIfAborted();
      port.postMessage({ type: "run", id, ...call.request }, []);
      if (!this.#watchdog) this.#watch();
    } catch (error) {
      this.#pending.delete(id);
      call.reject(error);
    }
  }

  #receive(response: Response): void {
    if (response.type === "crashed") this.#replace(response.message);
    if (!("id" in response)) return;
    const call = this.#pending.get(response.id);
    if (response.type !== "progress") this.#pending.delete(response.id);
    this.#watch();
    if (!call) return;
    if (response.type === "progress") call.onProgress?.(response.progress);
    else if (call.signal?.aborted) call.reject(call.signal.reason);
    else if (response.type === "refused") call.reject(new InputError(response.reason, response.detail));
    else if (response.type === "reply") {
      call.resolve({ reply: response.reply, trace: new Trace(response.trace), moduleBytes: response.moduleBytes });
    }
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    const giveUp = () => this.#replace("it stopped answering");
    this.#watchdog = this.#pending.size > 0 ? window.setTimeout(giveUp, SILENCE_MS) : 0;
  }

  /** Each call gets one more try on a new solver: it may not be the one that brought the old one down. */
  #replace(cause: string): void {
    this.#close();
    for (const [id, call] of this.#pending) {
      if (call.retried) {
        this.#pending.delete(id);
        call.reject(new Error(`The solver failed (${cause}). It has been restarted, and your puzzle is kept.`));
      } else {
        call.retried = true;
        this.#send(id);
      }
    }
  }

  #close(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#connection?.then((connection) => connection.close(), String);
    this.#connection = undefined;
  }
}
