/** One set of checks for Firefox and WebKit. The other files drive Chromium. */
import { readdirSync, readFileSync } from "node:fs";
import { Key, Origin } from "selenium-webdriver";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { DIJKSTRAS } from "../support/correct-programs.ts";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { serveSite } from "../support/site.ts";
import { runningThreads } from "../support/threads.ts";
import { OTHER_BROWSERS } from "../support/webdriver.ts";

const FROZEN = readdirSync("tests/links").flatMap((name) => JSON.parse(readFileSync(`tests/links/${name}`, "utf8")));

/** Keeps uncaught errors from one page to the next, and finds elements inside shadow roots. */
const PRELUDE = `<script>
for (const type of ["error", "unhandledrejection"])
  addEventListener(type, ({ message, reason }) => (sessionStorage.faults = (sessionStorage.faults ?? "") + (message ?? reason) + "\\n"));
window.everyOne = (selector, root = document) => [
  ...root.querySelectorAll(selector),
  ...[...root.querySelectorAll("*")].flatMap(({ shadowRoot }) => (shadowRoot ? everyOne(selector, shadowRoot) : [])),
];
</script>`;

for (const { name, found, start } of OTHER_BROWSERS) describe.skipIf(!found)(`in ${name}`, () => checks(start));

function checks(start) {
  const endings = [];
  let driver;
  let server;
  beforeAll(async () => {
    server = await serveSite("dist", PRELUDE);
    endings.push(server.close);
    driver = await start((ending) => endings.push(ending));
    endings.push(() => driver.quit());
    await driver.manage().setTimeouts({ script: 90_000 });
    await driver.manage().window().setRect({ width: 1280, height: 860 });
  });
  afterEach(async () => {
    const faults = await driver.executeScript(
      "const { faults } = sessionStorage; sessionStorage.clear(); return faults",
    );
    expect(faults).toBeNull();
  });
  afterAll(async () => {
    for (const ending of endings.reverse()) await Promise.allSettled([ending()]);
  });

  /** Calls `action` in the page, with its first <grid-light>. */
  const onElement = (action, ...args) =>
    driver.executeScript(`return (${action})(document.querySelector("grid-light"), ...arguments)`, ...args);
  const read = (name) => onElement((element, key) => element[key], name);
  const textOf = (selector) => driver.executeScript("return everyOne(arguments[0])[0]?.innerText ?? ''", selector);
  const until = (observe) => expect.poll(observe, { timeout: 90_000, interval: 150 });

  async function visit(address) {
    await driver.get("about:blank");
    await driver.get(address);
  }

  async function open(address) {
    await visit(address);
    await until(() => onElement((element) => element?.result?.status)).toBeTruthy();
  }

  async function click(cell) {
    const [x, y] = (await onElement((element, at) => element.cellCentre(at), cell)).map(Math.round);
    await driver.actions().move({ x, y, origin: Origin.VIEWPORT, duration: 0 }).press().release().perform();
  }

  async function press(name) {
    const find = (label) => everyOne("button").find((each) => each.textContent.trim() === label);
    await (await driver.wait(() => driver.executeScript(find, name), 90_000)).click();
  }

  const playground = (fragment = "") => `${server.site}index.html${fragment}`;
  const colours = () => {
    const canvas = everyOne(".board canvas")[0];
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  };

  test("the site animates, a link opens, a click paints, and a key takes that back", async () => {
    await open(playground());
    await until(() => read("step")).toBeGreaterThan(3);
    await open(playground(gridlight.link("S...G")));
    await click([2, 0]);
    await until(() => onElement(({ result }) => result?.status)).toBe("unsolvable");
    expect(await read("text")).toBe("S.#.G\n");
    await driver.actions().keyDown(Key.CONTROL).sendKeys("z").keyUp(Key.CONTROL).perform();
    await until(() => read("text")).toBe("S...G\n");
  });

  test.each(KINDS)("$kind draws each of its views in the playground", async ({ link, answer }) => {
    await open(playground(link()));
    expect(await onElement(({ result }) => result.answer)).toBe(answer);
    for (const view of await onElement(({ stage }) => stage.views.map(({ name }) => name))) {
      await onElement(
        (element, fragment) => element.open(fragment).then(() => element.solve().then(String)),
        link({ view }),
      );
      expect(await onElement(({ stage }) => stage.view.name)).toBe(view);
      await until(() => driver.executeScript(colours)).toBeGreaterThan(3);
    }
  });

  test.each(KINDS)(
    "a $kind link opens in an embed, and every algorithm gives the trace that Node gives",
    async ({ kind, link, text, answer }) => {
      const tag = `<grid-light puzzle="${link()}"></grid-light>`;
      const script = kind === "agents" ? "gridlight-agents.js" : "gridlight.js";
      await open(server.add(`<!doctype html><script src="${server.dist}${script}"></script>${tag}`));
      expect(await onElement(({ result }) => result.answer)).toBe(answer);
      const traceOf = async ({ stage }, options) => [...(await stage.host.trace("solve", options)).trace.words.events];
      for (const { name: algorithm } of gridlight.catalogue.kinds.find(({ name }) => name === kind).algorithms) {
        expect(await onElement(traceOf, { algorithm }), algorithm).toEqual([
          ...gridlight.trace(text, { algorithm }).trace.words.events,
        ]);
      }
    },
  );

  test("each frozen link opens as it was left", async () => {
    await open(playground(FROZEN[0].link));
    for (const { about, link, answer, shows } of FROZEN) {
      const shown = await onElement(async (element, fragment) => {
        await element.open(fragment);
        const { answer } = await element.solve();
        const { view, panes } = element.stage;
        return { answer, view: view.name, algorithms: panes.map(({ result }) => result.algorithm), step: element.step };
      }, link);
      const { view, algorithms = shown.algorithms, step = shown.step } = shows;
      expect(shown, about).toEqual({ answer: expect.closeTo(answer, 6), view, algorithms, step });
    }
  });

  describe.each([
    {
      form: "javascript",
      overflow: "function search(problem) { return 1 + search(problem); }",
      onGrid: "points.js",
      loop: "function search(problem) { console.log(origin); for (;;); }",
      // The sandbox's own `fetch` only explains. The one behind it must be shut by the frame's policy.
      fetching: (url) =>
        `async function search(problem) {\n  await import("${url}").catch(() => {});\n  await WorkerGlobalScope.prototype.fetch.call(self, "${url}").catch(() => {});\n  await fetch("${url}");\n}`,
    },
    {
      form: "python",
      overflow:
        "from functools import cache\n@cache\ndef depth(n): return n and 1 + depth(n - 1)\ndef search(problem): depth(5000)",
      onGrid: "maze.py",
      loop: "import js\ndef search(problem):\n    print(js.origin)\n    while True: pass",
      fetching: (url) => `import js\ndef search(problem):\n    js.fetch("${url}")`,
    },
  ])("a reader's $form", ({ form, loop, fetching, overflow, onGrid }) => {
    async function run(source, options = {}) {
      const link = gridlight.link(rows("S..#.../.2.#.5./.9...#G"), options, {
        own: { form, source, judgedAs: "astar" },
      });
      await driver.executeScript("location.hash = arguments[0]", link);
      await until(() => onElement(({ stage }) => stage.setup?.own?.source)).toBe(source);
      await press("Run the program");
    }

    test("is judged, has no origin and no network, survives a full stack, and is stopped in an endless loop", async () => {
      await open(playground());
      await run(STARTERS[form].astar);
      await until(() => textOf(".findings")).toMatch(/Every step is right/);
      await run(fetching(`${server.origin}/from-the-sandbox`));
      await until(() => textOf(".findings")).toMatch(/no network/);
      expect(server.requests).not.toContain("/from-the-sandbox");
      await run(overflow);
      await until(() => textOf(".findings")).toMatch(/Line \d: .*(recursion|call stack)/i);
      await run(DIJKSTRAS[onGrid]);
      await until(() => textOf(".findings")).toMatch(/The result is right/);
      await run(loop, { timeLimitMs: 2000 });
      await until(() => textOf(".findings")).toMatch(/still running after 2 seconds/);
      expect(await textOf(".printed")).toBe("null\n");
      await until(() => runningThreads().filter((name) => /^(DOM|WebCore:) Worker$/.test(name))).toEqual([]);
    });
  });
}
