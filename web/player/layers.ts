/** Which layers a picture has, and which of them show. */
import type { Look } from "../../wasm/api/link/format.ts";
import type { Layer, LegendEntry, Scene } from "../contract/scene.ts";

/** The text around the board. Unless they are named, `controls` says which of them show. */
export const WORD_LAYERS: Layer[] = [
  { name: "figures", label: "The result" },
  { name: "sentence", label: "The explanation of each step" },
  { name: "legend", label: "The legend" },
];

export const NUMBERS: Layer = { name: "numbers", label: "Numbers", hidden: true };

export const COORDINATES: Layer = { name: "coordinates", label: "Coordinates", hidden: true };

/** The scene's own, and those that the shell draws for it. */
export function layersOf({ layers = [], numbers }: Scene): Layer[] {
  const added = numbers ? [NUMBERS, COORDINATES] : [COORDINATES];
  return [...layers, ...added.filter((each) => !layers.some(({ name }) => name === each.name))];
}

/** A pane's own `show` starts afresh; otherwise it adds its `hide` to the figure's. */
export function lookOver(whole: Look, own: Look = {}): Look {
  const hide = [...(own.show ? [] : (whole.hide ?? [])), ...(own.hide ?? [])];
  return { show: own.show ?? whole.show, hide, numbers: own.numbers ?? whole.numbers };
}

export function isShown({ show, hide, numbers }: Look, { name, hidden }: Pick<Layer, "name" | "hidden">): boolean {
  if (hide?.includes(name)) return false;
  if ((name === NUMBERS.name && numbers !== undefined) || show?.includes(name) || show?.includes(`+${name}`))
    return true;
  const keepsUsual = !show || (show.length > 0 && show.every((each) => each.startsWith("+")));
  return keepsUsual && !hidden;
}

export const shownLayers = (scene: Scene, look: Look): Layer[] =>
  layersOf(scene).filter((layer) => isShown(look, layer));

export const legendOf = (scene: Scene, look: Look): LegendEntry[] => [
  ...scene.legend,
  ...shownLayers(scene, look).flatMap(({ legend = [] }) => legend),
];
