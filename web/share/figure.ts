/** One description of a figure: its tag, as data. Every snippet, picture and recording is made from one of these. */
import { kebabCase, optionText } from "../../wasm/api/engine/request.ts";
import { decodeLink, isLink } from "../../wasm/api/link/decode.ts";
import { encodeLink } from "../../wasm/api/link/encode.ts";
import type { LinkState, Look } from "../../wasm/api/link/format.ts";
import type { AnyOptions } from "../../wasm/api/types.ts";
import type { Attributed } from "../element/attributes.ts";
import type { Markup } from "../element/markup.ts";
import { paneOptions, type Setup, withoutUndefined } from "../player/setup.ts";

/** A switch has an empty value. */
export type Attributes = Record<string, string>;

export interface Figure {
  attributes: Attributes;
  /** The puzzle, unless it is a link in the attribute `puzzle`. */
  text?: string;
  log?: string;
  panes?: Attributes[];
}

const attributed = (attributes: Attributes): Attributed => ({
  getAttribute: (name) => (Object.hasOwn(attributes, name) ? attributes[name] : null),
  hasAttribute: (name) => Object.hasOwn(attributes, name),
  getAttributeNames: () => Object.keys(attributes),
});

/** What the element would find in this figure's tag. */
export function markupOf({ attributes, text = attributes.puzzle ?? "", log, panes = [] }: Figure): Markup {
  const link = isLink(text) ? decodeLink(text) : undefined;
  return { tag: attributed(attributes), panes: panes.map(attributed), text, link, log };
}

export const optionAttributes = (options: AnyOptions): Attributes =>
  Object.fromEntries(
    Object.entries(withoutUndefined(options)).map(([name, value]) => [
      kebabCase(name),
      value === true ? "" : optionText(value),
    ]),
  );

export const lookAttributes = ({ show, hide, numbers }: Look): Attributes =>
  withoutUndefined({ show: show?.join(" "), hide: hide?.join(" ") || undefined, numbers });

/** Markdown ends HTML at a blank line, a template engine acts on braces, and a script ends at its closing tag. */
export const canStandInTag = (text = ""): boolean => !/(^|\n)\s*\n|\{[{%#]|<[/!]|[^\t\n -~]/.test(text);

/** A link's content as plain attributes around its text, where those can say all of it. */
export function spelledOut(state: LinkState, attributes: Attributes): Figure {
  const { text, log, compare = [], panes, own, exam, choices, progress, automatic } = state;
  if (own || exam || choices || progress || !canStandInTag(text) || !canStandInTag(log))
    return { attributes: { puzzle: encodeLink(state), ...attributes } };
  const options = { ...state.options, ...(automatic && { algorithm: undefined }) };
  const hasPanes = compare.length > 0 || Boolean(panes?.length);
  const paneOf = (each: AnyOptions, index: number) => {
    const { label, view, ...look } = panes?.[index] ?? {};
    return { ...withoutUndefined({ label, view }), ...optionAttributes(each), ...lookAttributes(look) };
  };
  const shown = withoutUndefined({
    view: log === undefined ? state.view : undefined,
    caption: state.title,
    step: state.step?.toString(),
    range: state.range?.join("-"),
    area: state.area?.join(),
    challenge: state.challenge ? "" : undefined,
    explain: state.explain ? "" : undefined,
  });
  return {
    text,
    log,
    attributes: {
      ...withoutUndefined({ kind: state.kind }),
      ...(!hasPanes && optionAttributes(options)),
      ...shown,
      ...lookAttributes(state),
      ...attributes,
    },
    panes: hasPanes ? paneOptions({ options, compare } as Setup).map(paneOf) : undefined,
  };
}
