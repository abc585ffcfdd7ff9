import { html, nothing, type TemplateResult } from "lit";
import { InputError } from "../../../wasm/api/input-error.ts";
import type { Workspace } from "../workspace.ts";
import { textIn } from "./fields.ts";

export function resizeForm({ shown, host, studio: { resize } }: Workspace): TemplateResult | typeof nothing {
  if (!resize) return nothing;
  const { board } = shown;
  const { least, most } = resize;
  const side = (name: "width" | "height", label: string) => {
    const change = (event: Event) => {
      const value = Number(textIn(event));
      if (Number.isInteger(value) && value >= least && value <= most) {
        host.edit(resize.apply(board, { width: board.width, height: board.height, [name]: value }));
      } else {
        host.fail(InputError.mismatch(`a ${name} of "${textIn(event)}"`, `a whole number from ${least} to ${most}`));
        (event.target as HTMLInputElement).value = String(board[name]);
      }
    };
    return html`<input type="number" aria-label=${label} min=${least} max=${most} .value=${String(board[name])} @change=${change} />`;
  };
  return html`<div class="field size"><span>Size</span>${side("width", "Width")} × ${side("height", "Height")}</div>`;
}
