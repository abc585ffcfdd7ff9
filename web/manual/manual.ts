/** The script of every page of the manual. */
import { offerCopy, offerPlayground, offerRun } from "./examples.ts";
import { offerSearch } from "./search.ts";

for (const form of document.querySelectorAll<HTMLFormElement>("form[role=search]")) offerSearch(form);
for (const listing of document.querySelectorAll<HTMLElement>(".listing")) offerCopy(listing);
for (const example of document.querySelectorAll<HTMLElement>("[data-program]")) offerRun(example);
for (const figure of document.querySelectorAll("grid-light")) offerPlayground(figure);

// On a phone these tables are stacked, and each cell shows its column's heading.
for (const table of document.querySelectorAll<HTMLTableElement>("table:has(th:nth-child(3))")) {
  for (const cell of table.querySelectorAll("td"))
    cell.dataset.column = table.rows[0].cells[cell.cellIndex].textContent;
}

// On a phone the contents cover the page, and a link to one of its own headings loads no new one.
addEventListener("hashchange", () => document.querySelector<HTMLElement>("nav:popover-open")?.hidePopover());

const showPlace = () => document.querySelector("nav li:has(> [aria-current])")?.scrollIntoView({ block: "nearest" });
document.querySelector("nav")?.addEventListener("toggle", showPlace);
showPlace();
