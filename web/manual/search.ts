/** The search box. Its index is loaded when it is first used. */
import { html, render } from "lit";
import MiniSearch, { type Query, type SearchResult } from "minisearch";
import type { Section } from "../../wasm/toolchain/manual/sections.ts";

/** Defined by sections.js. */
declare const manualSections: Section[];

const MOST_RESULTS = 12;

/** `A*`, `JPS+` and `C++` are words. `turnCost`, `--turn-cost` and "turn cost" are the same two. */
const tokenize = (text: string) => text.replace(/([a-z])([A-Z])/g, "$1 $2").match(/[\p{L}\p{N}]+[*+]*/gu) ?? [];

const SYNONYMS = new Map(
  Object.entries({ mode: "theme", night: "dark", gray: "grey", center: "centre", hotkey: "key", shortcut: "key" }),
);

/** The word as it was typed, and as the manual may have it: in the singular, in British spelling, or as a synonym. */
function variantsOf(word: string): string[] {
  const singular = word.toLowerCase().replace(/(?<=.{3})s$/, "");
  const british = singular.replace(/^(col|neighb|behavi)or/, "$1our").replace(/(?<=.{3})iz(?=e|ation|ing)/, "is");
  return [...new Set([word.toLowerCase(), singular, SYNONYMS.get(singular) ?? british])];
}

const everyWordOf = (query: string): Query => ({
  combineWith: "AND",
  queries: tokenize(query).map((word) => ({ combineWith: "OR", queries: variantsOf(word) })),
});

async function loadIndex(): Promise<MiniSearch<Section>> {
  // A script, since a page that is opened from a file can fetch nothing.
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src: "sections.js", onload, onerror })),
  );
  const index = new MiniSearch<Section>({
    fields: ["page", "title", "text", "names"],
    storeFields: ["page", "title", "text"],
    // A name in camel case is also found when it is typed in one case.
    extractField: (section, field) =>
      field === "names"
        ? (section.text.match(/\b\w*[a-z][A-Z]\w*/g) ?? []).join(" ").toLowerCase()
        : String(section[field as keyof Section]),
    tokenize,
    searchOptions: {
      boost: { title: 4, page: 1.5 },
      prefix: true,
      fuzzy: (term) => +(term.length > 4),
    },
  });
  index.addAll(manualSections);
  return index;
}

function resultItem({ id, page, title, text, terms }: SearchResult) {
  const words = new RegExp(`(${terms.map((term) => term.replace(/[*+]/g, "\\$&")).join("|")})`, "i");
  const start = text.lastIndexOf(" ", text.search(words) - 30) + 1;
  const parts: string[] = text.slice(start, start + 140).split(words);
  return html`<li><a href=${id}>
    <strong>${page === title ? page : `${page} › ${title}`}</strong>
    <span>${start ? "…" : ""}${parts.map((part, index) => (index % 2 ? html`<mark>${part}</mark>` : part))}…</span>
  </a></li>`;
}

export function offerSearch(form: HTMLFormElement): void {
  const [input, panel, status, list] = ["input", ".results", "[role=status]", "ol"].map(
    (selector) => form.querySelector(selector) as HTMLInputElement,
  );
  let index: Promise<MiniSearch<Section>> | undefined;

  async function search(): Promise<void> {
    index ??= loadIndex();
    const loaded = await index.catch(() => (index = undefined));
    const query = input.value.trim();
    const results = loaded?.search(everyWordOf(query)) ?? [];
    panel.hidden = !query || !form.contains(document.activeElement);
    render(results.slice(0, MOST_RESULTS).map(resultItem), list);
    const found = results.length === 1 ? "1 section" : `${results.length || "No"} sections`;
    status.textContent = loaded ? `${found} for “${query}”` : "The search index could not be loaded.";
  }

  function close(): void {
    panel.hidden = true;
  }

  input.addEventListener("focus", search);
  input.addEventListener("input", search);
  list.addEventListener("click", close);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const stops: HTMLElement[] = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      close();
    }
  });
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => event.composedPath().includes(form) || close());
  }
  addEventListener("keydown", (event) => {
    const isTyping = event.composedPath().some((each) => each instanceof Element && each.matches("input, textarea"));
    if (event.key !== "/" || isTyping) return;
    event.preventDefault();
    input.focus();
  });
}
