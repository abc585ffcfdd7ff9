/** The navigation, read from the landing page: a group for each heading, with the link that begins each item under it. */
import type { Token } from "markdown-it/index.js";

interface Group {
  title: string;
  pages: { title: string; address: string }[];
}

export function contentsOf(tokens: Token[]): Group[] {
  const groups: Group[] = [];
  for (const [index, { type, tag }] of tokens.entries()) {
    if (type === "heading_open" && tag === "h2") groups.push({ title: tokens[index + 1].content, pages: [] });
    const [link, words] = (type === "list_item_open" && tokens[index + 2].children) || [];
    const address = link?.attrGet("href");
    if (address) groups.at(-1)?.pages.push({ title: words.content, address });
  }
  return groups;
}
