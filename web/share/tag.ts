/** A figure as a tag, written so that Markdown engines, template languages and minifiers leave it whole. */
import type { Size } from "../canvas/cells.ts";
import type { Attributes, Figure } from "./figure.ts";
import { type Profile, paddingOf } from "./reserve.ts";

/** What is known of a figure once it has run. */
export interface Extras {
  recording?: string;
  poster?: Size & { svg: string };
  /** The poster's, for those who cannot see it. */
  description?: string;
  /** If it fits its content. */
  heights?: Profile;
}

export const POST_WIDTH = 680;
export const USUAL_HEIGHT = 520;

export const escapeHtml = (text: string): string => text.replace(/[&<>"'`\n\r{}]/g, (c) => `&#${c.charCodeAt(0)};`);

function written(attributes: Attributes): string {
  const each = ([name, value]: [string, string]) => {
    // Minifiers drop the value of `controls`.
    const spelling = name === "controls" ? "data-controls" : name;
    return value || name === "show" ? ` ${spelling}="${escapeHtml(value)}"` : ` ${spelling}`;
  };
  return Object.entries(attributes).map(each).join("");
}

/** With as much room under it as the live figure will need, so that the text below stays where it is. */
function posterOf({ poster, heights, description = "" }: Extras): string | undefined {
  if (!poster) return heights && `<span slot="poster" style="display:block;padding-top:${paddingOf(heights)}"></span>`;
  const { width, height, svg } = poster;
  const data = svg
    .trim()
    .replaceAll('"', "'")
    .replace(/[^ !$'-;=?-Z_a-z]/gu, encodeURIComponent);
  const spare = heights?.map(([room, whole]): Profile[number] => [
    room,
    whole - (height * Math.min(room, width)) / width,
  ]);
  const size = spare
    ? `max-width:${width}px;height:auto;padding:0 0 ${paddingOf(spare)}`
    : `height:${USUAL_HEIGHT}px;object-fit:contain`;
  const style = `display:block;box-sizing:content-box;margin:0 auto;width:100%;${size}`;
  return `<img slot="poster" alt="${escapeHtml(description)}" width="${width}" height="${height}" style="${style}" src="data:image/svg+xml,${data}">`;
}

/** The opening tag has a line to itself, and no line is blank: Markdown then takes the whole for HTML. */
export function tagOf({ attributes, text, log, panes = [] }: Figure, extras: Extras = {}): string {
  const [poster, { recording }] = [posterOf(extras), extras];
  const room = "fit" in attributes ? "display:block" : `display:block;height:${USUAL_HEIGHT}px`;
  const style = [room, attributes.style ?? []].flat().join(";");
  const script = (type: string, content?: string) =>
    content && `<script type="${type}">\n${content.replace(/\n$/, "")}\n</script>`;
  const lines = [
    `<grid-light${written({ ...attributes, ...(poster && { style }), ...(recording && { recording }) })}>`,
    script("text/plain", text),
    script("text/x-log", log),
    ...panes.map((pane) => `<grid-light-pane${written(pane)}></grid-light-pane>`),
    poster,
    "</grid-light>",
  ];
  return lines.filter(Boolean).join("\n");
}

export const scriptTagOf = (address: string): string => `<script defer src="${escapeHtml(address)}"></script>`;
