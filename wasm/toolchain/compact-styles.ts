/** The minifier leaves a template's text alone, so this takes the spaces out of the element's style sheets. */
import type { Plugin } from "vite";

const compact = (sheet: string) =>
  sheet
    .replace(/\s+/g, " ")
    .replace(/([{};,:]) | (?=[{}])/g, "$1")
    .replaceAll(";}", "}");

export const compactStyles: Plugin = {
  name: "gridlight-compact-styles",
  transform: { filter: { id: /web\/element\// }, handler: (code) => code.replace(/\bcss`[^`]*`/g, compact) },
};
