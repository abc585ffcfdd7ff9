/** Random changes in Share, in its form and in its preview. Every output must then show what the preview does. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { KINDS } from "../support/kinds.ts";
import { useBrowser } from "../support/page.ts";
import { Tab } from "../support/playground.ts";
import { HEAD } from "../support/posts.ts";
import { useScratch } from "../support/scratch.ts";

const [browser, { file }] = [useBrowser(), useScratch()];
const STILL = { reducedMotion: "reduce", viewport: { width: 1280, height: 1100 } };

const pick = (list, number) => list[number % list.length];
/** Does nothing where the figure has no such control. */
const ifThere = async (locator, act) => (await locator.count()) > 0 && act(locator.first());
const choose = (list, number) =>
  ifThere(list, async (one) => one.selectOption({ index: number % (await one.locator("option").count()) }));

/** Each may set what the model expects. */
const CHANGES = {
  scrub: ({ preview }, number) =>
    ifThere(preview.element.getByLabel("Timeline"), async (timeline) =>
      timeline.fill(String(number % (Number(await timeline.getAttribute("max")) + 1))),
    ),
  async view({ preview }, number) {
    await choose(preview.element.getByRole("combobox", { name: "View" }), number);
    const tabs = await preview.element.locator(".tabs button").all();
    if (tabs.length > 0) await pick(tabs, number).click();
  },
  draw: ({ preview, kind }) => preview.click(kind.spot),
  zoom: ({ preview }) => preview.element.locator(".board").first().press("+"),
  explain: ({ preview }) =>
    ifThere(preview.element.getByRole("button", { name: "Explain" }), (button) => button.click()),
  pane: ({ form }) => ifThere(form.getByRole("button", { name: "Add a pane" }), (button) => button.click()),
  layer: async ({ form }, number) =>
    pick(await form.locator(".steps details").first().locator(".ticks input:visible").all(), number).click(),
  step: ({ form }) => ifThere(form.getByLabel("Open at step"), (box) => box.click()),
  async title({ form, model }, number) {
    model.title = `Figure <${number}> & "so on"`;
    await form.getByLabel("Title").fill(model.title);
  },
  async theme({ form, model }, number) {
    model.theme = pick(["light", "dark", "print"], number);
    await form.getByLabel("Colours").selectOption(model.theme);
  },
  controls: ({ form }, number) =>
    form.getByLabel("Controls").selectOption(pick(["minimal", "standard", "standard"], number)),
};

/** All that a reader could tell one figure from another by. */
const seenOf = (element) =>
  element.evaluate(async (each) => {
    await each.solve();
    const svg = await each.toSvg();
    const root = each.shadowRoot.querySelector(".root");
    const has = (selector) => root.querySelector(selector) !== null;
    const words = [".title", ".sentence", ".legend"].map((selector) =>
      root.querySelector(selector)?.textContent.trim(),
    );
    return {
      svg,
      words,
      step: each.step,
      text: each.text,
      theme: /light|dark|print/.exec(root.className)?.[0],
      parts: [".bar", ".code"].map(has),
    };
  });

async function expectOutputsToMatch({ tab, form, preview, model }) {
  const snippet = (name) => form.getByRole("textbox", { name, exact: true }).inputValue();
  const save = async (name, as) => {
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      form.getByRole("button", { name, exact: true }).click(),
    ]);
    return file(as, readFileSync(await download.path()));
  };
  const page = async (body) =>
    (await browser.visit(browser.server.add(`${HEAD}<body style="width:680px;margin:0">${body}`), STILL)).page;
  const seen = await seenOf(preview.element);
  expect({ title: seen.words[0], theme: seen.theme }).toEqual(model);

  const tag = await snippet("Tag");
  const readers = {
    tag: await page(tag),
    short: await page(await snippet("Short tag")),
    iframe: (await page(await snippet("Iframe"))).frameLocator("iframe"),
    offline: (await browser.visit(pathToFileURL(await save("Offline page", "page.html")).href, STILL)).page,
  };
  const link = await snippet("Link");
  for (const [name, reader] of Object.entries(readers)) {
    await expect.poll(() => reader.locator("grid-light").evaluate((each) => Boolean(each.result))).toBe(true);
    const shown = await seenOf(reader.locator("grid-light"));
    // A figure that plays by itself stands at its end for a reader who wants no motion, as the preview does.
    expect(shown, name).toEqual(seen);
  }
  const playground = await browser.open(new URL(link).hash, STILL);
  const { stepCount, ...state } = decodeLink(await preview.get("link"));
  expect(decodeLink(await playground.get("link"))).toMatchObject(state);
  expect(await snippet("Markdown")).toContain(`(${link})`);

  expect(readFileSync(await save("SVG", "figure.svg"), "utf8")).toBe(seen.svg);
  const poster = decodeURIComponent(/src="data:image\/svg\+xml,([^"]*)"/.exec(tag)[1]);
  expect(poster).toBe(seen.svg.trim().replaceAll('"', "'"));
  expect(readFileSync(await save("Puzzle text", "puzzle.txt"), "utf8")).toBe(seen.text);
  const drawn = await preview.element.evaluate(async (each) => (await each.picture(900)).svg(each.step));
  expect(await differenceOf(tab, readFileSync(await save("PNG", "figure.png")), drawn)).toBeLessThan(3);
  const steps = await preview.get("stepCount");
  if (steps > 0) expect(await form.getByLabel("to step").inputValue()).toBe(String(steps));
}

/** The mean difference of a channel, from 0 to 255. Both are drawn at the PNG's size, since a hairline is resampled in many ways. */
async function differenceOf({ page }, png, svg) {
  const { width, height } = decode(png);
  const addresses = [
    `data:image/png;base64,${png.toString("base64")}`,
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
  ];
  return page.evaluate(
    async ([sources, size]) => {
      const pixelsOf = async (src) => {
        const [image, context] = [Object.assign(new Image(), { src }), new OffscreenCanvas(...size).getContext("2d")];
        await image.decode();
        context.drawImage(image, 0, 0, ...size);
        return context.getImageData(0, 0, ...size).data;
      };
      const [a, b] = await Promise.all(sources.map(pixelsOf));
      return a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;
    },
    [addresses, [width, height]],
  );
}

const change = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(999));
const walks = fc.sample(fc.array(change, { minLength: 10, maxLength: 10 }), KINDS.length + 1);

test.each([KINDS[0], ...KINDS].map((kind, index) => ({ kind, walk: walks[index] })))(
  "$kind.kind, walk %#",
  async ({ kind, walk }) => {
    const tab = await browser.open(kind.link(), STILL);
    await tab.share();
    const preview = Object.assign(new Tab(tab.page), { element: tab.page.locator("dialog grid-light") });
    const world = { tab, kind, preview, form: tab.page.locator("dialog"), model: {} };
    for (const [name, number] of walk) {
      await CHANGES[name](world, number);
      await tab.composed();
    }
    await expectOutputsToMatch(world).catch((error) => {
      throw new Error(`After ${walk.join(" ")}`, { cause: error });
    });
  },
);
