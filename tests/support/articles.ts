/** Reading an article on a phone. */
import { PHONE } from "./playground.ts";

/** Waits until the text has caught up with the figures. */
export async function settle(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.locator('html[data-prose="current"]').waitFor();
}

export async function openArticle(browser, name, options = {}) {
  const address = `${browser.server.site}article-${name}.html`;
  const { page } = await browser.visit(address, { ...PHONE, reducedMotion: "reduce", ...options });
  await settle(page);
  return page;
}

/** The paragraphs, captions and listings that a reader sees. */
export async function proseOf(page) {
  const texts = await page.locator(":is(main, .beside) > :is(p, pre), figcaption").allInnerTexts();
  return texts.join(" ").replaceAll("Copy embed code", "").replace(/\s+/g, " ").trim();
}
