/** What users paste elsewhere. A title is text in every one of them: it travels inside the link, or is escaped. */

import type { Size } from "../canvas/cells.ts";
import { type Profile, paddingOf } from "./reserve.ts";

export interface Sharing {
  /** The folder that the site is served from, ending in a slash. */
  site: string;
  fragment: string;
  /** For the playground, where it differs: a link holds a program, and a figure its recorded run. */
  playgroundFragment?: string;
  /** The figure shows a log, which takes the full script. */
  judged?: boolean;
  title: string;
  kind: string;
  /** Besides `puzzle`. A switch has an empty value. */
  attributes: [name: string, value: string][];
  /** The rest is known once the figure has run. */
  ready?: boolean;
  /** If it fits its content. */
  heights?: Profile;
  poster?: Size & { svg: string };
}

export const POST_WIDTH = 680;

const HEIGHT = 520;

const escapeHtml = (text: string): string => text.replace(/[&<>"'`\n\r{}]/g, (c) => `&#${c.charCodeAt(0)};`);
/** Braces are written as entities, since Jekyll and Hugo would act on them before Markdown does. */
const escapeMarkdown = (text: string) =>
  text.replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, (c) => ("<>&{}".includes(c) ? escapeHtml(c) : `\\${c}`));

export const linkOf = ({ site, fragment, playgroundFragment = fragment }: Sharing): string =>
  `${site}index.html${playgroundFragment}`;

const fits = ({ attributes }: Sharing) => attributes.some(([name]) => name === "fit");

export const scriptNameOf = ({ kind, judged }: Sharing): string => (judged ? "gridlight.js" : `gridlight-${kind}.js`);

function attributesOf({ fragment, attributes }: Sharing): string {
  const written = attributes.map(([name, value]) =>
    value || name === "show" ? `${name}="${escapeHtml(value)}"` : name,
  );
  return [`puzzle="${fragment}"`, ...written].join(" ");
}

/** With as much room under it as the live figure will need, so that the text below stays where it is. */
function posterOf({ poster, heights, title }: Sharing): string {
  if (!poster) return "";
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
    : `height:${HEIGHT}px;object-fit:contain`;
  const style = `display:block;box-sizing:content-box;margin:0 auto;width:100%;${size}`;
  return `<img slot="poster" alt="${escapeHtml(title)}" width="${width}" height="${height}" style="${style}" src="data:image/svg+xml,${data}">`;
}

export function tagOf(sharing: Sharing): string {
  const style = fits(sharing) ? "display:block" : `display:block;height:${HEIGHT}px`;
  return `<script defer src="${escapeHtml(sharing.site)}${scriptNameOf(sharing)}"></script>
<grid-light ${attributesOf(sharing)} style="${style}">${posterOf(sharing)}</grid-light>`;
}

/** A frame cannot fit its content, so a box round it has the figure's height. */
export function iframeOf({ site, fragment, title, attributes, heights }: Sharing): string {
  const query = attributes.map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name)).join("&");
  const address = `${site}embed.html${query && `?${query}`}${fragment}`;
  const height = heights?.find(([width]) => width >= POST_WIDTH)?.[1] ?? HEIGHT;
  const style = `${heights ? "position:absolute;inset:0;height:100%;" : ""}width:100%;border:0;border-radius:10px`;
  const frame = `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" loading="lazy" width="${POST_WIDTH}" height="${height}" style="${style}"></iframe>`;
  return heights ? `<div><div style="position:relative;padding-top:${paddingOf(heights)}">${frame}</div></div>` : frame;
}

export function markdownOf(sharing: Sharing, picture: string): string {
  const address = linkOf(sharing).replace(/[()]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  return `[![${escapeMarkdown(sharing.title)}](${picture})](${address})`;
}

/** `script` is the text of the kind's script. */
export function pageOf(sharing: Sharing, script: string): string {
  const inlined = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(sharing.title)}</title>
<meta name="color-scheme" content="light dark">
<body style="max-width:${POST_WIDTH}px;margin:1em auto">
<grid-light ${attributesOf(sharing)} playground="${escapeHtml(sharing.site)}index.html"></grid-light>
<script>${inlined}</script>
</body>
</html>
`;
}

/** Whether only this machine, or its own network, could follow the address. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const named = /(^|\.)(localhost|local|internal|lan|test)$|^[^.:]+$/;
  const numbered = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[(::1|f[cde].*)\]$/;
  return protocol === "file:" || named.test(hostname) || numbered.test(hostname);
}
