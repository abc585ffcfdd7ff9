/** A post built by Hugo, with its smart punctuation and its minifier. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KINDS } from "../support/kinds.ts";
import { useBrowser } from "../support/page.ts";
import { expectPlaying, NO_WEBASSEMBLY, ROOM, tagOf } from "../support/posts.ts";
import { useScratch } from "../support/scratch.ts";

const [browser, { folder, file }, hugo] = [useBrowser(), useScratch(), process.env.GRIDLIGHT_HUGO];

test.skipIf(!hugo)("the command's tags and Share's play after hugo --minify, with their controls", async () => {
  const author = await browser.open(KINDS[1].link());
  await author.share();
  await author.page.getByLabel("Controls").selectOption("minimal");
  await author.page.getByLabel("Loop", { exact: true }).check();
  await author.composed();
  const snippet = (name) => author.page.getByRole("textbox", { name, exact: true }).inputValue();
  const made = tagOf(
    ROOM,
    "--script",
    `${browser.server.dist}player.js`,
    "--controls",
    "minimal",
    "--autoplay",
    "--loop",
  );
  const posts = {
    command: [made, NO_WEBASSEMBLY],
    share: [await snippet("Tag"), NO_WEBASSEMBLY],
    short: [await snippet("Short tag")],
  };
  file(
    "hugo.toml",
    'disableKinds = ["home", "section", "taxonomy", "term"]\n[markup.goldmark.renderer]\nunsafe = true\n',
  );
  file("layouts/_default/single.html", "<!doctype html><html><body>{{ .Content }}</body></html>");
  for (const [name, [tag]] of Object.entries(posts))
    file(`content/${name}.md`, `---\ntitle: A post\n---\nWait...\n\n${tag}\n\nAfter.\n`);
  execFileSync(hugo, ["--minify", "--quiet", "--source", folder, "--cacheDir", join(folder, "cache")]);
  for (const [name, [, headers]] of Object.entries(posts)) {
    const html = readFileSync(join(folder, "public", name, "index.html"), "utf8");
    expect(html).toMatch(/Wait(…|&mldr;|&hellip;)/);
    const { element } = await browser.visit(browser.server.add(html, headers));
    await expectPlaying(element);
    expect([await element.locator(".controls").count(), await element.locator(".bar").count()], name).toEqual([1, 0]);
  }
});
