/** The manual, served under a sub-path as the rest of the site is. */
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { expect, test } from "vitest";
import { bare, claimsIn } from "../support/doc-claims.ts";
import { gridlight } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const visit = (name, options) => browser.visit(`${browser.server.site}manual/${name}`, options);
const pages = readdirSync("dist/site/manual").filter((name) => name.endsWith(".html"));
const htmlOf = (name) => readFileSync(`dist/site/manual/${name}`, "utf8");

const solveAll = (page) =>
  page
    .locator("grid-light")
    .evaluateAll((all) => Promise.all(all.map((each) => each.solve().finally(() => each.updateComplete))));

async function run(example) {
  await example.getByRole("button", { name: "Run" }).click();
  await example.locator("output:not(:empty)").waitFor();
  await example.getByRole("button", { name: "Run" }).waitFor();
  return example.locator("output").innerText();
}

test("search finds a section by any spelling of a name, and leads to it", async () => {
  const { page } = await visit("");
  const [box, results] = [page.getByRole("searchbox"), page.getByRole("search").getByRole("link")];
  await page.keyboard.press("/");
  await page.keyboard.type("xyzzy");
  await page.getByText("No sections for “xyzzy”").waitFor();
  for (const [query, address] of [
    ["turnCost", "movement.html#options"],
    ["turncost", "movement.html#options"],
    ["--turn-cost", "movement.html#options"],
    ["C++", "cpp.html"],
    ["wordpres", "embedding.html#blog-engines"],
    ["dark mode", "element.html#attributes"],
    ["colors", "element.html#styling"],
    ["baselines", "own-search.html#baselines"],
  ]) {
    await box.fill(query);
    await page.getByText(`for “${query}”`).waitFor();
    expect(await results.evaluateAll((all) => all.map((each) => each.getAttribute("href"))), query).toContain(address);
  }
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL("**/site/manual/own-search.html#baselines");
  const { y } = await page.getByRole("heading", { name: "Baselines" }).boundingBox();
  expect(y).toBeGreaterThan((await page.getByRole("banner").boundingBox()).height);
});

test("a puzzle in the text is a figure, whose link opens it in the playground with the reader's edit", async () => {
  const tab = await visit("index.html");
  const written = /```text path\n(.*?)```/s.exec(readFileSync("docs/README.md", "utf8"))[1];
  expect((await tab.result()).answer).toBe(gridlight.solve(written).answer);
  const { answer } = await tab.after(() => tab.drag([0, 0], [12, 2]));
  expect(answer).toBe(2);
  await tab.page.getByRole("link", { name: "Open in the playground" }).click();
  await tab.page.waitForURL("**/some/where/site/index.html#g1.*");
  expect((await tab.result()).answer).toBe(2);
});

test("a shell line's figure has its flags", async () => {
  const { page } = await visit("movement.html");
  const claims = claimsIn(await page.locator("pre").first().innerText(), "#");
  expect(claims.length).toBeGreaterThan(3);
  const answers = (await solveAll(page)).map(({ answer }) => String(answer));
  expect(answers.slice(0, claims.length)).toEqual(claims);
});

test.each(pages.filter((name) => htmlOf(name).includes("data-program")))(
  "the examples of %s print what their comments say",
  async (name) => {
    const { page } = await visit(name);
    // From the last, since none may depend on the reader having run the one before.
    for (const example of (await page.locator("[data-program]").all()).reverse()) {
      const printed = await run(example);
      expect(await example.locator(".failed").count(), printed).toBe(0);
      const lines = printed.split("\n").map(bare);
      for (const claim of claimsIn(await example.locator("pre").innerText(), "//"))
        expect(lines).toContain(bare(claim));
    }
  },
);

test("an example that goes on from another shows only its own output, afresh at each run", async () => {
  const { page } = await visit("games.html");
  const third = page.locator("[data-program]").nth(2);
  for (const _ of [1, 2]) expect((await run(third)).trim()).toBe("19 unsolvable");
});

test("an example that throws says so, and one that goes on for ever can be stopped", async () => {
  let body = 'throw new RangeError("too far")';
  const before = (page) =>
    page.context().route("**/examples/*", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  const { page } = await visit("api.html", { before });
  const example = page.locator("[data-program]").first();
  expect(await run(example)).toBe("RangeError: too far");
  body = 'console.log("begun"); for (;;);';
  await example.getByRole("button", { name: "Run" }).click();
  await example.locator("output", { hasText: "begun" }).waitFor();
  await example.getByRole("button", { name: "Stop" }).click();
  expect(await example.locator("output").innerText()).toBe("begun\nStopped.");
});

test("opened from a file, it has its figures and its search, and says why it runs no example", async () => {
  const tab = await browser.visit(pathToFileURL("dist/site/manual/blizzard.html").href);
  expect((await solveAll(tab.page))[0].answer).toBe(6);
  expect(await run(tab.page.locator("[data-program]").first())).toMatch(/only from a server/);
  await tab.page.getByRole("searchbox").fill("WordPress");
  await tab.page.keyboard.press("Enter");
  await tab.page.waitForURL("**/manual/embedding.html#blog-engines");
});

test("on a phone every page is in the contents, fits the screen, and has only figures that run", async () => {
  const { page } = await visit("index.html", PHONE);
  await page.getByRole("button", { name: "Contents" }).tap();
  await page.getByRole("navigation").getByRole("link", { name: "Blizzard" }).tap();
  await page.waitForURL("**/blizzard.html");
  await page.getByRole("button", { name: "Contents" }).tap();
  await page.getByRole("navigation").getByRole("link", { name: "Limits", exact: true }).tap();
  await page.getByRole("navigation").waitFor({ state: "hidden" });

  for (const name of pages) {
    await page.goto(`${browser.server.site}manual/${name}`);
    await solveAll(page);
    expect(await page.locator('grid-light [role="alert"]:visible').allInnerTexts(), name).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(PHONE.viewport.width);
    const tables = page.locator(".table");
    expect(await tables.evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth)), name).toBe(
      false,
    );
    expect(await page.locator("nav [aria-current]").count(), name).toBe(name === "index.html" ? 0 : 1);
  }
});

test.each([
  ["blizzard.html", { colorScheme: "light" }],
  ["api.html", { colorScheme: "dark", ...PHONE }],
])("axe finds nothing on %s, with an example run and the search open", async (name, options) => {
  const { page } = await visit(name, { reducedMotion: "reduce", ...options });
  await solveAll(page);
  await run(page.locator("[data-program]").first());
  await page.getByRole("searchbox").fill("limit");
  await page.getByText("for “limit”").waitFor();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});
