/** Figures that share one puzzle. Each names another in `follows`; the one that names none leads. */
import { InputError } from "../../wasm/api/input-error.ts";

const figures = new Set<Element>();

export const join = (figure: Element): unknown => figures.add(figure);
export const leave = (figure: Element): unknown => figures.delete(figure);

/** Undefined if the chain is broken, or is a cycle. */
function leaderOrNone<Figure extends Element>(figure: Figure): Figure | undefined {
  const seen = new Set<Element>();
  let at: Element | null = figure;
  while (at?.hasAttribute("follows") && !seen.has(at)) {
    seen.add(at);
    at = (at.getRootNode() as Document).getElementById?.(at.getAttribute("follows")?.replace(/^#/, "") ?? "");
  }
  return at && figures.has(at) && !seen.has(at) ? (at as Figure) : undefined;
}

/** The figure itself, if it follows none. */
export function leaderOf<Figure extends Element>(figure: Figure): Figure {
  const leader = figure.hasAttribute("follows") ? leaderOrNone(figure) : figure;
  if (leader) return leader;
  throw InputError.mismatch(
    `follows="${figure.getAttribute("follows")}"`,
    "the id of a <grid-light> that has a puzzle",
  );
}

/** The others that share its puzzle. */
export function companionsOf<Figure extends Element>(figure: Figure): Figure[] {
  const leader = leaderOrNone(figure);
  return leader ? ([...figures] as Figure[]).filter((other) => other !== figure && leaderOrNone(other) === leader) : [];
}
