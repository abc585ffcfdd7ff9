/** The attributes that say how a run is shown. docs/element.md describes each. */
import type { LinkState, Look } from "../../wasm/api/link/format.ts";
import { THEMES } from "../canvas/colours.ts";
import type { Box } from "../canvas/surface.ts";
import { QUANTITIES } from "../contract/scene.ts";
import type { Cue } from "../player/playback.ts";
import type { Mistakes } from "./mistakes.ts";
import type { Pin } from "./scene-drawing.ts";

/** An element, or what stands for one where there is no browser. */
export type Attributed = Pick<Element, "getAttribute" | "hasAttribute" | "getAttributeNames">;

/** The values of the `controls` attribute, from least to most. */
export const CONTROLS = ["none", "minimal", "standard", "full"] as const;
export type Controls = (typeof CONTROLS)[number];

/** These apply at once. A change to any other of ours opens the puzzle again. */
export const SHOWING =
  "area pins numbers show hide caption speed loop allow theme controls data-controls explain quiz immersive playground autoplay fit step range".split(
    " ",
  );
export const OPENING = "puzzle src log recording follows compare view challenge ask-first".split(" ");
export const OF_A_PANE = "label view show hide numbers".split(" ");

/** Present, and not "false". */
export const isOn = (element: Attributed, name: string): boolean => (element.getAttribute(name) ?? "false") !== "false";

export const asWritten = (element: Attributed, name: string): string => `${name}="${element.getAttribute(name)}"`;

const wordsIn = (element: Attributed, name: string) =>
  element
    .getAttribute(name)
    ?.toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

function numbersIn(
  element: Attributed,
  name: string,
  example: string,
  mistakes: Mistakes,
  fits = (_: number[]) => true,
) {
  const numbers = element
    .getAttribute(name)
    ?.trim()
    .split(/[\s,-]+/)
    .map((word) => (word ? Number(word) : Number.NaN));
  if (!numbers) return undefined;
  const valid = numbers.length === example.split(/[,-]/).length && numbers.every(Number.isFinite) && fits(numbers);
  return valid ? numbers : mistakes.add(asWritten(element, name), `something like ${name}="${example}"`);
}

function choiceIn<Word extends string>(element: Attributed, name: string, valid: readonly Word[], mistakes: Mistakes) {
  const word = element.getAttribute(name);
  return word ? mistakes.among(word, valid, asWritten(element, name)) : undefined;
}

function pinsOf(element: Attributed, mistakes: Mistakes): Pin[] {
  const words = (element.getAttribute("pins") ?? "")
    .replace(/(?<=\d),\s+(?=\d+(?![\d,]))/g, ",")
    .split(/[\s;]+/)
    .filter(Boolean);
  return words.flatMap((word, index): Pin[] => {
    const match = /^(\d+),(\d+)(?:=(.+))?$/.exec(word);
    if (!match) return mistakes.add(`the pin "${word}"`, 'something like pins="3,4 7,2=B"') ?? [];
    return [{ cell: [Number(match[1]), Number(match[2])], label: match[3] ?? String(index + 1) }];
  });
}

/** Of a figure or a pane; it has only the fields that are written. */
export function lookOf(element: Attributed, mistakes: Mistakes): Look {
  const [show, hide] = [wordsIn(element, "show"), wordsIn(element, "hide")];
  const numbers = element.hasAttribute("numbers") && (choiceIn(element, "numbers", QUANTITIES, mistakes) ?? "cost");
  return { ...(show && { show, hide }), ...(hide && { hide }), ...(numbers && { numbers }) };
}

/** The attributes that go over a link's part of the setup. */
export function overlayOf(element: Attributed, mistakes: Mistakes): Look & { area?: Box; title?: string } {
  const box = numbersIn(element, "area", "10,5,20,12", mistakes, (sides) => sides[2] > 0 && sides[3] > 0);
  const title = element.getAttribute("caption");
  return {
    ...lookOf(element, mistakes),
    ...(box && { area: { x: box[0], y: box[1], width: box[2], height: box[3] } }),
    ...(title !== null && { title }),
  };
}

export function presentationOf(element: Attributed, mistakes: Mistakes) {
  const allow = (wordsIn(element, "allow") ?? ["edit", "play"]).map((word) =>
    mistakes.among(word, ["edit", "play", "none"], `"${word}" in allow`),
  );
  return {
    // Minifiers take `controls` for HTML's own switch, and drop its value.
    controls:
      choiceIn(element, "controls", CONTROLS, mistakes) ?? choiceIn(element, "data-controls", CONTROLS, mistakes),
    theme: choiceIn(element, "theme", [...THEMES, "auto"], mistakes),
    pins: pinsOf(element, mistakes),
    speed: numbersIn(element, "speed", "20", mistakes)?.[0] || undefined,
    loop: isOn(element, "loop"),
    allowed: { edit: allow.includes("edit"), play: allow.includes("play") },
  };
}

/** Attributes over the link's own step and range. A range with no step plays, as it is there to be repeated. */
export function cueOf(element: Attributed, mistakes: Mistakes, link?: LinkState): Cue {
  const step = numbersIn(element, "step", "40", mistakes)?.[0];
  const ends = numbersIn(element, "range", "10-40", mistakes, ([first, last]) => first < last);
  const range: Cue["range"] = ends && [ends[0], ends[1]];
  const moment = step !== undefined || range ? { step, range } : link;
  return {
    step: moment?.step,
    range: moment?.range,
    stepCount: moment === link ? link?.stepCount : undefined,
    play: element.hasAttribute("autoplay") ? isOn(element, "autoplay") : range !== undefined && step === undefined,
  };
}
