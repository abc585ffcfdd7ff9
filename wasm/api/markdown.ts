/** The options of `gridlight/markdown-it` and `gridlight/remark`. docs/embedding.md is their manual. */

export interface MarkdownOptions {
  /** The address of player.js. A script tag for it then comes before a page's first figure. */
  script?: string;
  /** Attributes for every figure, unless the block sets its own. */
  attributes?: Record<string, string>;
  /** Where an address that starts with a slash is looked for. Files are read only here and in the post's own folder. */
  root?: string;
}
