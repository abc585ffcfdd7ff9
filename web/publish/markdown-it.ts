/** `gridlight/markdown-it`. Its rendering cannot await, so a worker makes each figure while this thread waits. */
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type MarkdownIt from "markdown-it";
import type { MarkdownOptions } from "../../wasm/api/markdown.ts";
import { scriptTagOf } from "../share/tag.ts";
import type { Fence } from "./fence.ts";
import type { Answer, Channel } from "./markdown-worker.ts";

const MARKED = /^gridlight(?:\s+|$)/;
const WORKER = "./markdown-worker.js";
const PATIENCE_MS = 300_000;

let running: (Channel & { worker: Worker }) | undefined;

function startWorker(): Channel & { worker: Worker } {
  const [{ port1, port2 }, answered] = [new MessageChannel(), new Int32Array(new SharedArrayBuffer(4))];
  const settings = { workerData: { port: port2, answered }, transferList: [port2], execArgv: [] };
  const worker = new Worker(new URL(WORKER, import.meta.url), settings);
  worker.unref();
  return { port: port1, answered, worker };
}

function tagOf(fence: Fence, options: MarkdownOptions): string {
  running ??= startWorker();
  const { port, answered, worker } = running;
  Atomics.store(answered, 0, 0);
  port.postMessage({ fence, options });
  if (Atomics.wait(answered, 0, 0, PATIENCE_MS) === "timed-out") {
    running = undefined;
    worker.terminate();
    throw new Error(`The gridlight block on line ${fence.line} took more than five minutes to solve.`);
  }
  const answer: Answer = receiveMessageOnPort(port)?.message;
  if ("error" in answer) throw new Error(answer.error);
  return answer.tag;
}

export default function gridlight(markdown: MarkdownIt, options: MarkdownOptions = {}): void {
  // As a step of parsing, so that no highlighter sees the block, whichever plugin comes first.
  markdown.core.ruler.push("gridlight", ({ tokens, env }) => {
    let script = options.script ? `${scriptTagOf(options.script)}\n` : "";
    for (const token of tokens) {
      const info = token.type === "fence" ? token.info.trim() : "";
      if (!MARKED.test(info)) continue;
      // VitePress and Eleventy each say which file is being rendered.
      const [file, line] = [env?.path ?? env?.page?.inputPath, token.map ? token.map[0] + 1 : undefined];
      const attributes = markdown.utils.unescapeAll(info.replace(MARKED, ""));
      const tag = tagOf({ attributes, content: token.content, file, line }, options);
      Object.assign(token, { type: "html_block", content: `${script}${tag}\n` });
      script = "";
    }
  });
}
