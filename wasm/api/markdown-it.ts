/** The types of `gridlight/markdown-it`. */
import type { MarkdownOptions } from "./markdown.ts";

export type { MarkdownOptions };

/** For `markdownIt.use`: a fenced block marked `gridlight` becomes a figure. */
declare function gridlight(markdown: object, options?: MarkdownOptions): void;
export default gridlight;
