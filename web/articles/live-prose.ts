/**
 * Keeps an article's text true as the reader edits its figures. expressions.ts has the syntax of the values.
 *
 *   <span data-value="astar.stats.expanded" data-unit="cell">42 cells</span>
 *   <span data-if="greedy.answer > astar.answer">…</span> <span data-else hidden>…</span>
 *   <button data-step-from="legs.answer">   sets the button's data-step
 *   <a href="index.html" data-opens="astar">   opens that figure's puzzle in the playground
 *
 * The markup holds the text for the unedited figures. `result` describes only a figure's first pane, so the run of any
 * other pane is repeated in a hidden <grid-light> that follows the same puzzle.
 */
import type { GridLightElement } from "../../wasm/api/element.ts";
import { evaluate, figureIdsIn, format, holds, type Results } from "./expressions.ts";
import { figureOf } from "./figures.ts";

/** A drag changes the puzzle at every cell, and its own figure should have the solver first. */
const REFRESH_EVERY_MS = 50;

const marked = (name: string) =>
  [...document.querySelectorAll<HTMLElement>(`[data-${name}]`)].map(
    (element) => [element, element.getAttribute(`data-${name}`) ?? ""] as const,
  );

async function solveAll(ids: Set<string>): Promise<Results> {
  // A figure that fails shows its own message, and the sentences about it are hidden.
  const solving = [...ids].map((id) => figureOf(id).solve());
  const outcomes = await Promise.all(solving.map((result) => result.catch(() => undefined)));
  return new Map([...ids].map((id, index) => [id, outcomes[index]]));
}

function rewrite(results: Results): void {
  for (const [element, expression] of marked("value")) {
    const text = format(evaluate(expression, results), element.dataset.unit);
    if (text !== element.textContent) element.textContent = text;
  }
  for (const [element, condition] of marked("if")) element.hidden = !holds(condition, results);
  for (const [element] of marked("else")) element.hidden = !element.previousElementSibling?.hasAttribute("hidden");
  for (const [button, expression] of marked("step-from")) button.dataset.step = `${evaluate(expression, results) ?? 0}`;
  for (const [link, id] of marked("opens")) link.setAttribute("href", `index.html${figureOf(id).link}`);
}

/** A sentence above the figure may gain or lose a line, and the figure must not move under the reader's hand. */
function keepingInPlace(figure: Element | undefined, change: () => void): void {
  const before = figure?.getBoundingClientRect();
  change();
  if (figure && before && before.bottom > 0 && before.top < innerHeight)
    scrollBy(0, figure.getBoundingClientRect().top - before.top);
}

export function keepProseCurrent(): void {
  const expressions = ["value", "if", "step-from"].flatMap(marked);
  const ids = new Set([
    ...expressions.flatMap(([, text]) => figureIdsIn(text)),
    ...marked("opens").map(([, id]) => id),
  ]);
  const solvedTexts = new WeakMap<Element, string>();
  const root = document.documentElement;
  let [changes, scheduled] = [0, false];
  let inHand: Element | undefined;

  async function refresh(): Promise<void> {
    changes++;
    root.dataset.prose = "updating";
    if (scheduled) return;
    scheduled = true;
    await new Promise((resolve) => setTimeout(resolve, REFRESH_EVERY_MS));
    scheduled = false;
    const solvedAt = changes;
    const results = await solveAll(ids);
    // Results from before and after an edit are never shown together. A later call has taken over.
    if (changes !== solvedAt) return;
    keepingInPlace(inHand, () => rewrite(results));
    root.dataset.prose = "current";
  }

  for (const figure of document.querySelectorAll<GridLightElement>("figure grid-light")) {
    figure.addEventListener("pointerdown", () => {
      inHand = figure;
    });
    figure.addEventListener("puzzlechange", (event) => {
      // Solving a failed figure again reports "layers", which must not start another round.
      if ((event as CustomEvent<{ cause: string }>).detail.cause !== "layers") refresh();
    });
    // In the middle of a drag there are results, but no `puzzlechange` yet.
    figure.addEventListener("result", () => {
      if (solvedTexts.get(figure) !== figure.text) refresh();
      solvedTexts.set(figure, figure.text);
    });
  }
  refresh();
}
