/** A fenced `gridlight` block of a Markdown file as a tag. */
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { closest } from "fastest-levenshtein";
import { decodeText } from "../../wasm/api/bytes/decode.ts";
import { checkSize } from "../../wasm/api/bytes/limits.ts";
import { kebabCase, optionText } from "../../wasm/api/engine/request.ts";
import { type Gridlight, InputError } from "../../wasm/api/index.ts";
import { isLink } from "../../wasm/api/link/decode.ts";
import type { MarkdownOptions } from "../../wasm/api/markdown.ts";
import { OPENING, SHOWING } from "../element/attributes.ts";
import { type Attributes, optionAttributes } from "../share/figure.ts";
import { tagOf } from "../share/tag.ts";
import { allOptionsOf, figureOf, recordedTag, splitAttributes } from "./publishing.ts";

export interface Fence {
  /** What follows the word `gridlight`. */
  attributes: string;
  content: string;
  /** Of the Markdown file, and of the fence in it, where they are known. */
  file?: string;
  line?: number;
}

const ATTRIBUTE = /([^\s="']+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?(?:\s+|$)/y;
/** Only these of HTML's own: a post may come from someone who is not allowed to write HTML. */
const OF_HTML = ["id", "class"];

function attributesIn(gridlight: Gridlight, written: string): Attributes {
  const ours = [...SHOWING, ...OPENING].filter((name) => name !== "recording" && name !== "immersive");
  const known = [...ours, ...OF_HTML, ...allOptionsOf(gridlight).map(({ name }) => kebabCase(name))];
  const [attributes, text]: [Attributes, string] = [{}, written.trim()];
  for (let at = 0; at < text.length; at = ATTRIBUTE.lastIndex) {
    ATTRIBUTE.lastIndex = at;
    const [, name, ...values] = ATTRIBUTE.exec(text) ?? [];
    if (!name) throw InputError.mismatch(text.slice(at), 'attributes such as algorithm="astar" or autoplay');
    if (!known.includes(name))
      throw InputError.mismatch(`the attribute "${name}"`, `"${closest(name, known)}" or another of the element's`);
    attributes[name] = values.find((value) => value !== undefined) ?? "";
  }
  return attributes;
}

/** Undefined for an address that names no file here: the reader's browser then fetches it. */
function fileAt(address: string | undefined, { file }: Fence, { root = "." }: MarkdownOptions): Uint8Array | undefined {
  if (address === undefined || /^([a-z][\w+.-]*:|\/\/)/i.test(address)) return undefined;
  const folders = [file ? dirname(file) : root, root].filter(existsSync).map((folder) => realpathSync(folder));
  const path = address.startsWith("/") ? resolve(root, `.${address}`) : resolve(folders[0] ?? root, address);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const isInside = (folder: string) => {
    const inner = relative(folder, realpathSync(path));
    return !inner.startsWith("..") && !isAbsolute(inner);
  };
  if (!folders.some(isInside)) throw new InputError(`${address} is outside the post's folder and the plugin's root`);
  checkSize(statSync(path).size, `${address},`);
  return readFileSync(path);
}

async function tagOfFence(gridlight: Gridlight, fence: Fence, settings: MarkdownOptions): Promise<string> {
  const given = { ...settings.attributes, ...attributesIn(gridlight, fence.attributes) };
  const { options, attributes } = splitAttributes(gridlight, given);
  const [puzzleFile, logFile] = [attributes.src, attributes.log].map((address) => fileAt(address, fence, settings));
  if (puzzleFile) delete attributes.src;
  if (logFile) delete attributes.log;
  const { puzzle, ...shown } = attributes;
  const input = puzzleFile ?? puzzle ?? (fence.content.trim() ? fence.content : undefined);
  if (typeof puzzle === "string" && !isLink(puzzle)) throw InputError.mismatch(`puzzle="${puzzle}"`, "a link");
  const log = logFile && decodeText(logFile);
  const waits = ["src", "log", "follows"].some((name) => name in shown);
  if (!waits && input === undefined && log === undefined)
    throw new InputError("this block has no puzzle: write one in it, or name a file in src");
  const figure =
    input === undefined && log === undefined
      ? { attributes: { ...optionAttributes(options), ...shown } }
      : figureOf(gridlight, { input, options, attributes: shown, log });
  // What only the reader's browser can fetch or follow cannot be recorded here.
  return waits ? tagOf({ ...figure, attributes: { fit: "", ...figure.attributes } }) : recordedTag(gridlight, figure);
}

/** Its error names the block, and offers a question's choices as attributes. */
export async function renderFence(gridlight: Gridlight, fence: Fence, settings: MarkdownOptions): Promise<string> {
  try {
    return await tagOfFence(gridlight, fence, settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const choices = (error.choices ?? []).map(({ label, options }) => {
      const written = Object.entries(options).map(([name, value]) => `${kebabCase(name)}="${optionText(value)}"`);
      return `\n  ${written.join(" ")}  ${label}`;
    });
    const where = `${fence.line ? ` on line ${fence.line}` : ""}${fence.file ? ` of ${fence.file}` : ""}`;
    throw new Error(`The gridlight block${where}: ${error.message}${choices.join("")}`);
  }
}
