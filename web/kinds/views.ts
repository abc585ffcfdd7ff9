/** Every kind's view, by name. */
import { InputError } from "../../wasm/api/input-error.ts";
import type { KindView } from "./kind.ts";

const found = Object.values(import.meta.glob<KindView>("./*/view.ts", { eager: true, import: "default" }));

export function kindView(name: string): KindView {
  const view = found.find((each) => each.name === name);
  if (!view) throw InputError.mismatch(`the kind "${name}"`, `one of: ${found.map((each) => each.name).join(" ")}`);
  return view;
}
