import type { AnyOptions, KindName } from "../../wasm/api/types.ts";
import type { Example } from "../contract/studio.ts";
import { core } from "../player/installed.ts";
import { type Opened, openText } from "../player/opening.ts";
import { finished } from "../scene/replies.ts";

export async function openExample(kind: KindName, example: Example, narrow = false): Promise<Opened> {
  const { options, compare = [], view, show, title, caption, own } = example;
  const source = (narrow && example.narrowSource) || example.source;
  const generate = async (recipe: AnyOptions) =>
    finished((await core.run({ command: "generate", text: "", options: { ...recipe, kind }, traced: false })).reply)
      .text;
  const { setup } = await openText(typeof source === "string" ? source : await generate(source), { ...options, kind });
  return { setup: { ...setup, compare, view, show, title, caption, own }, notes: [] };
}
