/** The live figures of a code block: the tags in HTML, a puzzle in any format, or one that a shell line prints. */
import type { Gridlight } from "../../api/index.ts";

/** A whole line such as `printf 'S.G\n' | gridlight solve - --wrap x`, or one that saves the puzzle in a file. */
const PRINTED = /^printf '([^'%]+)' (?:> \S+|\| (?:gridlight|node dist\/cli\.js) solve -( --[^#\n]*)?)\s*(?:#.*)?$/gm;
const FLAG = /--([\w-]+)(?: (?!--)'?([^' ]+))?/g;

const quoted = (text: string) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

const framed = (tag: string) => `<figure>${tag.replace("<grid-light", '$& playground="none"')}</figure>`;

/** Follows a page from the top, since a tag with `…` inside stands for the page's last puzzle. */
export class Figures {
  text: string | undefined;
  readonly #gridlight: Gridlight;
  readonly #figureOf: (attributes: string) => string;

  /** `figureOf` gives the tag of a `gridlight` block with these attributes. */
  constructor(gridlight: Gridlight, figureOf: (attributes: string) => string) {
    [this.#gridlight, this.#figureOf] = [gridlight, figureOf];
  }

  /** `mark` is the word after the block's language. */
  next(code: string, language: string, mark: string): string {
    if (language === "html") return this.#fromTags(code);
    if (language === "sh") {
      const lines = [...code.matchAll(PRINTED)];
      return lines.map(([, text, flags = ""]) => this.#fromPuzzle(text.replaceAll("\\n", "\n"), flags.trim())).join("");
    }
    const isMarked = this.#gridlight.catalogue.kinds.some(({ name }) => name === mark);
    return isMarked || !language ? this.#fromPuzzle(code) : "";
  }

  #fromTags(code: string): string {
    const tags = code.match(/<grid-light[\s>].*?<\/grid-light>/gs) ?? [];
    return tags
      .filter((tag) => this.text || !tag.includes(">…<"))
      .map((tag) => tag.replace(">…<", () => ` puzzle=${quoted(this.#gridlight.link(this.text ?? ""))}><`))
      .map(framed)
      .join("");
  }

  /** A block with no language may be a program's output instead, which the readers refuse. */
  #fromPuzzle(text: string, flags = ""): string {
    let link: string;
    try {
      link = this.#gridlight.link(text);
    } catch (error) {
      if (error instanceof Error && error.name === "InputError") return "";
      throw error;
    }
    this.text = text;
    const attributes = [...flags.matchAll(FLAG)].map(([, name, value = ""]) => ` ${name}=${quoted(value)}`);
    if (flags) attributes.push(` caption=${quoted(flags)}`);
    return `<figure>${this.#figureOf(`controls="minimal" puzzle=${quoted(link)}${attributes.join("")}`)}</figure>`;
  }
}
