/** The built script on the pages that real sites put it in. */
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { gridlight } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { useBrowser } from "../support/page.ts";
import { serveSite } from "../support/site.ts";

const browser = useBrowser();
const elsewhere = await serveSite();
const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
afterAll(() => {
  elsewhere.close();
  rmSync(folder, { recursive: true });
});

const [{ link, answer }] = KINDS;
const post = (script = `${browser.server.dist}gridlight.js`) =>
  `<!doctype html><script src="${script}"></script><grid-light puzzle="${link()}"></grid-light>`;
const policy = (rules) => ({ "content-security-policy": `default-src 'self'; ${rules}` });
const WASM = "script-src 'self' 'wasm-unsafe-eval'";

async function expectWorking(frame) {
  const element = frame.locator("grid-light");
  await expect.poll(() => element.evaluate((each) => each.result?.answer)).toBe(answer);
  await expect.poll(() => element.locator(".board canvas").evaluate((canvas) => canvas.width)).toBeGreaterThan(200);
  expect(await element.locator(".root").evaluate((root) => getComputedStyle(root).display)).toBe("flex");
}

test.each([
  ["gridlight.js", 350],
  ["gridlight-path.js", 198],
  ["gridlight-blizzard.js", 126],
  ["gridlight-slide.js", 127],
  ["gridlight-regions.js", 142],
  ["gridlight-cephalopod.js", 115],
])("%s is at most %i KB, gzipped", (name, kilobytes) => {
  expect(gzipSync(readFileSync(`dist/${name}`)).length).toBeLessThanOrEqual(1000 * kilobytes);
});

test("the script is plain ASCII, so a host's charset cannot change it", () => {
  expect(readFileSync("dist/gridlight.js", "latin1").match(/[^\t\n -~]/g)).toBe(null);
});

test.each([
  ["a script from another origin", () => browser.server.add(post(`${elsewhere.dist}gridlight.js`)), 1],
  ["a policy that allows WebAssembly but no worker", () => browser.server.add(post(), policy(WASM)), 0],
  ["a policy that allows both", () => browser.server.add(post(), policy(`${WASM}; worker-src blob:`)), 1],
])("%s", async (_, address, workers) => {
  const { page } = await browser.visit(address());
  await expectWorking(page);
  expect(page.workers()).toHaveLength(workers);
});

test("a page opened from a file", async () => {
  copyFileSync("dist/gridlight.js", join(folder, "gridlight.js"));
  writeFileSync(join(folder, "post.html"), post("gridlight.js"));
  await expectWorking((await browser.visit(pathToFileURL(join(folder, "post.html")).href)).page);
});

test.each([
  ["an iframe inside a strict parent", "", "embed", policy(`script-src 'none'; frame-src ${elsewhere.origin}`)],
  ["a sandboxed iframe", 'sandbox="allow-scripts"', "embed", {}],
  ["the playground itself in a sandbox, where storage throws", 'sandbox="allow-scripts"', "index", {}],
])("%s", async (_, sandbox, name, headers) => {
  const iframe = `<iframe ${sandbox} width="1000" height="700" src="${elsewhere.site}${name}.html${link()}"></iframe>`;
  const { page } = await browser.visit(browser.server.add(iframe, headers));
  await expectWorking(page.frameLocator("iframe"));
});

test("a policy that forbids WebAssembly gets the reason, and a link that works", async () => {
  const tab = await browser.visit(browser.server.add(post(), policy("script-src 'self'")));
  await expect.poll(() => tab.caption()).toMatch(/Content-Security-Policy forbids WebAssembly/);
  const address = await tab.page.getByRole("link", { name: "Open in Gridlight" }).getAttribute("href");
  expect((await (await browser.visit(address)).result()).answer).toBe(answer);
});

test("an iframe tells its parent what height would suit it, and its query sets attributes but runs nothing", async () => {
  const address = `${elsewhere.site}embed.html?theme=dark&onclick=alert(1)${gridlight.link("S........G")}`;
  const listener = "<script>onmessage = ({ data }) => { window.told = data; };</script>";
  const { page } = await browser.visit(
    browser.server.add(`${listener}<iframe width="700" height="600" src="${address}"></iframe>`),
  );
  await expect.poll(() => page.evaluate(() => window.told?.type)).toBe("gridlight:height");
  expect(await page.evaluate(() => window.told.height)).toBeLessThan(450);
  const names = await page
    .frameLocator("iframe")
    .locator("grid-light")
    .evaluate((each) => each.getAttributeNames());
  expect(names.sort()).toEqual(["ask-first", "puzzle", "style", "theme"]);
});

test("a phone that refuses a large memory gets a smaller one", async () => {
  const refuseLarge = () => {
    const { Memory } = WebAssembly;
    WebAssembly.Memory = new Proxy(Memory, {
      construct(_, [limits]) {
        if (limits.maximum > 4096) throw new RangeError("Out of memory");
        return new Memory(limits);
      },
    });
  };
  const before = (page) => page.addInitScript(refuseLarge);
  await expectWorking((await browser.visit(browser.server.add(post(), policy(WASM)), { before })).page);
});
