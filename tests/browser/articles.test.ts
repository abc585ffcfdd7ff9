import { expect, test } from "vitest";
import { KINDS } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();

async function expectSoundFigures({ page }) {
  const figures = page.locator("grid-light");
  await figures.evaluateAll((all) => Promise.all(all.map((each) => each.solve().then(() => each.updateComplete))));
  expect(await page.locator('grid-light [role="alert"]:visible').allInnerTexts()).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
  return figures.count();
}

test("the index has a figure of each kind, and leads to its article, as the kind's tab does", async () => {
  const index = await browser.visit(`${browser.server.site}article.html`);
  expect(await expectSoundFigures(index)).toBe(5);
  for (const { kind, link } of KINDS) {
    for (const { page } of [index, await browser.open(link())])
      expect(await page.locator(`a[href="article-${kind}.html"]`).count()).toBe(1);
  }
});

test.each(KINDS)(
  "the $kind article's figures run on a phone, its buttons bring theirs into view, and one is copied",
  async ({ kind }) => {
    const tab = await browser.visit(`${browser.server.site}article-${kind}.html`, {
      ...PHONE,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const { page } = tab;
    expect(await expectSoundFigures(tab)).toBeGreaterThanOrEqual(8);
    for (const button of await page.locator("button[data-figure]").all()) {
      await button.click();
      const { y, height } = await page.locator(`#${await button.getAttribute("data-figure")}`).boundingBox();
      expect(y + height > 100 && y < 560).toBe(true);
    }
    await expectSoundFigures(tab);
    const last = page.locator("figure").last();
    await last.getByRole("button", { name: "Copy as a tag" }).click();
    await last.getByRole("button", { name: "Copied" }).waitFor();
    const copy = await browser.visit(browser.server.add(await page.evaluate(() => navigator.clipboard.readText())));
    expect((await copy.result()).answer).toBe(await last.locator("grid-light").evaluate(({ result }) => result.answer));
    await expectSoundFigures(copy);
  },
);
