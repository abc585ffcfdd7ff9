/** A button under each figure that copies it, with the reader's edits, as HTML for another page. */
import type { GridLightElement } from "../../wasm/api/element.ts";

const LABEL = "Copy embed code";

/** A tag that stands alone: the current puzzle goes inside it, in place of the figure that it follows. */
async function embedCodeOf(figure: GridLightElement): Promise<string> {
  const { kind } = await figure.solve();
  const inert = document.implementation.createHTMLDocument();
  const [copy, script, puzzle] = [
    inert.importNode(figure, false),
    inert.createElement("script"),
    inert.createElement("script"),
  ];
  for (const name of ["id", "follows", "puzzle"]) copy.removeAttribute(name);
  copy.setAttribute("kind", kind);
  script.defer = true;
  script.src = new URL(`gridlight-${kind}.js`, location.href).href;
  puzzle.type = "text/plain";
  puzzle.text = `\n${figure.text}`;
  const panes = [...figure.querySelectorAll("grid-light-pane")].map((pane) => inert.importNode(pane));
  copy.append(...[puzzle, ...panes].flatMap((child) => ["\n", child]), "\n");
  return `${script.outerHTML}\n${copy.outerHTML}`;
}

async function copy(figure: GridLightElement): Promise<string> {
  const code = await embedCodeOf(figure).catch(() => undefined);
  if (!code) return "Fix the figure first";
  try {
    await navigator.clipboard.writeText(code);
    return "Copied";
  } catch {
    prompt("Copy this code", code);
    return LABEL;
  }
}

export function addCopyButtons(): void {
  // A recorded figure links to the playground instead, where Share records it again.
  for (const figure of document.querySelectorAll<GridLightElement>("figure > grid-light:not([recording])")) {
    const button = Object.assign(document.createElement("button"), { className: "copy", textContent: LABEL });
    figure.parentElement?.querySelector("figcaption")?.append(" ", button);
    button.addEventListener("blur", () => button.replaceChildren(LABEL));
    button.addEventListener("click", async () => button.replaceChildren(await copy(figure)));
  }
}
