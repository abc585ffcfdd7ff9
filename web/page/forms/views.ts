import { nothing, type TemplateResult } from "lit";
import { viewGuide } from "../guides.ts";
import type { Workspace } from "../workspace.ts";
import { picker } from "./picker.ts";

export function viewChoice({ shown: { views, view }, host }: Workspace): TemplateResult | typeof nothing {
  const choices = views.map(({ name, label }) => ({ value: name, label, ...viewGuide(name) }));
  return views.length > 1 ? picker("View", choices, view.name, host.showView) : nothing;
}
