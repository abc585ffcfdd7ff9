/** The sandbox's side: a worker with a core of its own, in which a reader's code runs. It is bundled apart, as `built:worker`. */
import { Engine } from "../../../wasm/api/engine/engine.ts";
import { parsePuzzle } from "../../../wasm/api/kinds/puzzle-text.ts";
import { SearchProblem } from "../../../wasm/api/own-search/problem.ts";
import { useRules } from "../../../wasm/api/rules/running.ts";
import type { Progress } from "../../../wasm/api/types.ts";
import { javaScriptIn } from "../../../wasm/programs/javascript.ts";
import { ProgramError } from "../../../wasm/programs/program.ts";
import { pythonRules } from "../../../wasm/programs/python-rules.ts";
import { loadJavaScriptRules } from "../../../wasm/programs/rules.ts";
import { runOn } from "../../../wasm/programs/run.ts";
import type { Port } from "../../solver/protocol.ts";
import { MOST_PRINTED, type Request, type Response } from "./protocol.ts";
import { type Python, SpentError, startPython } from "./python.ts";
import { runRequest } from "./requests.ts";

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

function refuseModule(name: string): never {
  throw new Error(
    `The page has no modules, so it cannot load "${name}". Remove this line, or run the program with the gridlight command.`,
  );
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
  let [pieces, isQuiet] = [0, false];
  let engine: Engine | undefined;
  let python: Python | undefined;
  const outside = { require: refuseModule, import: refuseModule, meta: {} };
  const javaScript = javaScriptIn({
    ...outside,
    setQuiet(quiet) {
      isQuiet = quiet;
    },
  });
  // One piece too many tells the page to stop the run.
  const print = (text: string) =>
    pieces++ <= MOST_PRINTED.pieces && send({ type: "print", text: text.slice(0, MOST_PRINTED.characters + 1) }, []);

  async function answer(request: Request): Promise<Response> {
    if (request.type === "start") {
      engine = await Engine.start(request.wasm);
      shut(["importScripts"]);
      if (request.python) python = await startPython(request.python, print);
      shut(SHUT);
      const log = (...values: unknown[]) => void (isQuiet || print(`${values.map(shown).join(" ")}\n`));
      Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log });
      return { type: "ready" };
    }
    const { text, options } = request;
    pieces = 0;
    const rules = parsePuzzle(text);
    const program =
      rules?.language === "python"
        ? pythonRules(rules.source, (python as Python).askRules)
        : rules && (await loadJavaScriptRules(rules.source, outside));
    useRules(engine as Engine, program);
    if (request.request) {
      const report = (progress: Progress) => send({ type: "progress", progress }, []);
      return { type: "ran", ...(await runRequest(engine as Engine, { ...request.request, text, options }, report)) };
    }
    const interpret = request.language === "python" ? (python as Python).interpret : javaScript;
    const open = () => new SearchProblem(engine as Engine, text, options);
    return { type: "ran", ...(await runOn(request, text, options, open, interpret)) };
  }

  port.onmessage = async ({ data }) => {
    const failed = (error: Error): Response => ({
      type: "failed",
      message: error.message,
      ...(error instanceof ProgramError && { line: error.line, functions: error.functions }),
      isSpent: error instanceof SpentError || python?.isSpent,
    });
    send(await answer(data).catch(failed), []);
  };
}
