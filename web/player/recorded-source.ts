/** Answers from a figure's recording. What that does not hold, as after an edit, is asked of the solver. */
import { InputError } from "../../wasm/api/input-error.ts";
import { traceOf } from "../../wasm/api/recording/decode.ts";
import { keyOf, type Recording } from "../../wasm/api/recording/format.ts";
import type { AsyncOptions, Catalogue, Command } from "../../wasm/api/types.ts";
import type { Run, RunRequest, RunSource } from "../contract/source.ts";
import { core } from "./installed.ts";

export class RecordedSource implements RunSource {
  recording: Recording | undefined;

  async catalogue(kind?: string): Promise<Catalogue> {
    const recorded = this.recording?.catalogue;
    return recorded?.kinds.some(({ name }) => name === (kind ?? name)) ? recorded : core.catalogue(kind);
  }

  async run<Name extends Command>(request: RunRequest<Name>, hooks?: AsyncOptions): Promise<Run<Name>> {
    const call = this.recording?.calls[keyOf(request)];
    if (!call) return core.run(request, hooks);
    if (call.refusal) throw new InputError(call.refusal);
    return { reply: structuredClone(call.reply) as Run<Name>["reply"], trace: traceOf(call) };
  }
}
