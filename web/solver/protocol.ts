/** The messages between a page and its solver. */
import type { InputErrorDetail } from "../../wasm/api/input-error.ts";
import type { TraceBatch } from "../../wasm/api/trace.ts";
import type { Catalogue, Progress } from "../../wasm/api/types.ts";
import type { Run, RunRequest } from "../contract/source.ts";

export type Request =
  | { type: "start"; wasm: Uint8Array<ArrayBuffer> }
  | ({ type: "run"; id: number } & RunRequest)
  | { type: "cancel"; id: number };

export type Response =
  | { type: "ready"; catalogue: Catalogue }
  | { type: "unavailable"; message: string }
  | { type: "crashed"; message: string }
  | { type: "progress"; id: number; progress: Progress }
  | { type: "reply"; id: number; reply: Run["reply"]; trace?: TraceBatch; moduleBytes: number }
  | { type: "refused"; id: number; reason: string; detail: InputErrorDetail }
  | { type: "cancelled"; id: number };

/** A worker, its global scope, or either end of a message channel. */
export interface Port<In, Out> {
  onmessage: ((event: MessageEvent<In>) => void) | null;
  postMessage(message: Out, transfer: Transferable[]): void;
}
