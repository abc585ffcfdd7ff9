/** What every article must do. tests/api/articles-code.test.ts runs their listings. */
import { readdirSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { openArticle, proseOf, settle } from "../support/articles.ts";
import { KINDS } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const ARTICLES = readdirSync("dist/site").flatMap((file) => /^article-(\w+)\.html$/.exec(file)?.[1] ?? []);

async function expectSoundFigures(page) {
  const figures = page.locator("grid-light");
  await figures.evaluateAll((all) => Promise.all(all.map((each) => each.solve().then(() => each.updateComplete))));
  expect((await page.locator('grid-light [role="alert"]').allTextContents()).join("").trim()).toBe("");
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    // Only the colours differ in the second scheme.
    const options = { resultTypes: ["violations"], ...(colorScheme === "dark" && { runOnly: ["color-contrast"] }) };
    const { violations } = await page.evaluate((each) => window.axe.run(each), options);
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

test("the index has a card for each article, in the order in which they link to each other", async () => {
  const { page } = await browser.visit(`${browser.server.site}article.html`, { reducedMotion: "reduce" });
  await expectSoundFigures(page);
  const statuses = await page.locator("grid-light").evaluateAll((all) => all.map(({ result }) => result.status));
  expect(new Set(statuses)).toEqual(new Set(["solved"]));
  await expectAccessible(page);
  const cards = await page.locator(".cards a").evaluateAll((all) => all.map((link) => [link.href, link.textContent]));
  expect(cards.map(([address]) => /-(\w+)\.html$/.exec(address)[1]).sort()).toEqual(ARTICLES.toSorted());
  const linked = await page.evaluate(
    async (addresses) => {
      const pages = await Promise.all(addresses.map(async (address) => (await fetch(address)).text()));
      const parsed = pages.map((text) => new DOMParser().parseFromString(text, "text/html"));
      return parsed.map((each) => [each.querySelector("h1").textContent, each.querySelector('[rel="next"]').href]);
    },
    cards.map(([address]) => address),
  );
  expect(linked).toEqual(cards.map(([, title], index) => [title, cards[index + 1]?.[0] ?? page.url()]));
  await page
    .locator(".cards li")
    .first()
    .click({ position: { x: 100, y: 60 } });
  await page.waitForURL(cards[0][0]);
});

test("each kind's tab links to its article", async () => {
  for (const { kind, link } of KINDS) {
    const { page } = await browser.open(link());
    expect(await page.locator(`a[href="article-${kind}.html"]`).count()).toBeGreaterThan(0);
  }
});

test.each(ARTICLES)("on a phone, the %s article's text matches its figures, and every button works", async (name) => {
  const page = await openArticle(browser, name, { permissions: ["clipboard-read", "clipboard-write"] });
  await expectSoundFigures(page);
  await settle(page);
  const written = await browser.visit(page.url(), { ...PHONE, javaScriptEnabled: false });
  expect(await proseOf(page)).toBe(await proseOf(written.page));
  expect(await page.locator("[data-value]").count()).toBeGreaterThan(0);
  expect((await page.locator("figcaption").allTextContents()).join()).not.toMatch(/click|mouse/i);
  await expectAccessible(page);

  for (const button of await page.locator("button[data-figure]").all()) {
    const { figure: id, step, play, set } = await button.evaluate(({ dataset }) => ({ ...dataset }));
    const figure = page.locator(`#${id}`);
    await button.tap();
    if (set) expect(await button.getAttribute("aria-pressed")).toBe("true");
    else if (play === undefined) await expect.poll(() => figure.evaluate((each) => each.step)).toBe(Number(step));
    // With reduced motion too, a figure plays when the reader asks.
    else await expect.poll(() => figure.evaluate((each) => each.playing)).toBe(true);
    await figure.evaluate((each) => each.solve().then(() => each.pause()));
    const { y, height } = await figure.boundingBox();
    expect(y + height > 100 && y < 560, `#${id} is in view`).toBe(true);
  }
  await expectSoundFigures(page);

  if (name === "puzzle") return;
  const last = page.locator("figure").last();
  await last.getByRole("button", { name: "Copy embed code" }).tap();
  await last.getByRole("button", { name: "Copied" }).waitFor();
  const copy = await browser.visit(browser.server.add(await page.evaluate(() => navigator.clipboard.readText())));
  const { status, answer } = await last.locator("grid-light").evaluate((each) => each.solve());
  expect(await copy.result()).toMatchObject({ status, answer });
  await expectSoundFigures(copy.page);
});

test("on a desktop, a listing stands beside its figure with only its changed lines marked", async () => {
  const { page } = await browser.visit(`${browser.server.site}article-path.html`);
  const marked = async (id) => (await page.locator(`#code-${id} ins`).allTextContents()).map((line) => line.trim());
  expect(await marked("flood")).toEqual([]);
  expect(await marked("dijkstra")).toHaveLength(7);
  expect(await marked("astar")).toEqual(["frontier.put(next, g + h, h);"]);
  const [code, figure] = await Promise.all(["#code-astar", "#astar-run"].map((id) => page.locator(id).boundingBox()));
  expect(figure.x).toBeGreaterThan(code.x + code.width);
  expect(Math.abs(figure.y - code.y)).toBeLessThan(20);
});
