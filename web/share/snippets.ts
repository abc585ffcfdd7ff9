/** What users paste elsewhere. A title is text in every one of them: it travels inside the link, or is escaped. */

export interface Sharing {
  /** The folder that the site is served from, ending in a slash. */
  site: string;
  fragment: string;
  title: string;
  /** Attributes with no value, such as autoplay. */
  switches: string[];
}

const HEIGHT = 520;

const escapeHtml = (text: string): string => text.replace(/[&<>"'`\n\r{}]/g, (c) => `&#${c.charCodeAt(0)};`);
/** Braces are written as entities, since Jekyll and Hugo would act on them before Markdown does. */
const escapeMarkdown = (text: string) =>
  text.replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, (c) => ("<>&{}".includes(c) ? escapeHtml(c) : `\\${c}`));

export const linkOf = ({ site, fragment }: Sharing): string => `${site}index.html${fragment}`;

const attributesOf = ({ fragment, switches }: Sharing) => [`puzzle="${fragment}"`, ...switches].join(" ");

export function tagOf(sharing: Sharing): string {
  return `<script defer src="${escapeHtml(sharing.site)}gridlight.js"></script>
<grid-light ${attributesOf(sharing)} style="display:block;height:${HEIGHT}px"></grid-light>`;
}

export function iframeOf({ site, fragment, title, switches }: Sharing): string {
  const address = `${site}embed.html${switches.length ? `?${switches.join("&")}` : ""}${fragment}`;
  const style = "width:100%;aspect-ratio:4/3;min-height:480px;max-height:640px;border:0";
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" loading="lazy" style="${style}"></iframe>`;
}

export function markdownOf(sharing: Sharing, picture: string): string {
  const address = linkOf(sharing).replace(/[()]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  return `[![${escapeMarkdown(sharing.title)}](${picture})](${address})`;
}

/** `script` is the text of gridlight.js. */
export function pageOf(sharing: Sharing, script: string): string {
  const inlined = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(sharing.title)}</title>
<body style="margin:0">
<grid-light ${attributesOf(sharing)} playground="${escapeHtml(sharing.site)}index.html" style="height:100dvh"></grid-light>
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
