/** The views and the tools. */
import { html, nothing, type TemplateResult } from "lit";
import { type Editor, LOOK } from "../../editor/editor.ts";
import type { Shape } from "../../editor/shapes.ts";
import type { Stage } from "../../player/stage.ts";
import { iconOf, MORE_ICON, swatchOf } from "./buttons.ts";
import { menu } from "./menu.ts";

const MOST_TABS = 4;
const LOOK_ICON = "M2 10q8-10 16 0q-8 10-16 0M10 9v2";
const SHAPE_FACES: Record<Shape, [label: string, icon: string]> = {
  brush: ["Brush", "M3 15c3-12 6-10 6-5s4 6 8-5"],
  line: ["Line", "M4 16 16 4"],
  rectangle: ["Rectangle", "M3 5h14v10H3z"],
  fill: ["Fill", "M9 3l6 7-6 6-6-6 6-6M4 10h10M17 14v2"],
};

export function viewChoice(stage: Stage): TemplateResult | typeof nothing {
  const { views, host, view } = stage;
  if (host.challenge) {
    const giveUp = () =>
      stage.change({ challenge: undefined, view: stage.kind.views.find(({ plays }) => !plays)?.name }, "view");
    return html`<div class="group views"><span class="note">Challenge</span><button @click=${giveUp}>Show the solution</button></div>`;
  }
  if (views.length < 2) return nothing;
  // By all the views that the kind has, so that an edit which takes one away does not change the bar.
  if (stage.narrow || stage.kind.views.filter(({ preferred }) => !preferred).length > MOST_TABS) {
    return html`<select class="views" aria-label="View" @change=${({ target }: Event) => host.showView((target as HTMLSelectElement).value)}>
      ${views.map(({ name, label }) => html`<option value=${name} .selected=${name === view.name}>${label}</option>`)}
    </select>`;
  }
  return html`<div class="group views tabs" role="group" aria-label="View">${views.map(
    ({ name, label }) =>
      html`<button aria-pressed=${name === view.name} @click=${() => host.showView(name)}>${label}</button>`,
  )}</div>`;
}

/**
 * The first few tools, and the rest in a menu, with the lines, rectangles and fills of the full editor. Pressing the tool
 * in hand puts it down, so that a finger can scroll again.
 */
export function toolButtons(
  stage: Stage,
  editor: Editor,
  withShapes: boolean,
  onPick: () => void,
): TemplateResult | typeof nothing {
  if (!editor.enabled) return nothing;
  const { tools, tool: inHand } = editor;
  const pick = (change: Partial<Pick<Editor, "chosen" | "shape">>) => () => {
    onPick();
    Object.assign(editor, change);
    stage.refresh();
  };
  const button = (tool: (typeof tools)[number]) => {
    const chosen = tool === inHand && editor.touch ? undefined : tool.name;
    return html`<button aria-pressed=${tool === inHand} @click=${pick({ chosen })}>${swatchOf(tool)}<span>${tool.label}</span></button>`;
  };
  const shape = (name: Shape) => {
    const [label, icon] = SHAPE_FACES[name];
    return html`<button aria-pressed=${editor.shape === name} @click=${pick({ shape: name })}>${iconOf(icon)}${label}</button>`;
  };
  const onBar = tools.slice(0, stage.narrow ? 2 : (stage.kind.toolsOnBar ?? 3));
  const rest = tools.slice(onBar.length);
  // A tool from the menu takes the last place on the bar, so that what is in hand always shows.
  if (inHand && rest.includes(inHand)) rest.splice(rest.indexOf(inHand), 1, ...onBar.splice(-1, 1, inHand));
  const more = html`<div class="choices closes">${rest.map(button)}
      <button aria-pressed=${!inHand} title="Drag to pan; click a cell to jump to the step that reached it" @click=${pick({ chosen: LOOK })}>${iconOf(LOOK_ICON)}Look</button>
    </div>
    ${withShapes ? html`<p class="note">Paint by</p><div class="choices closes" role="group" aria-label="Shape">${(Object.keys(SHAPE_FACES) as Shape[]).map(shape)}</div>` : nothing}`;
  const face = iconOf(editor.shape === "brush" ? MORE_ICON : SHAPE_FACES[editor.shape][1]);
  return html`<div class="group tools" role="group" aria-label="Tool">${onBar.map(button)}${menu("tools", "More tools", face, more)}</div>`;
}
