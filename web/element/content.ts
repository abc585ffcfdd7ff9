/** What an element holds: its text, its children, and the files that it names. */
import { checkSize } from "../../wasm/api/bytes/limits.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import { decodeLinkAsync, isLink } from "../../wasm/api/link/unframe.ts";
import type { Markup } from "./markup.ts";
import { type Mistakes, nearName } from "./mistakes.ts";

const PANE = "grid-light-pane";
const LOG = 'script[type="text/x-log"]';

export const panesOf = (element: Element): Element[] => [...element.querySelectorAll(`:scope > ${PANE}`)];

/** The `puzzle` attribute, or the text inside: that of a child that markup leaves alone, if there is one. */
export function sourceOf(element: Element): string {
  const holder = element.querySelector('script[type="text/plain"], pre') ?? element;
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (node instanceof Element && node.matches(`${PANE}, ${LOG}, [slot="poster"]`)) return "";
    // Editors that tidy a post turn its line breaks into <br>.
    if (node.nodeName === "BR") return node.nextSibling?.nodeValue?.startsWith("\n") ? "" : "\n";
    return [...node.childNodes].map(textOf).join("");
  };
  return element.getAttribute("puzzle") ?? textOf(holder);
}

export const hasContent = (element: Element): boolean =>
  Boolean(sourceOf(element).trim() || element.matches("[follows], [src], [log]") || element.querySelector(LOG));

export const linkIn = async (source: string): Promise<LinkState | undefined> =>
  isLink(source) ? decodeLinkAsync(source) : undefined;

/** Undoes a blog engine's smart punctuation. Some write one ellipsis for any run of dots, and then the rows differ. */
function withPlainDots(text: string): string {
  if (!text.includes("…")) return text;
  const plain = text.replaceAll("…", "...");
  const rows = plain.split("\n").filter((line) => /^\s*[^\s;]/.test(line));
  if (rows.every((row) => row.trim().length === rows[0].trim().length) || !/^[^;\n]*…/m.test(text)) return plain;
  throw new InputError(
    'smart punctuation has turned dots in this puzzle into "…". Put it in a <script type="text/plain">.',
  );
}

async function fetched(element: Element, name: "src" | "log"): Promise<string | undefined> {
  const address = element.getAttribute(name);
  if (address === null) return undefined;
  const response = await fetch(address).catch(() => undefined);
  const why = response
    ? `the server answered ${response.status}`
    : "it is unreachable, or its server does not allow this page to read it (CORS)";
  if (!response?.ok) throw new InputError(`${name}="${address}" could not be loaded: ${why}`);
  const file = await response.blob();
  checkSize(file.size, `${name}="${address}",`);
  return file.text();
}

export async function markupOf(element: Element): Promise<Markup> {
  const [file, log] = await Promise.all([fetched(element, "src"), fetched(element, "log")]);
  const text = file ?? withPlainDots(sourceOf(element));
  const written = element.querySelector(LOG)?.textContent?.replace(/^\n/, "");
  return { tag: element, panes: panesOf(element), text, link: await linkIn(text), log: log ?? written };
}

export function reviewChildren({ children }: Element, mistakes: Mistakes): void {
  for (const { localName } of children)
    if (localName !== PANE && nearName(localName, [PANE])) mistakes.add(`<${localName}>`, `<${PANE}>`);
}
