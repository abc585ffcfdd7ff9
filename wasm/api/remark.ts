/** The types of `gridlight/remark`. */
import type { MarkdownOptions } from "./markdown.ts";

export type { MarkdownOptions };

/** For `processor.use`: a fenced block marked `gridlight` becomes a figure, as an `html` node. */
declare function gridlight(options?: MarkdownOptions): (tree: object, file: object) => Promise<undefined>;
export default gridlight;
