/** Above the board: the views and the tools. */
import { html, nothing, type TemplateResult } from "lit";
import { type Editor, LOOK } from "../../editor/editor.ts";
import { SHAPES, type Shape } from "../../editor/shapes.ts";
import type { Stage } from "../../player/stage.ts";
import { iconButton, iconOf, swatchOf } from "./buttons.ts";

const LOOK_ICON = "M2 10q8-10 16 0q-8 10-16 0M10 9v2";
const SHAPE_ICONS: Record<Shape, string> = {
  brush: "M3 15c3-12 6-10 6-5s4 6 8-5",
  line: "M4 16 16 4",
  rectangle: "M3 5h14v10H3z",
  fill: "M9 3l6 7-6 6-6-6 6-6M4 10h10M17 14v2",
};

export function viewTabs(stage: Stage): TemplateResult | typeof nothing {
  const { views, host } = stage;
  if (host.challenge) {
    const giveUp = () => stage.change({ challenge: undefined, view: undefined }, "view");
    return html`<span class="note">Challenge</span><button @click=${giveUp}>Show the solution</button>`;
  }
  if (views.length < 2) return nothing;
  const tab = ({ name, label }: (typeof views)[number]) =>
    html`<button aria-pressed=${name === stage.view.name} @click=${() => host.showView(name)}>${label}</button>`;
  return html`<div class="group tabs" role="group" aria-label="View">${views.map(tab)}</div>`;
}

/** Lines, rectangles and fills belong to the full editor. */
export function toolButtons(stage: Stage, editor: Editor, withShapes: boolean): TemplateResult | typeof nothing {
  if (!editor.enabled) return nothing;
  const pick = (change: Partial<Pick<Editor, "chosen" | "shape">>) => () => {
    Object.assign(editor, change);
    stage.host.refresh();
  };
  const named = stage.kind.tools.length < 5;
  const button = (name: string, label: string, picture: TemplateResult, title = label) =>
    html`<button class=${named ? "" : "icon"} aria-pressed=${name === (editor.tool?.name ?? LOOK)} aria-label=${label}
      title=${title} @click=${pick({ chosen: name })}>${picture}${named ? html`<span class="name">${label}</span>` : nothing}</button>`;
  const shape = (name: Shape) =>
    iconButton(name[0].toUpperCase() + name.slice(1), SHAPE_ICONS[name], pick({ shape: name }), {
      pressed: editor.shape === name,
      disabled: !editor.tool?.paint,
    });
  return html`<div class="group tools end" role="group" aria-label="Tool">
      ${named ? nothing : html`<span class="name note">${editor.tool?.label ?? "Look"}</span>`}
      ${button(LOOK, "Look", iconOf(LOOK_ICON), "Look: drag to pan, click a cell to jump to the step that reached it")}
      ${stage.kind.tools.map((tool) => button(tool.name, tool.label, swatchOf(tool)))}
      ${withShapes ? html`<div class="group shapes" role="group" aria-label="Shape">${SHAPES.map(shape)}</div>` : nothing}
    </div>`;
}
