/** The articles: how their prose drives a figure, and how a figure is copied. It uses the element's public face alone. */
import type { GridLight } from "../element/grid-light.ts";

const figureOf = (id = "") => document.getElementById(id) as GridLight;

/**
 * `<button data-figure="id" data-step="30">` seeks; with `data-set="name=value; other=value"` it sets attributes, and
 * with `data-play` it plays. Its figure comes into view, since on a phone it may be a screen away.
 */
for (const button of document.querySelectorAll<HTMLElement>("button[data-figure]")) {
  button.addEventListener("click", async () => {
    const { figure: id, step, set = "", play } = button.dataset;
    const figure = figureOf(id);
    for (const [, name, value] of set.matchAll(/([\w-]+)=([^;]*)/g)) figure.setAttribute(name, value);
    figure.scrollIntoView({ block: "nearest" });
    await figure.solve();
    if (step !== undefined) figure.step = Number(step);
    if (play !== undefined) figure.play();
  });
}

/** A figure with `data-scrolled` plays as the reader scrolls past it. */
addEventListener("scroll", () => {
  for (const figure of document.querySelectorAll<GridLight>("grid-light[data-scrolled]")) {
    const { top, height } = figure.getBoundingClientRect();
    // From when its middle comes into view until its top leaves.
    const share = 1 - top / (innerHeight - height / 2);
    if (figure.result && share > -0.1 && share < 1.1) figure.step = share * figure.stepCount;
  }
});

/** A tag that stands alone: the puzzle as it now is goes inside, in place of the figure that it follows. */
async function tagOf(figure: GridLight): Promise<string> {
  const { kind } = await figure.solve();
  const inert = document.implementation.createHTMLDocument();
  const [copy, script, puzzle] = [
    inert.importNode(figure, false),
    inert.createElement("script"),
    inert.createElement("script"),
  ];
  for (const name of ["id", "follows", "puzzle", "data-scrolled"]) copy.removeAttribute(name);
  copy.setAttribute("kind", kind);
  script.defer = true;
  script.src = new URL(`gridlight-${kind}.js`, location.href).href;
  puzzle.type = "text/plain";
  puzzle.text = `\n${figure.text}`;
  const panes = [...figure.querySelectorAll("grid-light-pane")].map((pane) => inert.importNode(pane));
  copy.append(...[puzzle, ...panes].flatMap((child) => ["\n", child]), "\n");
  return `${script.outerHTML}\n${copy.outerHTML}`;
}

for (const figure of document.querySelectorAll<GridLight>("figure > grid-light")) {
  const LABEL = "Copy as a tag";
  const button = Object.assign(document.createElement("button"), { className: "copy", textContent: LABEL });
  const caption =
    figure.parentElement?.querySelector("figcaption") ??
    figure.parentElement?.appendChild(document.createElement("figcaption"));
  caption?.prepend(button);
  button.addEventListener("blur", () => button.replaceChildren(LABEL));
  button.addEventListener("click", async () => {
    const tag = await tagOf(figure);
    try {
      await navigator.clipboard.writeText(tag);
      button.replaceChildren("Copied");
    } catch {
      prompt("Copy this tag", tag);
    }
  });
}
