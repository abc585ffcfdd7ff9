import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { afterAll, expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { isLocal } from "../../web/share/snippets.ts";
import { gridlight } from "../support/gridlight.ts";
import { KINDS, showSearch } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";
import { HEAD } from "../support/posts.ts";

const browser = useBrowser();
const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
afterAll(() => rmSync(folder, { recursive: true }));

const [path, blizzard, slide] = KINDS;
const HOSTILE = `"'></title></script><img src=x onerror="throw 1"> ](x) {{ 1 }} *a*`;

const snippet = (tab, name) => tab.page.getByRole("textbox", { name, exact: true }).inputValue();

async function save(tab, name) {
  const button = tab.page.getByRole("dialog").getByRole("button", { name }).first();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), button.click()]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

test("the link, the tag, the iframe and the offline page all open at the step, and a title stays text in each", async () => {
  const text = `; ${HOSTILE}\n${path.text}`;
  const tab = await browser.open(gridlight.link(text, { algorithm: "astar" }, { step: 7, title: HOSTILE }));
  expect(await tab.page.locator("#introduction .title").textContent()).toBe(HOSTILE);
  await tab.share();
  expect(await tab.page.getByRole("dialog").innerText()).toMatch(/address is local/);
  await expect.poll(() => tab.page.locator("dialog grid-light").evaluate((each) => each.result && each.step)).toBe(7);

  const link = await snippet(tab, "Link");
  expect(link.startsWith(`${browser.server.site}index.html#g1.`)).toBe(true);
  const offline = await browser.visit(pathToFileURL(await save(tab, "Offline page")).href, { offline: true });
  const tagged = await browser.visit(browser.server.add(await snippet(tab, "Tag")));
  const framed = await browser.visit(browser.server.add(await snippet(tab, "Iframe")));
  for (const frame of [
    (await browser.visit(link)).page,
    offline.page,
    tagged.page,
    framed.page.frameLocator("iframe"),
  ]) {
    await expect.poll(() => frame.locator("grid-light").evaluate((each) => each.result && each.step)).toBe(7);
    expect(await frame.locator(".title").textContent()).toBe(HOSTILE);
    expect(await frame.locator('img[src="x"]').count()).toBe(0);
  }
  expect([await offline.page.title(), await framed.page.locator("iframe").getAttribute("title")]).toEqual([
    HOSTILE,
    HOSTILE,
  ]);
  const [, label, target] = /^\[!\[(.*)\]\(gridlight\.gif\)\]\((.*)\)$/.exec(await snippet(tab, "Markdown"));
  expect([label.replace(/\\./g, "").replace(/&#\d+;/g, ""), target]).toEqual([expect.stringMatching(/^[\w ]+$/), link]);
});

test("the preview and the link follow the title and the challenge switch", async () => {
  const tab = await browser.open(slide.link());
  await tab.share();
  await tab.page.getByLabel("Title").fill("Try this");
  await tab.page.getByLabel("Open as a challenge").check();
  await tab.composed();
  expect(decodeLink(await snippet(tab, "Link"))).toMatchObject({ title: "Try this", challenge: true });
  await tab.page.getByRole("dialog").getByRole("button", { name: "Show the solution" }).waitFor();
});

test("a long link works, with a warning and a file that opens the same", async () => {
  const { text } = gridlight.generate("path", { generator: "noise", width: 200, height: 200, density: 0.2 });
  const tab = await browser.open(gridlight.link(text, { diagonal: "none" }));
  const { answer } = await tab.get("result");
  await tab.share();
  expect(await tab.page.getByRole("dialog").innerText()).toMatch(/This link has [\d,]+ characters/);
  const file = await save(tab, "Download the file");
  const other = await browser.open(slide.link());
  expect((await other.after(() => other.drop(file))).answer).toBe(answer);
});

test.each(KINDS)("$kind exports a PNG, a GIF of a range, its text and its solution", async ({ link, answer }) => {
  const tab = await browser.open(link());
  await showSearch(tab);
  await tab.share();
  const png = decode(readFileSync(await save(tab, "PNG")));
  expect([png.width, new Set(png.data).size > 20]).toEqual([1800, true]);

  await tab.page.getByLabel("from step").fill("1");
  await tab.page.getByLabel("to step").fill("3");
  const gif = readFileSync(await save(tab, "Animated GIF"), "base64");
  const frames = await tab.page.evaluate(async (text) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(atob(text), (c) => c.charCodeAt(0)), type: "image/gif" });
    await decoder.tracks.ready;
    return decoder.tracks.selectedTrack.frameCount;
  }, gif);
  expect(frames).toBeGreaterThanOrEqual(3);

  expect(gridlight.solve(readFileSync(await save(tab, "Puzzle text"))).answer).toBe(answer);
  expect(JSON.parse(readFileSync(await save(tab, "Solution as JSON"), "utf8")).answer).toBeCloseTo(answer);
});

test.each([path, blizzard])(
  "$kind exports a Posthoc trace whose events have known types and earlier parents",
  async ({ link }) => {
    const tab = await browser.open(link());
    await tab.share();
    const file = await save(tab, "Posthoc");
    const { version, events } = JSON.parse(readFileSync(file, "utf8"));
    expect([file.endsWith(".trace.json"), version, events[0].type, events.at(-1).type]).toEqual([
      true,
      "1.4.0",
      "source",
      "end",
    ]);
    const seen = new Set([null]);
    for (const { type, id, pId } of events) {
      expect(["source", "destination", "generating", "expanding", "updating", "closing", "end"]).toContain(type);
      expect(id >= 1 && seen.has(pId)).toBe(true);
      seen.add(id);
    }
  },
);

test("an address is local only if others could not follow it", () => {
  const local = [
    "http://localhost:4173/",
    "http://127.0.0.1/",
    "http://[::1]/",
    "http://192.168.1.4/",
    "http://desk/",
    "file:///a/",
  ];
  expect([...local, "https://example.org/", "https://10.example.org/"].filter(isLocal)).toEqual(local);
});

test("Share opens on the link and one Copy button", async () => {
  const tab = await browser.open(path.link());
  await tab.share([]);
  expect(
    await tab.page.locator("dialog .link, dialog .steps").locator("button, input, select").allInnerTexts(),
  ).toEqual(["Copy"]);
});

test("an iframe that was made with a mouse is usable by touch in every view", async () => {
  const author = await browser.open(blizzard.link());
  await author.share();
  const { page } = await browser.visit(browser.server.add(HEAD + (await snippet(author, "Iframe"))), PHONE);
  const figure = page.frameLocator("iframe").locator("grid-light");
  const views = figure.getByRole("combobox", { name: "View" });
  await views.waitFor();
  const overflow = () => figure.locator(".root").evaluate((root) => root.scrollHeight - root.clientHeight);
  expect(await overflow()).toBe(0);
  for (const label of await views.locator("option").allInnerTexts()) {
    await views.selectOption({ label });
    await figure.evaluate((each) => each.solve().then(() => each.updateComplete));
    const frame = await page.locator("iframe").boundingBox();
    for (const control of await figure.locator(".bar select, .controls button:visible").all()) {
      const { y, height } = await control.boundingBox();
      expect(y + height, label).toBeLessThanOrEqual(frame.y + frame.height);
    }
    if (label === "Play") continue;
    await figure.getByRole("button", { name: "Step back" }).tap();
    expect(await figure.evaluate((each) => each.playing), label).toBe(false);
  }
});

test("a shared quiz keeps its score through a change of colours, tells it at the end, and gives nothing away", async () => {
  const author = await browser.open(path.link());
  await author.share();
  await author.page.getByLabel("Exercise").selectOption("quiz");
  await author.composed();
  await author.page.locator("dialog grid-light").getByText("will expand next").waitFor();
  for (const name of ["Animated GIF", "Solution as JSON", "Posthoc trace"])
    expect(await author.button(name).isDisabled(), name).toBe(true);
  expect(await snippet(author, "Tag")).toMatch(/slot="poster".*padding/);
  const tab = await browser.open(new URL(await snippet(author, "Link")).hash);
  await tab.click([0, 0]);
  await tab.element.evaluate((each) => each.setAttribute("theme", "dark"));
  expect(await tab.caption()).toMatch(/1 of 1 right.*End the quiz/s);
  await tab.press("End the quiz");
  expect(await tab.caption()).toBe("The quiz has ended. 1 of 1 right on the first try.");
});

test("a flow field's GIF shows its crowd walking", async () => {
  const tab = await browser.open(path.link({ view: "flow" }));
  await tab.share(["Download"]);
  const frames = readFileSync(await save(tab, "Animated GIF"), "latin1").split("\x21\xf9\x04");
  expect(new Set(frames).size).toBeGreaterThan(30);
});
