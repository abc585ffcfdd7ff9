/** `gridlight/remark`. */
import type { Parent, Root } from "mdast";
import { type Gridlight, load } from "../../wasm/api/index.ts";
import type { MarkdownOptions } from "../../wasm/api/markdown.ts";
import { scriptTagOf } from "../share/tag.ts";
import { renderFence } from "./fence.ts";

let loading: Promise<Gridlight> | undefined;

export default function gridlight(options: MarkdownOptions = {}) {
  return async (tree: Root, file?: { path?: string }): Promise<undefined> => {
    let script = options.script ? `${scriptTagOf(options.script)}\n` : "";
    async function visit({ children }: Parent): Promise<void> {
      for (const [index, node] of children.entries()) {
        if ("children" in node) await visit(node);
        if (node.type !== "code" || node.lang !== "gridlight") continue;
        const { meta, value, position } = node;
        loading ??= load();
        const fence = { attributes: meta ?? "", content: `${value}\n`, file: file?.path, line: position?.start.line };
        children[index] = {
          type: "html",
          value: script + (await renderFence(await loading, fence, options)),
          position,
        };
        script = "";
      }
    }
    await visit(tree);
  };
}
