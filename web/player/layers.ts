/** Which layers a picture has, and which of them show. */
import type { Look } from "../../wasm/api/link/format.ts";
import type { Layer, LegendEntry, Scene } from "../contract/scene.ts";

/** The words round the board. Unless they are named, `controls` says which of them show. */
export const WORD_LAYERS: Layer[] = [
  { name: "figures", label: "The result" },
  { name: "sentence", label: "The sentence on each step" },
  { name: "legend", label: "The legend" },
];

const NUMBERS: Layer = { name: "numbers", label: "Numbers", hidden: true };

export function layersOf({ layers = [], numbers }: Scene): Layer[] {
  return numbers && !layers.some(({ name }) => name === NUMBERS.name) ? [...layers, NUMBERS] : layers;
}

/** A pane's own `show` starts afresh; otherwise it adds its `hide` to the figure's. */
export function lookOver(whole: Look, own: Look = {}): Look {
  const hide = [...(own.show ? [] : (whole.hide ?? [])), ...(own.hide ?? [])];
  return { show: own.show ?? whole.show, hide, numbers: own.numbers ?? whole.numbers };
}

export function isShown({ show, hide, numbers }: Look, { name, hidden }: Pick<Layer, "name" | "hidden">): boolean {
  if (hide?.includes(name)) return false;
  return (name === NUMBERS.name && numbers !== undefined) || (show ? show.includes(name) : !hidden);
}

export const shownLayers = (scene: Scene, look: Look): Layer[] =>
  layersOf(scene).filter((layer) => isShown(look, layer));

export const legendOf = (scene: Scene, look: Look): LegendEntry[] => [
  ...scene.legend,
  ...shownLayers(scene, look).flatMap(({ legend = [] }) => legend),
];

/** The look with one of `all` turned on or off, written as briefly as it can be. */
export function withLayer(look: Look, all: Layer[], name: string, on: boolean): Look {
  const wanted = (layer: Layer) => (layer.name === name ? on : isShown(look, layer));
  const numbers = name === NUMBERS.name ? (on ? (look.numbers ?? "cost") : undefined) : look.numbers;
  const unusual = all.filter((layer) => wanted(layer) !== isShown({ numbers }, layer));
  const namesOf = (layers: Layer[]) => layers.map((layer) => layer.name);
  if (unusual.some(wanted)) return { numbers, show: namesOf(all.filter(wanted)), hide: undefined };
  return { numbers, show: undefined, hide: unusual.length > 0 ? namesOf(unusual) : undefined };
}
