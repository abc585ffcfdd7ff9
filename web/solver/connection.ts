/** Starts a solver: in a classic blob worker where the page allows one, else on the main thread. */

import packed from "built:wasm";
import serve from "built:worker";
import { fromBase64 } from "../../wasm/api/bytes/base64.ts";
import { inflateStream } from "../../wasm/api/bytes/inflate-stream.ts";
import type { Catalogue } from "../../wasm/api/types.ts";
import type { Port, Request, Response } from "./protocol.ts";

export interface Connection {
  port: Port<Response, Request>;
  catalogue: Catalogue;
  close(): void;
}

/** The browser, or the page's Content-Security-Policy, does not let WebAssembly run. */
class UnavailableError extends Error {
  constructor(cause: string) {
    super(
      /content.security|CSP|unsafe-eval/i.test(cause)
        ? "This page's Content-Security-Policy forbids WebAssembly, which Gridlight needs ('wasm-unsafe-eval')."
        : `This browser could not start the WebAssembly that Gridlight needs (${cause}).`,
    );
  }
}

async function greet(port: Connection["port"], close: () => void): Promise<Connection> {
  const wasm = await inflateStream(fromBase64(packed), Infinity, "deflate");
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }) => {
      if (data.type === "ready") resolve({ port, catalogue: data.catalogue, close });
      else if (data.type === "unavailable") reject(new UnavailableError(data.message));
    };
    port.postMessage({ type: "start", wasm }, [wasm.buffer]);
  });
}

async function inWorker(onDeath: (message: string) => void): Promise<Connection> {
  const url = URL.createObjectURL(new Blob([`(${serve})(self)`], { type: "text/javascript" }));
  let worker: Worker | undefined;
  try {
    const started = new Worker(url);
    worker = started;
    const connection = await new Promise<Connection>((resolve, reject) => {
      started.onerror = reject;
      greet(started, () => started.terminate()).then(resolve, reject);
    });
    started.onerror = (event) => {
      event.preventDefault();
      onDeath(event.message);
    };
    return connection;
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
}

function onMainThread(): Promise<Connection> {
  const { port1, port2 } = new MessageChannel();
  serve(port2);
  return greet(port1, () => port1.close());
}

export function connect(onDeath: (message: string) => void): Promise<Connection> {
  return inWorker(onDeath).catch(onMainThread);
}
