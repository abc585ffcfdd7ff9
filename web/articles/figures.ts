import type { GridLightElement } from "../../wasm/api/element.ts";

export function figureOf(id = ""): GridLightElement {
  const figure = document.getElementById(id);
  if (figure?.localName !== "grid-light") throw new Error(`The article has no <grid-light> with the id "${id}".`);
  return figure as GridLightElement;
}
