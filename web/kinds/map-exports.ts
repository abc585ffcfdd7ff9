/** The files that a map of either kind can be saved as, for other programs. */
import type { Export } from "../contract/studio.ts";
import { finished } from "../scene/replies.ts";

const mapExport = (label: string, fileName: string, format: string): Export<unknown, "path" | "regions"> => ({
  label,
  fileName,
  make: async ({ host }) => finished(await host.ask("exportMap", { kind: "regions", format })).text,
});

export const MAP_EXPORTS = [
  mapExport("Moving AI map", "grid.map", "map"),
  mapExport("Array literal", "grid.txt", "array"),
];
