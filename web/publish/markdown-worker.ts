/** Makes figures for the markdown-it plugin, which waits for each. */
import { type MessagePort, workerData } from "node:worker_threads";
import type { Gridlight } from "../../wasm/api/index.ts";
import type { MarkdownOptions } from "../../wasm/api/markdown.ts";
import type { Fence } from "./fence.ts";

export interface Channel {
  port: MessagePort;
  /** Set to 1 once the answer has been posted. */
  answered: Int32Array;
}

export type Answer = { tag: string } | { error: string };

const { port, answered }: Channel = workerData;
let loading: Promise<Gridlight> | undefined;

port.on("message", async ({ fence, options }: { fence: Fence; options: MarkdownOptions }) => {
  try {
    // Here, so that a failure to load is an answer too.
    const [{ load }, { renderFence }] = await Promise.all([import("../../wasm/api/index.ts"), import("./fence.ts")]);
    loading ??= load();
    port.postMessage({ tag: await renderFence(await loading, fence, options) });
  } catch (error) {
    port.postMessage({ error: (error as Error).message });
  }
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
