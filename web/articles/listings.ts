/**
 * Colours the JavaScript in each `<pre class="listing">`. With `data-since="id"`, it also marks the lines that the
 * listing with that id does not have.
 */
import highlighter from "highlight.js/lib/core";
import javascript from "highlight.js/lib/languages/javascript";

highlighter.registerLanguage("javascript", javascript);

const linesOf = (listing: Element | null) => (listing?.textContent ?? "").trimEnd().split("\n");

function lineElement(line: string, changed: boolean): HTMLElement {
  const element = document.createElement(changed ? "ins" : "span");
  element.innerHTML = `${highlighter.highlight(line, { language: "javascript" }).value}\n`;
  // A line that wraps on a phone continues to the right of its own indentation.
  element.style.setProperty("--indent", `${line.search(/\S|$/) + 2}ch`);
  return element;
}

export function formatListings(): void {
  for (const listing of document.querySelectorAll<HTMLElement>("pre.listing")) {
    const { since } = listing.dataset;
    const earlier = since ? linesOf(document.getElementById(since)) : undefined;
    const isNew = (line: string) => earlier !== undefined && line !== "" && !earlier.includes(line);
    listing.replaceChildren(...linesOf(listing).map((line) => lineElement(line, isNew(line))));
  }
}
