import type { KindName } from "../../wasm/api/types.ts";
import type { Example } from "../kinds/kind.ts";
import { type Opened, openText } from "../player/opening.ts";
import { solver } from "../solver/client.ts";

export async function openExample(kind: KindName, example: Example): Promise<Opened> {
  const { source, options, compare = [], view, title } = example;
  const generate = async (recipe: object) => {
    const order = { command: "generate" as const, text: "", options: { ...recipe, kind }, traced: false };
    return (await solver.run<{ text: string }>(order)).reply.text;
  };
  const { setup } = await openText(typeof source === "string" ? source : await generate(source), { ...options, kind });
  return { setup: { ...setup, compare, view, title }, notes: [] };
}
