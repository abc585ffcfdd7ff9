/** For a file that can be read in more than one way: shows the reading and its choices before it replaces anything. */
import { html, nothing } from "lit";
import type { InputError } from "../../wasm/api/input-error.ts";
import { encodeLink } from "../../wasm/api/link/encode.ts";
import type { AnyOptions, Input, OptionSpec } from "../../wasm/api/types.ts";
import { withoutUndefined } from "../player/setup.ts";
import { openDialog } from "./dialog.ts";
import { field } from "./forms/fields.ts";
import type { Reading, Workspace } from "./workspace.ts";

export function openImportPreview(
  workspace: Workspace,
  input: Input,
  first: Reading | InputError,
  offered: OptionSpec[],
) {
  let outcome = first;
  let choices = offered;
  let values: AnyOptions = {};
  const linkOf = ({ setup: { kind, text } }: Reading) => encodeLink({ kind, text });
  let preview = first instanceof Error ? undefined : linkOf(first);

  const dialog = openDialog("How should this be read?", ({ close }) => {
    const reading = outcome instanceof Error ? undefined : outcome;
    const accept = () => {
      close();
      if (reading) workspace.show(reading, reading.cue);
    };
    return html`<div class="columns">
      <div>
        ${choices.map(
          (
            spec,
          ) => html`${field(spec, values[spec.name], (value) => choose({ [spec.name]: value ?? (spec.fallback || undefined) }))}
            <p class="note">${spec.help}</p>`,
        )}
        <p class="warning" role="alert">${outcome instanceof Error ? outcome.message : ""}</p>
        ${reading?.notes.map((note) => html`<p>${note}</p>`)}
        <div class="row">
          <button class="primary" ?disabled=${!reading} @click=${accept}>Open</button><button @click=${close}>Cancel</button>
        </div>
      </div>
      ${
        preview
          ? html`<grid-light class="preview" controls="none" allow="none" playground="none" step="0" puzzle=${preview}
        theme=${workspace.element.getAttribute("theme") ?? nothing}></grid-light>`
          : nothing
      }
    </div>`;
  });

  async function choose(patch: AnyOptions): Promise<void> {
    const asked = withoutUndefined({ ...values, ...patch });
    values = asked;
    const next = await workspace.read(input, asked).catch((error: InputError) => error);
    if (asked !== values) return;
    outcome = next;
    if (!(next instanceof Error)) [preview, choices] = [linkOf(next), next.choices.length ? next.choices : choices];
    dialog.update();
  }
}
