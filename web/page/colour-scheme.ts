/** Light or dark, as the reader last chose; with no choice, as their system is. */
import type { Controlled } from "../element/controlled.ts";
import { recall, remember } from "./storage.ts";

export function applyScheme(element: Controlled, scheme = recall("localStorage", "theme")): void {
  if (!scheme) return;
  for (const name of ["light", "dark"]) document.documentElement.classList.toggle(name, name === scheme);
  element.setAttribute("theme", scheme);
}

export function flipScheme(element: Controlled): void {
  const scheme = element.palette.dark ? "light" : "dark";
  applyScheme(element, scheme);
  remember("localStorage", "theme", scheme);
}
