/** A page cut at its headings: what the search finds, and what the navigation lists under the open page. */
import type { Token } from "markdown-it/index.js";

export interface Section {
  /** Its address. */
  id: string;
  page: string;
  title: string;
  level: number;
  text: string;
}

const WORDS = ["text", "code_inline", "fence"];

function wordsOf({ type, children, content }: Token): string {
  if (type === "inline") return children?.map(wordsOf).join("") ?? "";
  return WORDS.includes(type) ? content : " ";
}

export function sectionsOf(tokens: Token[], address: string): Section[] {
  const sections: Section[] = [];
  const starts = [...tokens.keys()].filter((index) => tokens[index].type === "heading_open");
  for (const [index, start] of starts.entries()) {
    const [heading, words, ...rest] = tokens.slice(start, starts[index + 1]);
    const title = wordsOf(words).trim();
    sections.push({
      id: index ? `${address}#${heading.attrGet("id")}` : address,
      page: sections[0]?.title ?? title,
      title,
      level: Number(heading.tag[1]),
      text: rest.map(wordsOf).join(" ").replace(/\s+/g, " ").trim(),
    });
  }
  return sections;
}
