/** The puzzle that an element's markup asks for: its text or link, the solver's options, and its panes. */
import { kebabCase } from "../../wasm/api/engine/request.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import { decodeLink, isLink } from "../../wasm/api/link/decode.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import type { AnyOptions, Catalogue, KindSpec, OptionSpec } from "../../wasm/api/types.ts";
import { core } from "../player/installed.ts";
import { type Opened, openLink, openText } from "../player/opening.ts";
import { fromPaneOptions, MAX_PANES, parseCompare, type Setup } from "../player/setup.ts";
import { isOn, lookOf } from "./attributes.ts";
import type { Mistakes } from "./mistakes.ts";

export const panesOf = (element: Element): Element[] => [...element.querySelectorAll(":scope > grid-light-pane")];

/** The `puzzle` attribute, or the text inside: that of a child that markup leaves alone, if there is one. */
export function sourceOf(element: Element): string {
  const holder = element.querySelector('script[type="text/plain"], pre') ?? element;
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (node instanceof Element && node.matches('grid-light-pane, [slot="poster"]')) return "";
    // Editors that tidy a post turn its line breaks into <br>.
    if (node.nodeName === "BR") return node.nextSibling?.nodeValue?.startsWith("\n") ? "" : "\n";
    return [...node.childNodes].map(textOf).join("");
  };
  return element.getAttribute("puzzle") ?? textOf(holder);
}

export const linkIn = (source: string): LinkState | undefined => (isLink(source) ? decodeLink(source) : undefined);

export const optionSpecsOf = ({ options, kinds }: Catalogue): OptionSpec[] => [
  ...options,
  ...kinds.flatMap((kind) => kind.options),
];

function writtenOptions(element: Element, catalogue: Catalogue): AnyOptions {
  const given = optionSpecsOf(catalogue).flatMap(({ name, type }) => {
    const value = element.getAttribute(kebabCase(name));
    return value === null ? [] : [[name, type === "flag" ? value !== "false" : value]];
  });
  return Object.fromEntries(given);
}

/** Those that the kind can take. What cannot be judged here, such as a cell, is left for the core to refuse. */
function usable(options: AnyOptions, kind: KindSpec, common: OptionSpec[], mistakes: Mistakes): AnyOptions {
  const specs = [...common, ...kind.options];
  const fits = (name: string, value: string) => {
    const [found, spec] = [`${kebabCase(name)}="${value}"`, specs.find((each) => each.name === name)];
    if (!spec)
      return mistakes.among(
        kebabCase(name),
        specs.map((each) => kebabCase(each.name)),
        `${found} for a ${kind.name} puzzle`,
      );
    if (name === "algorithm")
      return mistakes.among(
        value,
        kind.algorithms.map((each) => each.name),
        `the algorithm "${value}"`,
      );
    if (spec.type === "choice") return mistakes.among(value, spec.choices, found);
    if (spec.type !== "number" && spec.type !== "integer") return true;
    const [number, whole] = [Number(value || Number.NaN), spec.type === "integer"];
    const inRange = number >= spec.least && number <= spec.most && (!whole || Number.isInteger(number));
    return inRange || mistakes.add(found, `a ${whole ? "whole " : ""}number from ${spec.least} to ${spec.most}`);
  };
  return Object.fromEntries(Object.entries(options).filter(([name, value]) => fits(name, String(value))));
}

function arrangePanes(
  element: Element,
  setup: Setup,
  optionsIn: (options: AnyOptions) => AnyOptions,
  catalogue: Catalogue,
  mistakes: Mistakes,
) {
  const [children, compare] = [panesOf(element), element.getAttribute("compare")];
  if (children.length > 0) {
    const own = children.map((pane) => ({ ...setup.options, ...optionsIn(writtenOptions(pane, catalogue)) }));
    const text = (pane: Element, name: string) => pane.getAttribute(name) ?? undefined;
    const panes = children.map((pane) => ({
      ...lookOf(pane, mistakes),
      label: text(pane, "label"),
      view: text(pane, "view"),
    }));
    Object.assign(setup, fromPaneOptions(own), { panes, picked: undefined });
  } else if (compare !== null) {
    Object.assign(setup, { compare: parseCompare(compare).map(optionsIn), panes: undefined, view: undefined });
    if (/(^|[\s;])[^\s;=]+,/.test(compare))
      mistakes.add(`compare="${compare}"`, 'semicolons between panes, as in compare="dijkstra; bfs"');
  }
  if (setup.compare.length < MAX_PANES) return;
  mistakes.add(`${setup.compare.length + 1} panes to compare`, `at most ${MAX_PANES}`);
  setup.compare = setup.compare.slice(0, MAX_PANES - 1);
}

export interface Markup extends Opened {
  /** The names of the solver's options, as attributes. */
  optionNames: string[];
}

/** `followed` is the puzzle of the figure that this one follows; it takes the place of the element's own. */
export async function openMarkup(
  element: Element,
  mistakes: Mistakes,
  followed?: Pick<Setup, "kind" | "text">,
): Promise<Markup> {
  const source = sourceOf(element);
  const link = followed ? { ...linkIn(source), ...followed } : linkIn(source);
  const named = element.getAttribute("kind") ?? link?.kind;
  const catalogue = await core.catalogue(named);
  const written = writtenOptions(element, catalogue);
  const detect = () => core.run({ command: "detect", text: link?.text ?? source, options: written, traced: false });
  const name = named?.toLowerCase() ?? (await detect()).reply.kind;
  const kind = catalogue.kinds.find((each) => each.name === name);
  if (!kind) throw InputError.mismatch(`the kind "${name}"`, "one that this page has a script for");
  const optionsIn = (options: AnyOptions) => usable(options, kind, catalogue.options, mistakes);
  const opened = await (link
    ? openLink(link, optionsIn(written))
    : openText(source, { ...optionsIn(written), kind: name }));
  const { setup } = opened;
  arrangePanes(element, setup, optionsIn, catalogue, mistakes);
  setup.view = element.getAttribute("view") ?? setup.view;
  if (followed) setup.text = followed.text;
  if (element.hasAttribute("challenge")) setup.challenge = isOn(element, "challenge");
  if (isOn(element, "ask-first")) setup.unconfirmed = true;
  return { ...opened, optionNames: optionSpecsOf(catalogue).map((spec) => kebabCase(spec.name)) };
}
