/** The sandbox's side: a worker with a core of its own, in which a reader's code runs. It is bundled apart, as `built:worker`. */
import { Engine } from "../../../wasm/api/engine/engine.ts";
import { SearchProblem } from "../../../wasm/api/own-search/problem.ts";
import { runJavaScript } from "../../../wasm/programs/javascript.ts";
import { ProgramError } from "../../../wasm/programs/program.ts";
import { runOn } from "../../../wasm/programs/run.ts";
import type { Port } from "../../solver/protocol.ts";
import { MOST_PRINTED, type Request, type Response } from "./protocol.ts";
import { type Runner, startPython } from "./python.ts";

/** The frame's policy is what shuts these. Taking them away turns a silent failure into a message. */
const SHUT = [
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "EventSource",
  "WebTransport",
  "importScripts",
  "Worker",
  "postMessage",
];

function shut(names: string[]): void {
  for (const name of names) {
    const value = function refuse() {
      throw new Error(`A program here has no network and no page, so it cannot use ${name}.`);
    };
    Object.defineProperty(self, name, { value, writable: true, configurable: true });
  }
}

function shown(value: unknown): string {
  const plain = (_: string, each: unknown) =>
    each instanceof Map || each instanceof Set ? [...each] : typeof each === "bigint" ? String(each) : each;
  try {
    return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value, plain) : String(value);
  } catch {
    return String(value);
  }
}

export function serve(port: Port<Request, Response>): void {
  const send = port.postMessage.bind(port);
  let [engine, run]: [Engine | undefined, Runner] = [undefined, runJavaScript];
  let pieces = 0;
  // One piece too many tells the page to stop the run.
  const print = (text: string) =>
    pieces++ <= MOST_PRINTED.pieces && send({ type: "print", text: text.slice(0, MOST_PRINTED.characters + 1) }, []);

  async function answer(request: Request): Promise<Response> {
    if (request.type === "start") {
      engine = await Engine.start(request.wasm);
      shut(["importScripts"]);
      if (request.python) run = await startPython(request.python, print);
      shut(SHUT);
      const log = (...values: unknown[]) => void print(`${values.map(shown).join(" ")}\n`);
      Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log });
      return { type: "ready" };
    }
    const { source, text, options } = request;
    pieces = 0;
    const open = () => new SearchProblem(engine as Engine, text, options);
    return { type: "ran", ...(await runOn(text, options, open, (given) => run(source, given))) };
  }

  port.onmessage = async ({ data }) => {
    const failed = (error: Error): Response => ({
      type: "failed",
      message: error.message,
      line: error instanceof ProgramError ? error.line : undefined,
    });
    send(await answer(data).catch(failed), []);
  };
}
