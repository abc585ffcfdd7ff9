/**
 * Gives every page of the built site its Open Graph tags, and writes their picture. The build runs it last.
 * There is no `og:url`: a program that took it for the page's address would drop the puzzle in the fragment.
 */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { PICTURE, pictureOf } from "./picture.ts";

const [site] = process.argv.slice(2);
const PICTURE_FILE = "preview.png";

/** Most chat programs take only an absolute address. */
function pictureAddress(page: string): string {
  const base = process.env.GRIDLIGHT_SITE_URL;
  if (!base) return posix.relative(posix.dirname(page), PICTURE_FILE);
  if (!/^https?:\/\//.test(base) || !URL.canParse(base)) {
    console.error(`GRIDLIGHT_SITE_URL is "${base}", expected an address such as https://example.org/gridlight/`);
    process.exit(1);
  }
  return new URL(PICTURE_FILE, base.replace(/\/?$/, "/")).href.replaceAll("&", "&amp;");
}

/** A page's title and description are HTML already. One with no description has its leading paragraph, or none. */
function tagsOf(page: string, markup: string): string {
  const lead = /<p class="lead">(.*?)<\/p>/s.exec(markup)?.[1].replace(/<.*?>/gs, "");
  const properties = {
    "og:type": "website",
    "og:site_name": "Gridlight",
    "og:title": /<title>(.*?)<\/title>/s.exec(markup)?.[1],
    "og:description": /<meta name="description" content="(.*?)"/s.exec(markup)?.[1] ?? lead,
    "og:image": pictureAddress(page),
    "og:image:width": String(PICTURE.width),
    "og:image:height": String(PICTURE.height),
    "og:image:alt": "A* on a map of walled rooms: the cells that it expanded, and the path that it found",
  };
  const tags = Object.entries(properties).flatMap(([name, text]) =>
    text ? `<meta property="${name}" content="${text.trim().replace(/\s+/g, " ").replaceAll('"', "&quot;")}" />` : [],
  );
  return [...tags, '<meta name="twitter:card" content="summary_large_image" />'].join("\n    ");
}

for (const page of readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"))) {
  const markup = readFileSync(join(site, page), "utf8");
  // The build writes again only the pages that have changed.
  if (markup.includes('<meta property="og:type"')) continue;
  writeFileSync(
    join(site, page),
    markup.replace("</title>", (end) => `${end}\n    ${tagsOf(page, markup)}`),
  );
}
const { load } = await import(pathToFileURL("dist/index.js").href);
writeFileSync(join(site, PICTURE_FILE), pictureOf(await load()));
