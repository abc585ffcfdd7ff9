/** Markdown as GitHub shows it, with its links led to the manual's addresses and its examples made live. */
import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { slug } from "github-slugger";
import highlighter from "highlight.js/lib/common";
import cmake from "highlight.js/lib/languages/cmake";
import MarkdownIt, { type PluginWithOptions, type Token } from "markdown-it";
import anchor from "markdown-it-anchor";
import type { Gridlight } from "../../api/index.ts";
import { addressOf, isPage, targetOf } from "./addresses.ts";
import { Figures } from "./figures.ts";
import { Programs } from "./programs.ts";
import { type Section, sectionsOf } from "./sections.ts";

/** What rendering the pages leaves to be written beside them. */
export interface Collected {
  /** By the page's source file. */
  sections: Map<string, Section[]>;
  /** By address. */
  files: Map<string, string | Buffer>;
}

highlighter.registerLanguage("cmake", cmake);

function redirectLinks(tokens: Token[], source: string, { files }: Collected): void {
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const name = token.type === "image" ? "src" : "href";
    const target = targetOf(token.attrGet(name) ?? "", source);
    if (!target) continue;
    const { file, hash } = target;
    token.attrSet(name, addressOf(file) + hash);
    if (!isPage(file) && statSync(file, { throwIfNoEntry: false })?.isFile()) {
      files.set(addressOf(file), readFileSync(file));
    }
  }
}

/** `plugin` is `gridlight/markdown-it`, as built. */
export function markdownFor(gridlight: Gridlight, plugin: PluginWithOptions, collected: Collected): MarkdownIt {
  const markdown = new MarkdownIt({ html: true });
  const { escapeHtml } = markdown.utils;
  // The page gives every figure a link to the playground, whatever its controls, so the element's own is hidden.
  markdown.use(plugin, { attributes: { playground: "none" } });
  const figureOf = (attributes: string) => markdown.render(`~~~gridlight ${attributes}\n~~~`);
  markdown.use(anchor, {
    level: 2,
    tabIndex: false,
    permalink: anchor.permalink.headerLink(),
    slugify: (title: string) => slug(title),
  });

  function listing(code: string, language: string, mark: string): string {
    const isKnown = highlighter.getLanguage(language);
    const html = isKnown ? highlighter.highlight(code, { language }).value : escapeHtml(code);
    const file = mark.includes(".") ? `<p class="file">${escapeHtml(mark)}</p>` : "";
    return `<div class="listing">${file}<pre tabindex="0"><code>${html}</code></pre></div>`;
  }

  function enliven(tokens: Token[], source: string): void {
    const [figures, programs] = [new Figures(gridlight, figureOf), new Programs()];
    for (const [index, token] of tokens.filter(({ type }) => type === "fence").entries()) {
      const [language, mark = ""] = token.info.split(" ");
      const tags = figures.next(token.content, language, mark);
      const program = language === "js" && programs.next(token.content, figures.text);
      const address = `examples/${posix.basename(addressOf(source), ".html")}-${index + 1}.js`;
      if (program) collected.files.set(address, program);
      token.meta = [
        `<div class="example" data-language="${escapeHtml(language)}"${program ? ` data-program="${address}"` : ""}>`,
        listing(token.content, language, mark),
        tags && `<div class="figures">${tags}</div>`,
        "</div>\n",
      ].join("");
    }
  }

  markdown.core.ruler.push("manual", ({ tokens, env: { source } }) => {
    if (source === undefined) return;
    for (const token of tokens.filter(
      ({ type, content }) => type === "html_block" && content.startsWith("<grid-light"),
    ))
      token.content = `<div class="example"><div class="figures"><figure>${token.content}</figure></div></div>\n`;
    redirectLinks(tokens, source, collected);
    enliven(tokens, source);
    collected.sections.set(source, sectionsOf(tokens, addressOf(source)));
  });
  markdown.renderer.rules.fence = (tokens, index) => tokens[index].meta;
  markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
  markdown.renderer.rules.table_close = () => "</table></div>\n";
  return markdown;
}
