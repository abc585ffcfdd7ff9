/** How long to work before yielding: half a frame. */
export const SLICE_MS = 8;

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Lets other work run. A message comes back at once, where a timer would be held for 4 ms, or far more in a hidden tab. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    if (!channel) {
      channel = new MessageChannel();
      channel.port1.onmessage = () => waiting.shift()?.();
    }
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}
