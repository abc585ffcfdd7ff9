import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gridlight } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { serveSite } from "../support/site.ts";

const executablePath = process.env.GRIDLIGHT_FIREFOX;

describe.skipIf(!executablePath)("in Firefox", () => {
  let browser;
  let server;
  let page;
  const faults = [];
  beforeAll(async () => {
    server = await serveSite();
    browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
    page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => faults.push(String(error)));
    await page.setViewport({ width: 1280, height: 760 });
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  const open = async (address) => {
    await page.goto("about:blank");
    await page.goto(address);
    await page.waitForFunction(() => document.querySelector("grid-light")?.result);
  };
  const read = (name) => page.$eval("grid-light", (element, key) => element[key], name);

  test("the site animates, a link opens, and a click paints", async () => {
    await open(`${server.site}index.html`);
    await page.waitForFunction(() => document.querySelector("grid-light").step > 3);
    await open(`${server.site}index.html${gridlight.link("S...G")}`);
    await page.mouse.click(...(await page.$eval("grid-light", (element) => element.cellCentre([2, 0]))));
    await page.waitForFunction(() => document.querySelector("grid-light").result?.status === "unsolvable");
    expect([await read("text"), faults]).toEqual(["S.#.G\n", []]);
  });

  test.each(KINDS)(
    "a $kind link opens in an embed, and every algorithm gives the trace that Node gives",
    async ({ kind, link, text, answer }) => {
      await open(
        server.add(
          `<!doctype html><script src="${server.dist}gridlight.js"></script><grid-light puzzle="${link()}"></grid-light>`,
        ),
      );
      expect((await read("result")).answer).toBe(answer);
      const traceOf = async ({ stage }, options) => [...(await stage.host.trace("solve", options)).trace.words.events];
      for (const { name: algorithm } of gridlight.catalogue.kinds.find(({ name }) => name === kind).algorithms) {
        expect(await page.$eval("grid-light", traceOf, { algorithm }), algorithm).toEqual([
          ...gridlight.trace(text, { algorithm }).trace.words.events,
        ]);
      }
      expect(faults).toEqual([]);
    },
  );
});
