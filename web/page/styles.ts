/** Gives the page and its element the playground's look, before the first frame. */
import { theme } from "../element/theme.ts";
import controls from "./styles/controls.css?inline";
import layout from "./styles/element.css?inline";

function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Call it once the element is defined. */
export function applyStyles({ shadowRoot }: Element): void {
  // In a layer, so that the page's own sheets override them.
  document.adoptedStyleSheets = [sheetOf(`@layer base{${theme.cssText}${controls}}`)];
  shadowRoot?.adoptedStyleSheets.push(sheetOf(controls + layout));
}
