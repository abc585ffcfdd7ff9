/** player.js: recorded runs with no WebAssembly, what it loads and when, logs, and files. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import MarkdownIt from "markdown-it";
import { remark } from "remark";
import remarkHtml from "remark-html";
import { expect, test } from "vitest";
import markdownItPlugin from "../../dist/markdown-it.js";
import remarkPlugin from "../../dist/remark.js";
import { gridlight } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";
import { expectPlaying, HEAD, NO_WEBASSEMBLY, post, ROOM, tagOf } from "../support/posts.ts";

const browser = useBrowser();
const visit = (body, headers) => browser.visit(browser.server.add(post(browser, body), headers));
const inside = (text) => `<script type="text/plain">\n${text}</script>`;
const mistakesIn = (element) => element.locator('[role="alert"]:visible').allInnerTexts();

test.each(KINDS)("$kind plays where WebAssembly is forbidden, from 60 KB at most", async ({ text, answer }) => {
  browser.server.requests.length = 0;
  const tab = await visit(tagOf(text, "--autoplay", "--loop"), NO_WEBASSEMBLY);
  await expectPlaying(tab.element);
  expect((await tab.get("result")).answer).toBe(answer);
  const files = browser.server.requests.filter((path) => path.startsWith("/some/where/"));
  const sizes = files.map((path) => gzipSync(readFileSync(path.replace("/some/where", "dist"))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
});

test.each([{}, PHONE])("the room that the command's tag keeps is near the figure's own: %#", async (device) => {
  const tags = [tagOf(ROOM), tagOf(ROOM, "--controls", "minimal", "--caption", "A title"), tagOf(KINDS[2].text)];
  const { page } = await browser.visit(
    browser.server.add(`${HEAD}<body style="max-width:680px">${tags.join("")}`),
    device,
  );
  const heights = () => page.locator("grid-light").evaluateAll((all) => all.map((each) => each.clientHeight));
  const kept = await heights();
  await page.addScriptTag({ url: `${browser.server.dist}player.js` });
  await page
    .locator("grid-light")
    .evaluateAll((all) => Promise.all(all.map((each) => each.solve().then(() => each.updateComplete))));
  // One row of the legend.
  for (const [index, height] of (await heights()).entries())
    expect(Math.abs(height - kept[index]), `figure ${index}`).toBeLessThan(30);
});

test("the recordings of format 1 play with no solver", async () => {
  const tab = await visit(readFileSync("tests/recordings/format-1.html", "utf8"), NO_WEBASSEMBLY);
  const figures = tab.page.locator("grid-light");
  const shown = await figures.evaluateAll((all) =>
    Promise.all(
      all.map(async (each) => [(await each.solve()).answer, each.stepCount].join(" ") === each.dataset.expected),
    ),
  );
  expect([shown, await mistakesIn(figures)]).toEqual([Array(9).fill(true), []]);
});

test("the first edit loads the editor and the solver, and is not lost", async () => {
  const tab = await visit(tagOf(ROOM, "--algorithm", "astar"));
  await tab.result();
  const { answer } = await tab.after(() => tab.drag([3, 2], [4, 2]));
  const edited = ROOM.replace("\n........", "\n...##...");
  expect([await tab.get("text"), answer]).toEqual([edited, null]);
  expect(gridlight.read(await tab.get("link")).text).toBe(edited);
  for (const view of ["Distances", "Tree", "Jump table"]) await tab.view(view);
  expect(await mistakesIn(tab.element)).toEqual([]);
});

test("a recording that no longer fits its tag, or is damaged, falls back to the solver", async () => {
  const tag = tagOf(ROOM);
  const changed = await visit(tag.replace(ROOM, "S.G\n"));
  const damaged = await visit(tag.replace(/(recording="r1\..{50})[^"]*/, "$1"));
  expect([(await changed.result()).answer, (await damaged.result()).answer]).toEqual([2, gridlight.solve(ROOM).answer]);
  await expect.poll(() => mistakesIn(damaged.element)).toEqual([expect.stringMatching(/recording is damaged/)]);
});

test.each([
  ["markdown-it", (text) => new MarkdownIt({ typographer: true }).use(markdownItPlugin).render(text)],
  ["remark", (text) => remark().use(remarkPlugin).use(remarkHtml, { sanitize: false }).process(text)],
])("a post built with %s plays", async (_, render) => {
  const html = await render(`# A post...\n\n\`\`\`gridlight algorithm=bfs autoplay loop\n${ROOM}\`\`\`\n`);
  await expectPlaying((await visit(String(html), NO_WEBASSEMBLY)).element);
});

test("src and log name files, and a log's walls, colours and words come in their time", async () => {
  const log = '0,0 dir=E\nwall 1,2\npaint 2,2 #0f0\nsay <img src=x onerror="throw 1">\nclear\npath: (0, 0) (1, 0)';
  const tab = await visit(
    `<grid-light src="${browser.server.add(ROOM)}" log="${browser.server.add(log)}"></grid-light>`,
  );
  await tab.result();
  const colours = async (step) => {
    await tab.seek(step);
    return tab.element.evaluate((element) => {
      const canvas = element.shadowRoot.querySelector(".board canvas");
      const { left, top } = canvas.getBoundingClientRect();
      const at = ([x, y]) =>
        canvas
          .getContext("2d")
          .getImageData(x - left, y - top, 1, 1)
          .data.slice(0, 3)
          .join();
      return [1, 2].map((x) => at(element.cellCentre([x, 2])));
    });
  };
  const [floor, wall] = ["255,253,248", "59,66,82"];
  expect([await colours(1), await colours(4), await tab.caption(), await colours(6)]).toEqual([
    [floor, floor],
    [wall, "0,255,0"],
    '<img src=x onerror="throw 1">',
    [wall, floor],
  ]);
  const playground = await browser.open(await tab.get("link"));
  expect([await playground.get("stepCount"), await playground.element.locator(".result").innerText()]).toEqual([
    6,
    expect.stringMatching(/Visits\s+1/),
  ]);
});

test("a page hands the element a loaded map and a log", async () => {
  const tab = await visit("<grid-light></grid-light>");
  await tab.page.evaluate(
    `import("${browser.server.dist}path.js").then(async ({ load }) => { window.library = await load(); })`,
  );
  const text = await tab.element.evaluate(async (element) => {
    const map = window.library.openMap([
      [0, 0, 1],
      [0, 0, 0],
    ]);
    map.setCell([1, 1], { cost: 5, east: "wall" });
    await element.open(map, { log: "0,0\n1,0" });
    await element.solve();
    return element.text;
  });
  expect([text, await tab.get("stepCount")]).toEqual(["; wall east: 1,1\n..#\n.5.\n", 2]);
});

test("attributes are obeyed in any case, and mistakes are reported", async () => {
  const own = gridlight.link(ROOM, {}, { own: { form: "log", source: "0,0", judgedAs: "bfs" } });
  const tags = {
    folows: ['folows="a">', /"folows", expected "follows"/],
    src: ['src="/absent.txt">', /src="\/absent.txt" could not be loaded: the server answered 404/i],
    range: [`algorithm="bfs" range="900-990">${ROOM}`, /starts before the last step/],
    pane: [`>${ROOM}<gridlight-pane></gridlight-pane>`, /<gridlight-pane>, expected <grid-light-pane>/],
    star: [`algorithm="a*">${ROOM}`, /expected "astar"/],
    dots: [">S…#\n…G", /smart punctuation/i],
    own: [`puzzle="${own}">`, /needs player.js or gridlight.js/],
    cased: [`view="Distances" controls="None" theme="Dark" show="Field">${inside(ROOM)}`, /^$/],
    compared: [`algorithm="astar" compare="dijkstra bfs">${ROOM.replaceAll("...", "…")}`, /^$/],
    follower: ['follows="compared" start="7,3" algorithm="bfs">', /^$/],
    challenge: [`challenge algorithm="astar">${ROOM}`, /^$/],
  };
  const markup = Object.entries(tags).map(([id, [rest]]) => `<grid-light id="${id}" ${rest}</grid-light>`);
  const { page } = await browser.visit(browser.server.add(post(browser, markup.join(""), "gridlight-path.js")));
  for (const [id, [, said]] of Object.entries(tags)) {
    await page.locator(`#${id}`).evaluate((element) => element.solve().catch(String));
    await expect
      .poll(async () => (await mistakesIn(page.locator(`#${id}`))).join(), { message: id, timeout: 5000 })
      .toMatch(said);
  }
  expect(await page.locator("#cased .root").getAttribute("class")).toContain("dark");
  expect([await page.locator("#cased button").count(), await page.locator("#compared .board").count()]).toEqual([0, 3]);
  expect(await page.locator("#follower").evaluate(({ result }) => result.solution.path[0])).toEqual([7, 3]);
  expect([
    await page.locator("#challenge .result").count(),
    await page.locator("#challenge").evaluate(({ step }) => step),
  ]).toEqual([0, 1]);
});

test("Cephalopod's challenge says what to find", async () => {
  const tab = await visit(tagOf(KINDS[4].text, "--challenge"), NO_WEBASSEMBLY);
  await tab.result();
  expect(await tab.caption()).toMatch(/^Your aim: add up the final boards/);
});

test("a script that was copied alone offers no link to a playground that is not there", async () => {
  const script = browser.server.add(readFileSync("dist/gridlight-path.js"), { "content-type": "text/javascript" });
  const tab = await browser.visit(browser.server.add(`${HEAD}<script src="${script}"></script>${tagOf(ROOM)}`));
  await tab.result();
  await expect.poll(() => tab.element.getByRole("link").count()).toBe(0);
});
