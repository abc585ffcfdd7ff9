/** The puzzle that a tag asks for: its text or link, the solver's options, and its panes. It needs no browser. */
import { kebabCase } from "../../wasm/api/engine/request.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import type { AnyOptions, Catalogue, KindSpec, OptionSpec } from "../../wasm/api/types.ts";
import type { RunSource } from "../contract/source.ts";
import { kindNames, loadKind } from "../player/installed.ts";
import { declaredKind, type Opened, openLink, openText, prepare } from "../player/opening.ts";
import { fromPaneOptions, MAX_PANES, parseCompare, type Setup } from "../player/setup.ts";
import { type Attributed, isOn, lookOf } from "./attributes.ts";
import type { Mistakes } from "./mistakes.ts";

/** What a tag holds, with its files fetched and its link decoded. */
export interface Markup {
  tag: Attributed;
  panes: Attributed[];
  text: string;
  link?: LinkState;
  log?: string;
}

export const optionSpecsOf = ({ options, kinds }: Catalogue): OptionSpec[] => [
  ...options,
  ...kinds.flatMap((kind) => kind.options),
];

function writtenOptions(element: Attributed, catalogue: Catalogue): AnyOptions {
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
  { tag: element, panes: children }: Markup,
  setup: Setup,
  optionsIn: (options: AnyOptions) => AnyOptions,
  catalogue: Catalogue,
  mistakes: Mistakes,
) {
  const compare = element.getAttribute("compare");
  if (children.length > 0) {
    const own = children.map((pane) => ({ ...setup.options, ...optionsIn(writtenOptions(pane, catalogue)) }));
    const text = (pane: Attributed, name: string) => pane.getAttribute(name) ?? undefined;
    const panes = children.map((pane) => ({
      ...lookOf(pane, mistakes),
      label: text(pane, "label"),
      view: text(pane, "view")?.toLowerCase(),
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

export interface OpenedMarkup extends Opened {
  /** The names of the solver's options, as attributes. */
  optionNames: string[];
}

/** A log that comes with no puzzle is drawn on an empty map. */
async function blankMapFor(log: string, named?: string): Promise<LinkState> {
  const kind = await loadKind(named ?? (kindNames().includes("path") ? "path" : "regions"));
  return { kind: kind.name, text: (await kind.views.find(({ logs }) => logs)?.logs?.blankMap(log)) ?? "" };
}

/** `followed` is the puzzle of the figure that this one follows; it takes the place of the tag's own. */
export async function openMarkup(
  markup: Markup,
  source: RunSource,
  mistakes: Mistakes,
  followed?: Pick<Setup, "kind" | "text">,
): Promise<OpenedMarkup> {
  const { tag, text, log } = markup;
  const given = tag.getAttribute("kind")?.toLowerCase();
  let link = followed ? { ...markup.link, ...followed } : markup.link;
  if (log !== undefined) link = { text, ...link, log };
  if (link?.log !== undefined && !link.text.trim()) link = { ...link, ...(await blankMapFor(link.log, given)) };
  const named = given ?? link?.kind ?? declaredKind(text, (name) => tag.hasAttribute(name));
  // Only the whole solver has the judge.
  const first = await source.catalogue(link?.own ? undefined : named);
  const detection = {
    command: "detect",
    text: link?.text ?? text,
    options: writtenOptions(tag, first),
    traced: false,
  } as const;
  const name = named ?? (await source.run(detection)).reply.kind;
  const catalogue = first.kinds.some((each) => each.name === name) ? first : await source.catalogue(name);
  const kind = catalogue.kinds.find((each) => each.name === name) as KindSpec;
  const optionsIn = (options: AnyOptions) => usable(options, kind, catalogue.options, mistakes);
  const options = { ...optionsIn(writtenOptions(tag, catalogue)), ...(link?.kind !== name && { kind: name }) };
  const opened = await (link ? openLink(link, options, source) : openText(text, options, source));
  const { setup } = opened;
  if (followed) {
    // The text is shared, so what would have been folded into it, such as a start, stays an option.
    const { kind: _, ...own } = options;
    Object.assign(setup, { text: followed.text, options: { ...setup.options, ...own } });
  }
  arrangePanes(markup, setup, optionsIn, catalogue, mistakes);
  setup.view = tag.getAttribute("view")?.toLowerCase() ?? setup.view;
  if (tag.hasAttribute("challenge")) setup.challenge = isOn(tag, "challenge");
  if (isOn(tag, "ask-first")) setup.unconfirmed = true;
  await prepare(setup);
  return { ...opened, optionNames: optionSpecsOf(catalogue).map((spec) => kebabCase(spec.name)) };
}
