/** article.html: the two ways in which its prose drives a figure, through the element's public interface alone. */
import type { GridLight } from "../element/grid-light.ts";

const figure = (id = "") => document.getElementById(id) as GridLight;

for (const button of document.querySelectorAll<HTMLElement>("button[data-step]")) {
  button.addEventListener("click", () => {
    figure(button.dataset.figure).step = Number(button.dataset.step);
  });
}

addEventListener("scroll", () => {
  const scrolled = figure("scrolled");
  const { top, height } = scrolled.getBoundingClientRect();
  // From when its middle comes into view until its top leaves.
  const share = 1 - top / (innerHeight - height / 2);
  if (scrolled.result && share > -0.1 && share < 1.1) scrolled.step = share * scrolled.stepCount;
});
