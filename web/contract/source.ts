/** Where runs come from: our solver, a reader's code, an imported log, or a fake in a test. */
import type { Trace } from "../../wasm/api/trace.ts";
import type { AnyOptions, AsyncOptions, Catalogue, Command, ReplyOf } from "../../wasm/api/types.ts";

export interface RunRequest<Name extends Command = Command> {
  command: Name;
  text: string;
  /** The kind among them, if it is known. */
  options: AnyOptions;
  traced: boolean;
  /** Bulk data for the command, by name. */
  attachments?: Record<string, ArrayBufferView>;
}

export interface Run<Name extends Command = Command> {
  reply: ReplyOf<Name>;
  /** Empty unless it was asked for. */
  trace: Trace;
  /** The size of the memory that the source holds, if it can tell. */
  moduleBytes?: number;
}

export interface RunSource {
  /** It describes at least the kind named; with none, every kind that the source has. */
  catalogue(kind?: string): Promise<Catalogue>;
  /** Rejects with InputError for bad input, and with the signal's reason once an aborted run has been let go of. */
  run<Name extends Command>(request: RunRequest<Name>, hooks?: AsyncOptions): Promise<Run<Name>>;
}
