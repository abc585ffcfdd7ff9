/** Every kind's studio, in the order of their tabs. Importing this adds their views and tools to the element. */
import type { KindStudio } from "./kind.ts";
import { kindView } from "./views.ts";

export const studios = Object.values(
  import.meta.glob<KindStudio>("./*/studio.ts", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);

for (const { name, views = [], tools = [] } of studios) {
  kindView(name).views.push(...views);
  kindView(name).tools.push(...tools);
}

export const studioOf = (name: string): KindStudio => studios.find((each) => each.name === name) ?? studios[0];
