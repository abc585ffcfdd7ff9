/** The other files that a Tiled map names, for a caller that can find them before the map is read. */
import { parseXml } from "@rgrove/parse-xml";

/** Without its folders and its extension, since a tileset may be saved in either format. */
export const stemOf = (file: string): string => (file.split(/[\\/]/).at(-1) ?? "").replace(/\.\w+$/, "").toLowerCase();

/** Whether a file of this name may stand for the one that a map names. */
export function standsFor(name: string, named: string): boolean {
  const [isTemplate, wantsTemplate] = [name, named].map((file) => /\.t[xj]$/i.test(file));
  const isEither = [name, named].some((file) => /\.(json|xml)$/i.test(file));
  return (
    /\.(ts?[xj]|json|xml)$|^[^.]*$/i.test(name) &&
    stemOf(name) === stemOf(named) &&
    (isTemplate === wantsTemplate || isEither)
  );
}

const REFERENCE =
  /\b(?:source|template)(=|"\s*:\s*)("[^"<]{1,1000}\.(?:ts?[xj]|json|xml)"|'[^'<]{1,1000}\.(?:ts?[xj]|json|xml)')/gi;

/** A name that is not valid XML or JSON is left for the reader of the map to refuse. */
export function filesNamedIn(text: string): string[] {
  const written = /firstgid|template/.test(text)
    ? new Map(Array.from(text.matchAll(REFERENCE), ([, sign, name]) => [name, sign]))
    : [];
  return [...written].flatMap(([name, sign]) => {
    try {
      return sign === "=" ? (parseXml(`<file name=${name}/>`).root?.attributes.name ?? []) : String(JSON.parse(name));
    } catch {
      return [];
    }
  });
}
