import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { PHONE, useBrowser } from "../support/page.ts";

const browser = useBrowser();
const room = rows("S..#..../...#..G./........");
const script = () => `<script src="${browser.server.dist}gridlight.js"></script>`;
const head = '<!doctype html><meta name="viewport" content="width=device-width">';
const post = (body, options) => browser.visit(browser.server.add(head + script() + body), options);
const tall = '<div style="height:3000px"></div>';

test.each(KINDS.filter(({ kind }) => kind !== "agents"))(
  "$kind runs from indented text in a child that markup leaves alone",
  async ({ kind, text, answer }) => {
    const tab = await post(
      `<grid-light><script type="text/plain">\n${text.replace(/^/gm, "    ")}</script></grid-light>`,
    );
    expect(await tab.result()).toMatchObject({ kind, answer });
    expect(await tab.get("step")).toBe(await tab.get("stepCount"));
  },
);

test("text may be bare, in a <pre>, or broken with <br>, and the script may come twice", async () => {
  const forms = [room, `<pre>${room}</pre>`, room.replaceAll("\n", "<br>"), room.replaceAll("\n", "<br />\n")];
  const { page } = await post(script() + forms.map((form) => `<grid-light>${form}</grid-light>`).join(""));
  const texts = await page
    .locator("grid-light")
    .evaluateAll((all) => Promise.all(all.map((each) => each.solve().then(() => each.text))));
  expect(texts).toEqual(forms.map(() => room));
  expect(page.workers()).toHaveLength(1);
});

test("attributes set options, panes and playback, and changing one runs again", async () => {
  const tab = await post(
    `<grid-light algorithm="astar" diagonal="none" compare="dijkstra; astar weight=2" autoplay loop>${room}</grid-light>`,
  );
  expect(await tab.result()).toMatchObject({ algorithm: "astar", answer: 9 });
  expect(await tab.element.locator(".label > b").allInnerTexts()).toEqual([
    "A*",
    expect.stringMatching(/^Dijkstra/),
    expect.stringMatching(/^A\* · .* 2$/),
  ]);
  expect(await tab.get("playing")).toBe(true);
  const result = await tab.after(() => tab.element.evaluate((element) => element.setAttribute("diagonal", "any")));
  expect(result.answer).toBe(gridlight.solve(room, { diagonal: "any" }).answer);
});

test("area, pins, numbers, theme and custom properties change the picture; controls and allow take things away", async () => {
  const tab = await post(`<grid-light algorithm="astar" step="20">${room}</grid-light>`);
  await tab.result();
  expect(await tab.get("step")).toBe(20);
  const set = (name, value) => tab.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  const changes = {
    area: "0,0,4,2",
    pins: "1,1 2,0=B",
    numbers: "total",
    theme: "dark",
    style: "--gridlight-wall:red",
  };
  for (const [name, value] of Object.entries(changes)) {
    const before = await tab.picture();
    await set(name, value);
    await expect.poll(async () => (await tab.picture()) === before, { message: name }).toBe(false);
  }
  await set("allow", "none");
  await tab.click([1, 0]);
  expect(await tab.get("text")).toBe(room);
  await set("controls", "none");
  expect(await tab.element.getByRole("button").count()).toBe(0);
});

test("an article's script drives it, and hears its events", async () => {
  const { page } = await post(`<grid-light algorithm="astar">${room}</grid-light><script>
    const element = document.querySelector("grid-light");
    window.heard = [element.result];
    element.step = 3;
    for (const name of ["result", "step", "error"]) {
      element.addEventListener(name, ({ detail }) => heard.push([name, detail.step ?? detail.line ?? detail.status]));
    }
    window.done = element.solve().then(() => { element.step = 5; }).then(() => element.open("S.\\n..G"));
  </script>`);
  expect(await page.evaluate(() => window.done)).toBe(false);
  expect(await page.evaluate(() => window.heard)).toEqual([
    null,
    ["result", "solved"],
    ["step", 3],
    ["step", 5],
    ["error", 2],
  ]);
});

test("a reader paints, the link to the playground carries the edit, and Reset takes it back", async () => {
  const tab = await post(`<grid-light>${room}</grid-light>`);
  await tab.result();
  expect((await tab.after(() => tab.click([3, 2]))).status).toBe("unsolvable");
  const link = tab.page.getByRole("link", { name: "Open in Gridlight" });
  await link.focus();
  expect((await (await browser.visit(await link.getAttribute("href"))).result()).status).toBe("unsolvable");
  expect((await tab.after(() => tab.press("Reset"))).status).toBe("solved");
});

test.each([KINDS[1], KINDS[2]])(
  "a $kind challenge is played with the solution hidden until asked",
  async ({ link }) => {
    const tab = await post(`<grid-light puzzle="${link({ challenge: true })}"></grid-light>`);
    await tab.result();
    expect(await tab.element.locator(".figures, .tabs").count()).toBe(0);
    const before = await tab.picture();
    await tab.element.locator(".board").focus();
    for (const key of ["ArrowDown", "ArrowRight"]) await tab.page.keyboard.press(key);
    await expect.poll(async () => (await tab.picture()) === before).toBe(false);
    await tab.after(() => tab.press("Show the solution"));
    expect(await tab.element.locator(".figures").count()).toBe(1);
  },
);

test("it reserves its space, starts when seen, and pauses when not", async () => {
  const tab = await post(`${tall}<grid-light algorithm="dijkstra" speed="5" autoplay loop>${room}</grid-light>`);
  const { height } = await tab.element.boundingBox();
  await tab.frame();
  expect([await tab.get("result"), tab.page.workers().length]).toEqual([null, 0]);
  await tab.element.scrollIntoViewIfNeeded();
  await expect.poll(() => tab.get("step")).toBeGreaterThan(1);
  expect((await tab.element.boundingBox()).height).toBe(height);
  await tab.page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => tab.element.locator(".board canvas").evaluate((canvas) => canvas.width)).toBe(0);
  const step = await tab.get("step");
  await tab.page.waitForTimeout(600);
  expect(await tab.get("step")).toBe(step);
});

test("the wheel scrolls the article, and zooms only with Ctrl", async () => {
  const tab = await post(`<grid-light>${room}</grid-light>${tall}`);
  await tab.result();
  const [x] = await tab.pointOf([7, 0]);
  await tab.hover([1, 1]);
  await tab.page.mouse.wheel(0, 30);
  await expect.poll(() => tab.page.evaluate(() => scrollY)).toBe(30);
  expect((await tab.pointOf([7, 0]))[0]).toBe(x);
  await tab.page.keyboard.down("Control");
  await tab.page.mouse.wheel(0, -60);
  await expect.poll(async () => (await tab.pointOf([7, 0]))[0]).toBeGreaterThan(x);
});

test("a finger scrolls the article, unless it is on something to drag; two fingers zoom", async () => {
  const tab = await post(`<grid-light>${room}</grid-light>${tall}`, PHONE);
  await tab.result();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const swipe = async (...fingers) => {
    for (let i = 0; i <= 6; i++) {
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: from[0] + ((to[0] - from[0]) * i) / 6,
        y: from[1] + ((to[1] - from[1]) * i) / 6,
      }));
      await devtools.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const at = (cell) => tab.pointOf(cell);
  await tab.after(async () => swipe([await at([6, 1]), await at([6, 0])]));
  const moved = await tab.get("text");
  expect([moved, await tab.page.evaluate(() => scrollY)]).toEqual([rows("S..#..G./...#..../........"), 0]);
  const [x] = await at([7, 0]);
  await swipe([await at([2, 2]), await at([1, 2])], [await at([4, 2]), await at([5, 2])]);
  await expect.poll(async () => (await at([7, 0]))[0]).toBeGreaterThan(x);
  const [left, top] = await at([3, 2]);
  await swipe([
    [left, top],
    [left, top - 120],
  ]);
  await expect.poll(() => tab.page.evaluate(() => scrollY)).toBeGreaterThan(20);
  expect(await tab.get("text")).toBe(moved);
});

test("styles leak neither in nor out", async () => {
  const hostile =
    "<style>* { color: lime; font: italic 40px serif; letter-spacing: 9px; text-transform: uppercase } p { display: none }</style>";
  const looks = async (body) => {
    const tab = await post(`${body}<grid-light>${room}</grid-light><p id="prose" class="note row">Prose</p>`);
    await tab.result();
    const styleOf = (each) =>
      ["color", "font", "letterSpacing", "textTransform", "display"].map((name) => getComputedStyle(each)[name]);
    return {
      inside: await tab.element.locator(".caption").evaluate(styleOf),
      outside: await tab.page.locator("#prose").evaluate(styleOf),
    };
  };
  const plain = await looks("");
  expect((await looks(hostile)).inside).toEqual(plain.inside);
  expect(plain.outside).toEqual(["rgb(0, 0, 0)", expect.stringMatching(/^16px/), "normal", "none", "block"]);
});

test("150 work on one page with one worker, which goes when they do", async () => {
  const links = KINDS.map(({ link }) => link());
  const elements = Array.from({ length: 150 }, (_, i) => `<grid-light puzzle="${links[i % 5]}"></grid-light>`);
  const { page } = await post(elements.join(""));
  const answers = await page.locator("grid-light").evaluateAll(async (all) => {
    for (const each of all) {
      each.scrollIntoView();
      while (!each.result) await new Promise(requestAnimationFrame);
    }
    return all.map((each) => each.result.answer);
  });
  expect(answers).toEqual(elements.map((_, i) => KINDS[i % 5].answer));
  expect(page.workers()).toHaveLength(1);

  await page.evaluate(() => {
    window.kept = document.querySelector("grid-light");
    document.body.replaceChildren();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await page.evaluate(() => window.kept.result)).toBe(null);
  expect(await page.evaluate(async () => (await document.body.appendChild(window.kept).solve()).answer)).toBe(
    KINDS[0].answer,
  );
});

test("a canvas never passes the 4096 pixels that iOS allows", async () => {
  const tab = await post(`<grid-light style="width:3000px">${room}</grid-light>`, { deviceScaleFactor: 3 });
  await tab.result();
  await expect.poll(() => tab.element.locator(".board canvas").evaluate((canvas) => canvas.width)).toBe(4096);
});

test.each([
  ["010/000", "", ".#./..."],
  ["0,1,0/0,0,0", 'wall-value="0"', "#.#/###"],
  ["T_T/___", 'walls="T"', "#.#/..."],
])("%s typed in a tag with %j is drawn with no question", async (typed, attributes, expected) => {
  const tab = await post(`<grid-light ${attributes}>${rows(typed)}</grid-light>`);
  await tab.result();
  expect(await tab.get("text")).toBe(rows(expected));
});
