/** Chromium on the built site, driven as a user would. It needs no test runner, so the benchmark can use it too. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../../wasm/toolchain/browsers.ts";
import { serveSite } from "./site.ts";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** A page and its first <grid-light>. Playwright's locators see into its shadow root. */
export class Tab {
  /** Uncaught errors, and requests to any host but loopback. */
  faults = [];

  constructor(page) {
    this.page = page;
    this.element = page.locator("grid-light").first();
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => this.faults.push(error.stack ?? String(error)));
    page.on("request", (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) this.faults.push(`asked for ${request.url()}`);
    });
  }

  /** A property of the element: result, step, stepCount, playing, text or link. */
  get(name) {
    return this.element.evaluate((element, key) => element[key], name);
  }

  /** Waits for the run to end. */
  async result() {
    await this.page.waitForFunction(() => document.querySelector("grid-light")?.result);
    return this.get("result");
  }

  /** Does something that changes the puzzle, its options or its view, and returns the new result. */
  async after(action) {
    await this.element.evaluate((element) => {
      window.nextResult = new Promise((resolve, reject) => {
        const settle = () => element.solve().then(resolve, reject);
        element.addEventListener("puzzlechange", settle, { once: true });
        setTimeout(() => reject(new Error(`Nothing changed. ${element.stage.error?.message ?? ""}`)), 30_000);
      });
      window.nextResult.catch(String);
    });
    await action();
    return this.page.evaluate(() => window.nextResult);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** Presses a button, first opening the menu that holds it. */
  async press(name) {
    const all = this.page.getByRole("button", { name, exact: true, includeHidden: true });
    await all.first().waitFor({ state: "attached" });
    if ((await this.button(name).count()) === 0) {
      const menu = await all.first().evaluate((button) => button.closest("[popover]")?.ariaLabel);
      if (menu) await this.button(menu).click();
    }
    await this.button(name).click();
  }

  /** Turns to a view or a kind by its label. Each is a row of buttons, or a list where there is less room. */
  async #turn(name, role, label) {
    const list = this.page.getByRole("combobox", { name, exact: true }).first();
    const button = this.page.getByRole(role, { name, exact: true }).getByRole("button", { name: label, exact: true });
    await list.or(button).first().waitFor();
    return this.after(async () => ((await list.isVisible()) ? list.selectOption({ label }) : button.first().click()));
  }

  view(label) {
    return this.#turn("View", "group", label);
  }

  kind(label) {
    return this.#turn("Kind of puzzle", "navigation", label);
  }

  /** Opens a section of the side column. */
  async section(title) {
    if (title === "Generate" || title === "Text") await this.section("Make your own");
    if (title === "Show a log") await this.section("Bring your own search");
    const section = this.page.locator("summary", { hasText: title }).first().locator("..");
    if (!(await section.evaluate((details) => details.open))) await section.locator("summary").first().click();
    return section;
  }

  /** The field of a solver's option, by its label. */
  async option(label) {
    await this.section("Rules and options");
    return this.page.getByLabel(label, { exact: true });
  }

  /** Opens Share, opens its sections, and waits until its snippets are final. */
  async share(sections = ["Adjust the figure", "Embed in a post", "Download", "Make an exercise"]) {
    await this.press("Share");
    for (const title of sections) await this.page.locator("dialog summary").getByText(title, { exact: true }).click();
    await this.composed();
  }

  async composed() {
    await this.frame();
    await this.page.locator('.sharing[aria-busy="false"]').waitFor();
  }

  /** A finger's stroke through these cells. `during` is called after each move. */
  async swipe(cells, during) {
    const session = await this.page.context().newCDPSession(this.page);
    const points = [];
    for (const cell of cells) points.push(await this.pointOf(cell));
    for (const [index, [x, y]] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
      await this.frame();
      await during?.();
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.frame();
  }

  async seek(step) {
    await this.element.evaluate((element, to) => {
      element.step = to;
    }, step);
    await this.frame();
  }

  frame() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** A cell's centre in the window. A fraction moves off the centre: [2.5, 1] is the edge right of [2, 1]. */
  async pointOf(cell) {
    await this.element.locator(".board").first().scrollIntoViewIfNeeded();
    return this.element.evaluate((element, at) => element.cellCentre(at), cell);
  }

  async click(cell) {
    await this.page.mouse.click(...(await this.pointOf(cell)));
  }

  async tap(cell) {
    await this.page.touchscreen.tap(...(await this.pointOf(cell)));
  }

  async hover(cell) {
    await this.page.mouse.move(...(await this.pointOf(cell)));
  }

  async drag(from, to) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pointOf(to)), { steps: 4 });
    await this.page.mouse.up();
  }

  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  drop(...paths) {
    const files = paths.map((path) => ({ name: basename(path), data: readFileSync(path, "base64") }));
    return this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const { name, data } of dropped) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }

  /** The first board's pixels, to compare with another moment's. */
  async picture() {
    await this.frame();
    const canvas = this.element.locator(".board canvas").first();
    return canvas.evaluate((each) => each.toDataURL());
  }

  /** The line under the board. */
  async caption() {
    await this.frame();
    return (await this.element.locator(".caption").innerText()).trim();
  }
}

export async function launch(args = [], program = undefined) {
  const server = await serveSite();
  const browser = await chromium.launch({
    executablePath: program ?? (await findChromium()),
    args: ["--disable-gpu", ...args],
  });
  const tabs = [];
  /** Any address. `before(page)` runs ahead of the navigation. */
  const visit = async (address, { before, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, ...options });
    const tab = new Tab(await context.newPage());
    tabs.push(tab);
    // The benchmark's TypeScript loader wraps named functions in this, and some of them are sent to the page.
    await tab.page.addInitScript("globalThis.__name = (each) => each");
    await before?.(tab.page);
    await tab.page.goto(address);
    return tab;
  };
  return {
    server,
    visit,
    /** The playground, on a link's fragment or its first example, once that has run. Takes Playwright's context options. */
    async open(fragment = "", options = {}) {
      const tab = await visit(`${server.site}index.html${fragment}`, options);
      await tab.result();
      return tab;
    },
    /** Closes every tab, and returns their faults. */
    async closeTabs() {
      const closed = tabs.splice(0);
      await Promise.all(closed.map(({ page }) => page.context().close()));
      return closed.flatMap(({ faults }) => faults);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
