/** What users paste elsewhere. A title is text in every one of them: it travels inside the link, or is escaped. */
import type { Figure } from "./figure.ts";
import { paddingOf } from "./reserve.ts";
import { type Extras, escapeHtml, POST_WIDTH, tagOf, USUAL_HEIGHT } from "./tag.ts";

/** A longer recording stays out of a frame's address, and the frame then loads the solver. */
export const LONGEST_FRAMED_RECORDING = 100_000;

/** Braces are written as entities, since Jekyll and Hugo would act on them before Markdown does. */
const escapeMarkdown = (text: string) =>
  text.replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, (c) => ("<>&{}".includes(c) ? escapeHtml(c) : `\\${c}`));

/** A frame cannot fit its content, so a box around it has the figure's height. `site` ends in a slash. */
export function iframeOf(site: string, title: string, figure: Figure, { heights, recording = "" }: Extras): string {
  const { puzzle, playground, ...attributes } = figure.attributes;
  const query = Object.entries(attributes)
    .map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name))
    .join("&");
  const recorded = recording && recording.length <= LONGEST_FRAMED_RECORDING ? `&${recording}` : "";
  const address = `${site}embed.html${query && `?${query}`}${puzzle}${recorded}`;
  const height = heights?.find(([width]) => width >= POST_WIDTH)?.[1] ?? USUAL_HEIGHT;
  const style = `${heights ? "position:absolute;inset:0;height:100%;" : ""}width:100%;border:0;border-radius:10px`;
  const frame = `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" loading="lazy" width="${POST_WIDTH}" height="${height}" style="${style}"></iframe>`;
  return heights ? `<div><div style="position:relative;padding-top:${paddingOf(heights)}">${frame}</div></div>` : frame;
}

export function markdownOf(link: string, title: string, picture: string): string {
  const address = link.replace(/[()]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  return `[![${escapeMarkdown(title)}](${picture})](${address})`;
}

/** `script` is the text of a self-contained script. */
export function pageOf(title: string, figure: Figure, recording: string | undefined, script: string): string {
  const inlined = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<meta name="color-scheme" content="light dark">
<body style="max-width:${POST_WIDTH}px;margin:1em auto">
${tagOf(figure, { recording })}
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
