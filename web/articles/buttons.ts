/**
 * Buttons in an article's text that control a figure. `<button data-figure="id" data-step="30">` goes to a step,
 * `data-set="name=value; other=value"` sets attributes, and `data-play` plays.
 */
import { figureOf } from "./figures.ts";

const settingsOf = ({ dataset }: HTMLElement) =>
  [...(dataset.set ?? "").matchAll(/([\w-]+)=([^;]*)/g)].map(([, name, value]) => ({ name, value }));

function markChosen(): void {
  for (const button of document.querySelectorAll<HTMLElement>("button[data-set]")) {
    const figure = figureOf(button.dataset.figure);
    const chosen = settingsOf(button).every(({ name, value }) => figure.getAttribute(name) === value);
    button.setAttribute("aria-pressed", String(chosen));
  }
}

async function press(button: HTMLElement): Promise<void> {
  const { figure: id, step, play } = button.dataset;
  const figure = figureOf(id);
  for (const { name, value } of settingsOf(button)) figure.setAttribute(name, value);
  markChosen();
  // A figure that cannot be solved shows its own message.
  const result = await figure.solve().catch(() => undefined);
  // On a phone, the figure may be a screen away from its button.
  figure.scrollIntoView({ block: "nearest" });
  if (!result) return;
  if (step !== undefined) figure.step = Number(step);
  if (play !== undefined) figure.play();
}

export function connectButtons(): void {
  for (const button of document.querySelectorAll<HTMLElement>("button[data-figure]"))
    button.addEventListener("click", () => press(button));
  markChosen();
}
