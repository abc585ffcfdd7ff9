/** Figures: layers, panes, fitting, following, posters, the kinds' scripts, and an author's mistakes. */
import { describe, expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";
import { Tab } from "../support/playground.ts";

const browser = useBrowser();
const room = rows("S..#..../...#..G./......../..##....");
const head = '<!doctype html><meta name="viewport" content="width=device-width">';
const scripts = (...names) =>
  names.map((name) => `<script defer src="${browser.server.dist}gridlight${name && `-${name}`}.js"></script>`).join("");
const page = (body, options) =>
  browser.visit(browser.server.add(`${head}<body style="max-width:680px;margin:auto">${body}`), options);
const inside = (text) => `<script type="text/plain">\n${text}</script>`;

async function figure(attributes, { kind = "path", text = room, panes = "", ...options } = {}) {
  const tab = await page(`${scripts(kind)}<grid-light ${attributes}>${inside(text)}${panes}</grid-light>`, options);
  await tab.result();
  await tab.frame();
  return tab;
}

const nth = (tab, index) => Object.assign(new Tab(tab.page), { element: tab.page.locator("grid-light").nth(index) });
const set = (tab, name, value) =>
  tab.element.evaluate(
    (each, pair) => (pair[1] === null ? each.removeAttribute(pair[0]) : each.setAttribute(...pair)),
    [name, value],
  );
const mistakesIn = async (tab) => (await tab.element.locator(".mistakes p").allInnerTexts()).join("\n");

describe.each(KINDS)("$kind's own script", ({ kind, text, algorithm, answer }) => {
  test("shows every view, each layer of which can be hidden, and draws it as SVG", async () => {
    const tab = await figure(`fit algorithm="${algorithm}"`, { kind, text });
    expect((await tab.get("result")).answer).toBe(answer);
    for (const view of await tab.element.evaluate(({ stage }) => stage.views.map(({ name }) => name))) {
      await set(tab, "show", null);
      await tab.after(() => set(tab, "view", view));
      const layers = await tab.get("layers");
      expect(layers, view).toEqual(expect.arrayContaining(["figures", "sentence", "legend"]));
      await set(tab, "show", layers.join(" "));
      const svg = await tab.element.evaluate(async (element) => {
        const text = await element.toSvg();
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
        await image.decode();
        return { text, width: image.naturalWidth };
      });
      expect([svg.width, /NaN|undefined/.test(svg.text)], view).toEqual([680, false]);
      const whole = await tab.picture();
      await set(tab, "show", "");
      if (layers.length > 3)
        await expect.poll(async () => (await tab.picture()) === whole, { message: view }).toBe(false);
      expect([await mistakesIn(tab), await tab.element.locator('[role="alert"]:visible').count()], view).toEqual([
        "",
        0,
      ]);
    }
  });
});

describe("one tag each", () => {
  const three = ["cost", "estimate", "total"]
    .map((each) => `<grid-light-pane label="${each}" numbers="${each}"></grid-light-pane>`)
    .join("");
  const valley = { kind: "blizzard", text: KINDS[1].text };
  const regions = { kind: "regions", text: rows("..#.../..#.#./..#.#./###.#.") };

  test.each([
    ["the map and the path", 'show="endpoints path"', {}, "path"],
    ["a flood and its arrows", 'goal="none" algorithm="bfs" show="endpoints visited parents"', {}, "parents"],
    ["a distance field with contours", 'view="distances" show="endpoints contours"', {}, "contours"],
    ["blizzards alone", 'show="blizzards"', valley, "blizzards"],
    ["a union-find forest", 'view="tree" algorithm="union-find" hide="board"', regions, "tree"],
    ["a tunnel being dug", 'view="repair"', regions, "changes"],
  ])("%s", async (_, attributes, options, layer) => {
    const tab = await figure(`fit controls="none" playground="none" ${attributes}`, options);
    expect([await mistakesIn(tab), await tab.element.locator(".root").innerText()]).toEqual(["", ""]);
    const before = await tab.picture();
    await set(tab, "hide", `${(await tab.element.getAttribute("hide")) ?? ""} ${layer}`);
    await expect.poll(async () => (await tab.picture()) === before).toBe(false);
    expect(await mistakesIn(tab)).toBe("");
  });

  test.each([
    ["in a row", {}, 1],
    ["stacked on a phone", PHONE, 3],
  ])("cost, estimate and total, %s", async (_, device, rowCount) => {
    const tab = await figure('fit algorithm="astar" controls="none"', { panes: three, ...device });
    expect(await tab.element.locator(".label").allInnerTexts()).toEqual(["cost", "estimate", "total"]);
    const boards = await tab.element
      .locator(".board canvas")
      .evaluateAll((all) => all.map((each) => [each.getBoundingClientRect().top, each.toDataURL()]));
    expect([0, 1].map((part) => new Set(boards.map((each) => each[part])).size)).toEqual([rowCount, 3]);
    expect(decodeLink(await tab.get("link")).panes).toMatchObject([
      { numbers: "cost" },
      { numbers: "estimate" },
      { label: "total" },
    ]);
  });
});

test("a pane's options are its own", async () => {
  const panes =
    '<grid-light-pane algorithm="astar" weight="3"></grid-light-pane><grid-light-pane algorithm="astar"></grid-light-pane>';
  const tab = await figure('diagonal="none"', { panes });
  expect(await tab.element.evaluate(({ stage }) => stage.panes.map(({ work }) => work.options))).toEqual([
    { diagonal: "none", algorithm: "astar", weight: "3" },
    { diagonal: "none", algorithm: "astar" },
  ]);
});

test("the height follows the content with fit, and is 520 without", async () => {
  const tab = await figure('fit controls="none" playground="none"', {
    text: `S${".".repeat(18)}G\n${`${".".repeat(20)}\n`.repeat(9)}`,
  });
  const heightAt = async (width) => {
    await set(tab, "style", `width:${width}px`);
    await tab.frame();
    await tab.frame();
    return (await tab.element.boundingBox()).height;
  };
  expect((await heightAt(640)) - (await heightAt(340))).toBeCloseTo(150, -0.5);
  await set(tab, "fit", null);
  expect(await heightAt(340)).toBe(520);
});

test("figures that follow another share its puzzle, its edits and its Reset, even from out of view", async () => {
  const tab = await page(
    `${scripts("path")}<grid-light id="map" fit>${room}</grid-light>
    <grid-light id="next" fit follows="map" goal="none" algorithm="bfs"></grid-light><div style="height:3000px"></div>
    <grid-light fit follows="next" algorithm="greedy"></grid-light>`,
    { viewport: { width: 800, height: 1400 } },
  );
  const [leader, flood, far] = [0, 1, 2].map((index) => nth(tab, index));
  const solved = (each) =>
    each.element.evaluate((element) => element.solve().then(({ algorithm }) => [algorithm, element.text]));
  expect(await solved(flood)).toEqual(["bfs", room]);
  await flood.after(() => flood.click([1, 2]));
  const edited = rows("S..#..../...#..G./.#....../..##....");
  expect([(await solved(leader))[1], await solved(far)]).toEqual([edited, ["greedy", edited]]);
  await leader.after(() => leader.press("Reset"));
  expect([await solved(flood), await solved(far)]).toEqual([
    ["bfs", room],
    ["greedy", room],
  ]);
});

test.each([[["regions", "path", "slide"]], [["slide", "", "path"]], [["", "regions"]]])(
  "the scripts %j share a page, and each text finds its kind",
  async (names) => {
    const shown = [KINDS[0], KINDS[2], KINDS[3]];
    const tab = await page(
      shown.map(({ text }) => `<grid-light style="height:200px">${inside(text)}</grid-light>`).join("") +
        scripts(...names),
    );
    const results = () =>
      tab.page.locator("grid-light").evaluateAll((all) => all.map(({ result }) => [result?.kind, result?.answer]));
    await expect.poll(results).toEqual(shown.map(({ kind, answer }) => [kind, answer]));
  },
);

test("a figure whose kind has no script says so", async () => {
  const tab = await page(`${scripts("path")}<grid-light puzzle="${KINDS[2].link()}"></grid-light>`);
  await expect.poll(() => tab.caption()).toMatch(/the kind "slide".*its own script/);
});

test("an element changes its kind", async () => {
  const tab = await page(`${scripts("")}<grid-light kind="path">${room}</grid-light>`);
  await tab.result();
  expect(await tab.after(() => set(tab, "kind", "regions"))).toMatchObject({ kind: "regions", answer: 1 });
});

test("each mistake is shown with the nearest name while the rest applies, and goes when it is corrected", async () => {
  const tab = await figure('algorithm="astar" allow="none" numbers="total" lang="en" my-own="1"');
  await tab.element.evaluate((element) =>
    element.addEventListener("error", ({ detail }) => Object.assign(window, { told: detail.message })),
  );
  const picture = await tab.picture();
  for (const [name, value, said] of [
    ["algoritm", "bfs", /"algoritm", expected "algorithm"/],
    ["view", "tabel", /expected "table"/],
    ["controls", "minmal", /expected "minimal"/],
    ["allow", "no-edit", /"no-edit" in allow/],
    ["numbers", "totl", /expected "total"/],
    ["range", "40-10", /range="40-10"/],
    ["pins", "40,4", /the pin "40,4", expected a cell from 0,0 to 7,3/],
    ["area", "50,50,4,4", /area="50,50,4,4"/],
    ["compare", "dijkstra, bfs", /semicolons/],
    ["speed", "fast", /speed="fast"/],
    ["hide", "parnets", /expected "parents"/],
    ["diagonal", "lose", /expected "loose"/],
    ["weight", "-1", /from 0 to 100/],
  ]) {
    const before = await tab.element.getAttribute(name);
    await set(tab, name, value);
    await expect.poll(() => mistakesIn(tab), { message: name }).toMatch(said);
    expect(await tab.page.evaluate("told"), name).toMatch(/^Found/);
    expect(
      [(await tab.result()).algorithm, await tab.element.getByRole("group", { name: "Tool" }).count()],
      name,
    ).toEqual(["astar", 0]);
    await set(tab, name, before);
    await expect.poll(() => mistakesIn(tab), { message: name }).toBe("");
  }
  await expect.poll(async () => (await tab.picture()) === picture).toBe(true);
  await set(tab, "pins", "3, 2");
  await expect.poll(async () => (await tab.picture()) === picture).toBe(false);
  expect(await mistakesIn(tab)).toBe("");
});

test("autoplay, speed and range apply when they are set or taken away", async () => {
  const tab = await figure('algorithm="dijkstra" speed="1"');
  await set(tab, "autoplay", "");
  expect(await tab.get("playing")).toBe(true);
  await set(tab, "speed", null);
  expect(await tab.element.evaluate(({ stage }) => stage.playback.speed)).toBeGreaterThan(3);
  expect(await (await figure('algorithm="dijkstra" range="5-20"')).get("playing")).toBe(true);
});

test("the reader's edits outlast a change of caption or algorithm, and solve() after reset() is of the markup", async () => {
  const tab = await figure("");
  await tab.after(() => tab.click([1, 2]));
  const edited = await tab.get("text");
  await set(tab, "caption", "A title");
  await tab.after(() => set(tab, "algorithm", "bfs"));
  expect([await tab.get("text"), await tab.element.locator(".title").innerText()]).toEqual([edited, "A title"]);
  const answer = await tab.element.evaluate(async (element) => {
    await element.open("S.G");
    element.reset();
    return (await element.solve()).answer;
  });
  expect(answer).toBe(gridlight.solve(room, { algorithm: "bfs" }).answer);
});

test("numbers are written on small cells too", async () => {
  const text = gridlight.generate("path", { width: 90, height: 50 }).text;
  const [bare, numbered] = [
    await figure('algorithm="dijkstra"', { text }),
    await figure('algorithm="dijkstra" numbers', { text }),
  ];
  expect((await bare.picture()) === (await numbered.picture())).toBe(false);
});

test("solve() on an empty element is refused, and a link with %20 in it opens", async () => {
  const link = gridlight.link(room);
  const tab = await page(
    `${scripts("path")}<grid-light></grid-light><grid-light puzzle="${link.slice(0, 20)}%20${link.slice(20)}"></grid-light>`,
  );
  const outcomes = await tab.page
    .locator("grid-light")
    .evaluateAll((all) => Promise.all(all.map((each) => each.solve().then(({ status }) => status, String))));
  expect(outcomes).toEqual([expect.stringMatching(/no puzzle/), "solved"]);
});

test("a change of the page's colours redraws the board", async () => {
  const tab = await figure("");
  const before = await tab.picture();
  await tab.page.evaluate(() => document.body.style.setProperty("--gridlight-floor", "#123"));
  await expect.poll(async () => (await tab.picture()) === before).toBe(false);
});

test("on a phone, compared boards with pseudocode stay large enough to read", async () => {
  const tab = await figure('algorithm="astar" compare="bfs; dfs" explain', PHONE);
  const heights = await tab.element.locator(".board").evaluateAll((all) => all.map(({ clientHeight }) => clientHeight));
  expect(Math.min(...heights)).toBeGreaterThan(95);
});

describe("Share", () => {
  const snippet = (tab, name) => tab.page.getByRole("textbox", { name, exact: true }).inputValue();
  const watchShifts = (each) =>
    each.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().map(({ value }) => (window.shift += value))).observe({
        type: "layout-shift",
      });
    });

  test.each(KINDS)(
    "$kind's poster is replaced with a layout shift under 0.02, and stays where scripts do not run",
    async ({ link }) => {
      const tab = await browser.open(link());
      await tab.share();
      const prose = `<p>${"Words that follow the figure. ".repeat(150)}</p>`;
      const post = `<p>Above.</p>${(await snippet(tab, "Tag")).replace(/<script.*\n/, "")}${prose}`;
      const [script] = /(?<=src=")[^"]+/.exec(await snippet(tab, "Tag"));
      for (const device of [{}, { viewport: { width: 375, height: 667 } }]) {
        const reader = await page(post, { ...device, before: watchShifts });
        const poster = reader.page.locator('img[slot="poster"]');
        expect(await poster.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(680);
        await reader.frame();
        await reader.page.addScriptTag({ url: script });
        await reader.result();
        await poster.waitFor({ state: "hidden" });
        await reader.frame();
        expect(await reader.page.evaluate("shift")).toBeLessThan(0.02);
      }
    },
  );

  test("the tag, the iframe and the link show what was composed and drawn in the preview", async () => {
    const tab = await browser.open(gridlight.link(room, { algorithm: "astar" }, { view: "distances" }), {
      reducedMotion: "reduce",
    });
    await tab.share();
    const [dialog, preview] = [tab.page.getByRole("dialog"), nth(tab, 1)];
    expect((await preview.element.boundingBox()).width).toBe(680);
    await preview.click([1, 2]);
    await tab.composed();
    await dialog.getByLabel("The legend").click();
    await dialog.getByLabel("Controls").selectOption("minimal");
    await tab.composed();
    const [text, picture, { height }] = [
      await preview.get("text"),
      await preview.picture(),
      await preview.element.boundingBox(),
    ];
    expect(text).not.toBe(room);
    expect(decodeLink(await snippet(tab, "Link"))).toMatchObject({ text, view: "distances", hide: ["legend"] });
    expect(await snippet(tab, "Tag")).toMatch(/player\.js.* data-controls="minimal" hide="legend"/s);
    const tagged = await page(await snippet(tab, "Tag"), { reducedMotion: "reduce" });
    await tagged.result();
    await expect.poll(async () => (await tagged.picture()) === picture).toBe(true);
    expect((await tagged.element.boundingBox()).height).toBe(height);
    const framed = await page(await snippet(tab, "Iframe"));
    expect(Math.abs((await framed.page.locator("iframe").boundingBox()).height - height)).toBeLessThan(6);
    await expect
      .poll(() =>
        framed.page
          .frameLocator("iframe")
          .locator("grid-light")
          .evaluate((each) => each.result && each.text),
      )
      .toBe(text);
    await tab.after(() => tab.press("Close"));
    expect(await tab.get("text")).toBe(text);
  });

  test("a link carries the zoom, the layers and Explain", async () => {
    const tab = await browser.open(gridlight.link(gridlight.generate("path").text, { algorithm: "astar" }));
    for (const name of ["Explain", "Zoom in", "Zoom in"]) await tab.press(name);
    await tab.page.getByLabel("Came-from arrows").uncheck();
    await tab.page.keyboard.press("Escape");
    await tab.share();
    const link = await snippet(tab, "Link");
    expect(decodeLink(link)).toMatchObject({ explain: true, hide: ["parents"], area: expect.any(Array) });
    const other = await browser.visit(link);
    await other.result();
    await other.element.locator(".code").waitFor();
    await other.press("Fit the board");
    expect(decodeLink(await other.get("link"))).toEqual(expect.not.objectContaining({ area: expect.anything() }));
  });

  test("a challenge's files give nothing away", async () => {
    const tab = await browser.open(KINDS[2].link());
    await tab.share();
    const poster = async () => /src="data:[^"]*/.exec(await snippet(tab, "Tag"))[0];
    const solved = await poster();
    await tab.page.getByLabel("Open as a challenge").check();
    await tab.composed();
    expect((await poster()) === solved).toBe(false);
    for (const name of ["Animated GIF", "Solution as JSON", "Move list"])
      expect(await tab.button(name).isDisabled(), name).toBe(true);
  });
});
