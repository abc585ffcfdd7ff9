/** The views and the tools. */
import { html, nothing, type TemplateResult } from "lit";
import { Ellipsis, Search } from "lucide";
import { type Editor, LOOK } from "../../editor/editor.ts";
import type { Stage } from "../../player/stage.ts";
import { iconOf, swatchOf } from "./buttons.ts";
import { menu } from "./menu.ts";
import { detailsPart } from "./settings.ts";

const MOST_TABS = 4;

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
 * The first few tools, and the rest in a menu, with the lines, rectangles and fills of the full editor. Pressing the selected
 * tool deselects it, so that a finger can scroll again.
 */
export function toolButtons(
  stage: Stage,
  editor: Editor,
  withShapes: boolean,
  onPick: () => void,
): TemplateResult | typeof nothing {
  if (!editor.enabled) return nothing;
  const { tools, tool: selected } = editor;
  const pick = (change: Partial<Pick<Editor, "chosen" | "shape">>) => () => {
    onPick();
    Object.assign(editor, change);
    stage.refresh();
  };
  const button = (tool: (typeof tools)[number]) => {
    const chosen = tool === selected && editor.touch ? undefined : tool.name;
    return html`<button aria-pressed=${tool === selected} @click=${pick({ chosen })}>${swatchOf(tool)}<span>${tool.label}</span></button>`;
  };
  const shapes = withShapes ? detailsPart.now : undefined;
  const onBar = tools.slice(0, stage.narrow ? 2 : (stage.kind.toolsOnBar ?? 3));
  const rest = tools.slice(onBar.length);
  // A tool from the menu takes the last place on the bar, so that the selected tool always shows.
  if (selected && rest.includes(selected)) rest.splice(rest.indexOf(selected), 1, ...onBar.splice(-1, 1, selected));
  const more = html`<div class="choices closes">${rest.map(button)}
      <button aria-pressed=${!selected} title="Drag to pan; click a cell to jump to the step that reached it" @click=${pick({ chosen: LOOK })}>${iconOf(Search)}Inspect</button>
    </div>
    ${shapes?.shapeButtons(editor.shape, (shape) => pick({ shape })())}`;
  const face = iconOf(shapes && editor.shape !== "brush" ? shapes.SHAPES[editor.shape][1] : Ellipsis);
  return html`<div class="group tools" role="group" aria-label="Tool">${onBar.map(button)}${menu("tools", "More tools", face, more)}</div>`;
}
