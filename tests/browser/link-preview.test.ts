/** What a link looks like in a tab, and in a chat. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { COLOURS } from "../../web/canvas/colours.ts";
import { gridlight } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const expectTitle = (tab, title) => expect.poll(() => tab.page.title()).toBe(`${title} · Gridlight`);
const tagIn = (markup, name) => new RegExp(`property="og:${name}" content="(.*?)"`).exec(markup)?.[1];

test("the title names the puzzle through an edit, Undo, another puzzle, Back and a reload", async () => {
  const tab = await browser.open(gridlight.link("S...G\n.....", { diagonal: "none" }));
  await expectTitle(tab, "Path 5 × 2, cost 4");
  await tab.after(() => tab.click([2, 0]));
  await expectTitle(tab, "Path 5 × 2, cost 6");
  await tab.after(() => tab.press("Undo"));
  await expectTitle(tab, "Path 5 × 2, cost 4");
  await tab.after(() => tab.paste(gridlight.link("S.G", {}, { title: "A corridor" })));
  await expectTitle(tab, "A corridor");
  await tab.page.goBack();
  await expectTitle(tab, "Path 5 × 2, cost 4");
  await tab.page.reload();
  await expectTitle(tab, "Path 5 × 2, cost 4");
  await tab.page.goForward();
  await expectTitle(tab, "A corridor");
  await tab.page.reload();
  await expectTitle(tab, "A corridor");
});

test("a title stays text, and that of a challenge or an exercise gives no answer", async () => {
  const title = '</title><img src=x onerror="throw 1"> &amp;';
  await expectTitle(await browser.open(KINDS[0].link({ title })), title);
  await expectTitle(await browser.open(KINDS[2].link({ challenge: true })), "Slide 5 × 4");
  await expectTitle(await browser.open(KINDS[0].link({ exam: true })), "Path 9 × 5");
});

test("the playground leads to the manual", async () => {
  const tab = await browser.open();
  await tab.press("Menu");
  await tab.page.getByRole("link", { name: "The manual" }).click();
  await tab.page.getByRole("searchbox", { name: "Search the manual" }).waitFor();
});

test("every page has a title, a description and the picture, and no address that would replace a link's own", () => {
  const pages = readdirSync("dist/site", { recursive: true }).filter((name) => name.endsWith(".html"));
  expect(pages).toEqual(expect.arrayContaining(["index.html", "article-path.html", "manual/index.html"]));
  for (const page of pages) {
    const markup = readFileSync(join("dist/site", page), "utf8");
    expect(tagIn(markup, "title"), page).toMatch(/Gridlight/);
    expect(tagIn(markup, "description"), page).toMatch(/^[^<>]{20,}$/);
    const site = process.env.GRIDLIGHT_SITE_URL ?? "https://example.org/a/";
    expect(new URL(tagIn(markup, "image"), site + page).href, page).toBe(`${site}preview.png`);
    expect(tagIn(markup, "url"), page).toBeUndefined();
  }
});

test("the picture shows a search, in the page's colours", () => {
  const { width, height, data, channels } = decode(readFileSync("dist/site/preview.png"));
  expect([width, height]).toEqual([1200, 630]);
  const colours = new Set(
    Buffer.from(data)
      .toString("hex")
      .match(new RegExp(`.{${2 * channels}}`, "g")),
  );
  for (const name of ["floor", "wall", "visited", "frontier", "solution", "start"])
    expect(colours.has(COLOURS[name][0].slice(1)), name).toBe(true);
});

function tagged(address) {
  const site = mkdtempSync(join(tmpdir(), "gridlight-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  cpSync("web/site/index.html", join(site, "deep/index.html"));
  const options = { env: { ...process.env, GRIDLIGHT_SITE_URL: address }, encoding: "utf8" };
  const { status, stderr } = spawnSync("node_modules/.bin/tsx", ["web/preview/main.ts", site], options);
  return { status, stderr, picture: tagIn(readFileSync(join(site, "deep/index.html"), "utf8"), "image") };
}

test.each(["https://example.org/play", "https://example.org/play/"])(
  "GRIDLIGHT_SITE_URL=%s makes the picture's address absolute",
  (address) => {
    expect(tagged(address)).toMatchObject({ status: 0, picture: "https://example.org/play/preview.png" });
  },
);

test("a GRIDLIGHT_SITE_URL that is no address is refused", () => {
  expect(tagged("example.org")).toMatchObject({ status: 1, stderr: expect.stringContaining("expected an address") });
});
