/** What an author writes on and in the element. docs/element.md describes each attribute. */
import { kebabCase } from "../../wasm/api/engine/request.ts";
import { InputError } from "../../wasm/api/input-error.ts";
import { decodeLink, isLink } from "../../wasm/api/link/decode.ts";
import type { LinkState } from "../../wasm/api/link/format.ts";
import type { AnyOptions, Catalogue } from "../../wasm/api/types.ts";
import type { Area } from "../canvas/camera.ts";
import type { Quantity } from "../kinds/kind.ts";
import { type Opened, openLink, openText } from "../player/opening.ts";
import { MAX_PANES, parseCompare } from "../player/setup.ts";
import type { Cue } from "../player/stage.ts";
import { solver } from "../solver/client.ts";
import type { Pin } from "./viewport.ts";

/** Present, and not "false". */
export const isOn = (element: Element, name: string): boolean => (element.getAttribute(name) ?? "false") !== "false";

function numbersIn(element: Element, name: string, expected: number, example: string): number[] | undefined {
  const text = element.getAttribute(name);
  if (text === null) return undefined;
  const numbers = text.split(/[\s,-]+/).map((word) => (word ? Number(word) : Number.NaN));
  if (numbers.length === expected && numbers.every(Number.isFinite)) return numbers;
  throw InputError.mismatch(`${name}="${text}"`, `something like ${name}="${example}"`);
}

function pinsOf(element: Element): Pin[] {
  const words = (element.getAttribute("pins") ?? "").split(/[\s;]+/).filter(Boolean);
  return words.map((word, index) => {
    const match = /^(\d+),(\d+)(?:=(.+))?$/.exec(word);
    if (!match) throw InputError.mismatch(`the pin "${word}"`, 'something like pins="3,4 7,2=B"');
    return { cell: [Number(match[1]), Number(match[2])], label: match[3] ?? String(index + 1) };
  });
}

/** The attributes that change how a run is shown, and not the run. */
export function presentationOf(element: Element) {
  const [x, y, width, height] = numbersIn(element, "area", 4, "10,5,20,12") ?? [];
  const allow = element.getAttribute("allow") ?? "edit play";
  const numbers = element.getAttribute("numbers") ?? undefined;
  return {
    area: width > 0 && height > 0 ? ({ x, y, width, height } satisfies Area) : undefined,
    pins: pinsOf(element),
    numbers: (numbers === undefined || numbers === "estimate" || numbers === "total" ? numbers : "cost") as
      | Quantity
      | undefined,
    speed: numbersIn(element, "speed", 1, "20")?.[0] || undefined,
    loop: isOn(element, "loop"),
    allowed: { edit: allow.includes("edit"), play: allow.includes("play") },
  };
}

/** Attributes over the link's own step and range. */
export function cueOf(element: Element, link?: LinkState): Cue {
  const step = numbersIn(element, "step", 1, "40")?.[0];
  const range = numbersIn(element, "range", 2, "10-40") as [number, number] | undefined;
  const moment = step !== undefined || range ? { step, range } : link;
  return {
    step: moment?.step,
    range: moment?.range,
    stepCount: moment === link ? link?.stepCount : undefined,
    play: isOn(element, "autoplay"),
  };
}

/** The `puzzle` attribute, or the text inside: that of a child that markup leaves alone, if there is one. */
export function sourceOf(element: Element): string {
  const holder = element.querySelector('script[type="text/plain"], pre') ?? element;
  // Editors that tidy a post turn its line breaks into <br>.
  const textOf = (node: Node): string =>
    node.nodeName === "BR"
      ? node.nextSibling?.nodeValue?.startsWith("\n")
        ? ""
        : "\n"
      : node instanceof Text
        ? node.data
        : [...node.childNodes].map(textOf).join("");
  return element.getAttribute("puzzle") ?? textOf(holder);
}

export const linkIn = (source: string): LinkState | undefined => (isLink(source) ? decodeLink(source) : undefined);

function optionsOf(element: Element, { options, kinds }: Catalogue): AnyOptions {
  const solving = kinds.flatMap((kind) => kind.options);
  const given = [...options, ...solving].flatMap(({ name, type }) => {
    const value = element.getAttribute(kebabCase(name));
    return value === null ? [] : [[name, type === "flag" ? value !== "false" : value]];
  });
  return Object.fromEntries(given);
}

export async function openAttributes(element: Element, source: string, link?: LinkState): Promise<Opened> {
  const options = optionsOf(element, await solver.catalogue());
  const opened = await (link ? openLink(link, options) : openText(source, options));
  const { setup } = opened;
  const compare = element.getAttribute("compare");
  if (compare !== null) setup.compare = parseCompare(compare);
  if (setup.compare.length >= MAX_PANES) {
    throw InputError.mismatch(`${setup.compare.length + 1} panes to compare`, `at most ${MAX_PANES}`);
  }
  setup.view = element.getAttribute("view") ?? (compare === null ? setup.view : undefined);
  setup.title = element.getAttribute("caption") ?? setup.title;
  if (element.hasAttribute("challenge")) setup.challenge = isOn(element, "challenge");
  return opened;
}
