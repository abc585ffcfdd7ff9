/** A figure from a file and some attributes, with no browser: what the command and the Markdown plugins share. */
import { camelCase, kebabCase } from "../../wasm/api/engine/request.ts";
import { type Gridlight, type Input, InputError } from "../../wasm/api/index.ts";
import { decodeLink } from "../../wasm/api/link/decode.ts";
import type { AnyOptions, OptionSpec } from "../../wasm/api/types.ts";
import { optionSpecsOf } from "../element/markup.ts";
import { type Attributes, type Figure, spelledOut } from "../share/figure.ts";
import { type Rehearsal, rehearse } from "../share/rehearsal.ts";
import { POST_WIDTH, tagOf } from "../share/tag.ts";
import { estimatedHeights } from "./estimated-heights.ts";
import { installInNode } from "./node-platform.ts";

/** In characters. A longer one would cost the reader more than the player does. */
const LONGEST_POSTER = 100_000;

export interface Order {
  /** In any format that the library reads. A log needs none. */
  input?: Input;
  /** For the readers and the solver. */
  options: AnyOptions;
  /** The element's others. */
  attributes: Attributes;
  log?: string;
}

export const allOptionsOf = ({ catalogue }: Gridlight): OptionSpec[] => [
  ...optionSpecsOf(catalogue),
  ...catalogue.importOptions,
];

/** Takes the readers' and the solver's options out of a tag's attributes. */
export function splitAttributes(gridlight: Gridlight, all: Attributes): Pick<Order, "options" | "attributes"> {
  const [specs, options, attributes]: [OptionSpec[], AnyOptions, Attributes] = [allOptionsOf(gridlight), {}, {}];
  for (const [name, value] of Object.entries(all)) {
    const spec = specs.find((each) => kebabCase(each.name) === name);
    if (spec) options[camelCase(name)] = spec.type === "flag" ? value !== "false" : value;
    else attributes[name] = value;
  }
  return { options, attributes };
}

export function figureOf(gridlight: Gridlight, { input, options, attributes, log }: Order): Figure {
  const state = input === undefined ? { text: "", options } : decodeLink(gridlight.link(input, options));
  return spelledOut({ ...state, ...(log !== undefined && { log }) }, attributes);
}

/** Nobody reads a build's figure before it is published, so a mistake that the element would show stops it here. */
export async function rehearseInNode(gridlight: Gridlight, figure: Figure): Promise<Rehearsal> {
  installInNode(gridlight);
  const rehearsal = await rehearse(figure);
  if (rehearsal.mistakes.length > 0) throw new InputError(rehearsal.mistakes.map(({ reason }) => reason).join("; "));
  return rehearsal;
}

/** With its recording and its poster. It fits its content unless it has `fit="false"`. */
export async function recordedTag(
  gridlight: Gridlight,
  { attributes: { fit = "", ...rest }, ...content }: Figure,
): Promise<string> {
  const figure = { ...content, attributes: { ...(fit !== "false" && { fit }), ...rest } };
  const rehearsal = await rehearseInNode(gridlight, figure);
  const { kind, board, setup } = rehearsal.stage;
  const poster = rehearsal.svg(POST_WIDTH);
  return tagOf(figure, {
    recording: await rehearsal.recording(),
    poster: poster.svg.length <= LONGEST_POSTER ? poster : undefined,
    description: setup?.title ?? kind.describe(board),
    heights: fit === "false" ? undefined : estimatedHeights(rehearsal, rest.playground !== "none"),
  });
}
