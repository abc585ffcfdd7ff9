/** The playground draws its board before the solver and the controls have loaded. */
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { gridlight } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();

/** Opens the page with every module but the first held back, until `release` is called. */
async function openSlowly(fragment, options = {}) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  let asked = 0;
  const before = (page) =>
    page.route("**/assets/*.js", async (route) => {
      if (asked++ > 0) await released;
      await route.continue();
    });
  return { tab: await browser.visit(`${browser.server.site}index.html${fragment}`, { ...options, before }), release };
}

const boardsOf = async (tab) => {
  await tab.frame();
  return tab.element.evaluate((element) => ({
    text: element.text,
    view: element.stage.view.name,
    boxes: [...element.shadowRoot.querySelectorAll(".board")].map((board) => board.getBoundingClientRect().toJSON()),
  }));
};

const OPENINGS = [
  ["no link", ""],
  ...KINDS.map(({ kind, link }) => [kind, link()]),
  ["a comparison", KINDS[0].link({ compare: [{ algorithm: "bfs" }] })],
  ["a title", KINDS[1].link({ title: "The valley that I could not cross" })],
  ["a challenge", KINDS[2].link({ challenge: true })],
];

test.each(
  OPENINGS.flatMap(([name, fragment]) => [
    [name, "a desktop", fragment, {}],
    [name, "a phone", fragment, PHONE],
  ]),
)("with %s, on %s, the board is drawn at once and stays where it is", async (_, __, fragment, options) => {
  const { tab, release } = await openSlowly(fragment, options);
  const colours = (canvas) =>
    canvas.width &&
    new Set(new Int32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  await expect.poll(() => tab.element.locator(".board canvas").first().evaluate(colours)).toBeGreaterThan(3);
  const first = await boardsOf(tab);
  expect(await tab.get("result")).toBe(null);
  release();
  await tab.result();
  expect(await boardsOf(tab)).toEqual(first);
});

test("a link that cannot be read draws nothing of its own, and is then refused", async () => {
  const { tab, release } = await openSlowly(`${KINDS[0].link().slice(0, -3)}000`);
  await tab.frame();
  expect(await tab.element.locator(".board").count()).toBe(0);
  release();
  await tab.result();
  expect(await tab.caption()).toMatch(/link/);
});

test("a part of the page that cannot be fetched is said to be missing", async () => {
  let asked = 0;
  const before = (page) => page.route("**/assets/*.js", (route) => (asked++ > 0 ? route.abort() : route.continue()));
  const tab = await browser.visit(`${browser.server.site}index.html${KINDS[0].link()}`, { before });
  await tab.page.getByText("could not be loaded").waitFor();
});

test("the playground opens from a file, where modules do not run", async () => {
  const tab = await browser.visit(pathToFileURL("dist/site/index.html").href + gridlight.link("S..G"));
  expect((await tab.result()).answer).toBe(3);
});
