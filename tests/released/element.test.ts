/** Each attribute, property, method and event of the released element, through its public face alone. */
import { expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const MAP = rows("S..#..../...#..G./......../..##....");
const FOXES = rows("F..o./M..../...../..#..");

async function figure(attributes = "", text = MAP) {
  const markup = `<!doctype html><script>window.seen = [];
    for (const type of ["result", "step", "error", "puzzlechange"])
      addEventListener(type, (event) => seen.push({ type, bubbles: event.bubbles, detail: event.detail }), true);
    </script><script src="${browser.server.dist}gridlight.js"></script><grid-light ${attributes}>${text}</grid-light>`;
  const tab = await browser.visit(browser.server.add(markup));
  await tab.element.evaluate((element) => element.solve().catch(String));
  return tab;
}

const buttonsOf = (tab) => tab.element.getByRole("button").count();

test("its properties and methods", async () => {
  const tab = await figure('algorithm="astar" diagonal="none"');
  const { trace } = gridlight.trace(MAP, { algorithm: "astar", diagonal: "none" });
  const seen = await tab.element.evaluate(async (element) => {
    const { result, step, stepCount, playing, text, link, preferredHeight, clientHeight } = element;
    const across = element.cellCentre([1, 0])[0] - element.cellCentre([0, 0])[0];
    element.step = 3;
    const sought = element.step;
    element.play();
    const played = element.playing;
    element.pause();
    const paused = !element.playing;
    const opened = [await element.open("S.?G"), element.text, await element.open("S.G", { algorithm: "bfs" })];
    const other = await element.solve();
    element.reset();
    await new Promise((opened) => element.addEventListener("puzzlechange", opened));
    const again = (await element.solve()).answer;
    const sizes = [preferredHeight > 0, across > 0, clientHeight];
    return { result, step, stepCount, playing, text, link, sizes, sought, played, paused, opened, other, again };
  });
  expect(seen).toMatchObject({
    result: { kind: "path", algorithm: "astar", answer: 9 },
    step: trace.length,
    stepCount: trace.length,
    playing: false,
    text: MAP,
    sizes: [true, true, 520],
    sought: 3,
    played: true,
    paused: true,
    opened: [false, MAP, true],
    other: { algorithm: "bfs", answer: 2 },
    again: 9,
  });
  expect(gridlight.solve(seen.link).answer).toBe(9);
});

test("its events", async () => {
  const tab = await figure('step="2"');
  await tab.after(() => tab.click([1, 2]));
  await tab.element.evaluate((element) => element.open("S.?G"));
  expect(await tab.page.evaluate("seen")).toEqual(
    expect.arrayContaining([
      { type: "puzzlechange", bubbles: false, detail: { cause: "open" } },
      { type: "puzzlechange", bubbles: false, detail: { cause: "edit" } },
      { type: "result", bubbles: true, detail: expect.objectContaining({ status: "solved" }) },
      { type: "step", bubbles: true, detail: { step: 2, stepCount: expect.any(Number) } },
      expect.objectContaining({ type: "error", bubbles: false }),
    ]),
  );
});

test("puzzle, the solver's options, compare, view, caption, range and challenge reach its link", async () => {
  const { decodeLink } = await import("../../dist/index.js");
  const linkOf = async (...markup) => decodeLink(await (await figure(...markup)).get("link"));
  const attributes = 'kind="path" algorithm="astar" start="1,1" nearest compare="dijkstra; astar weight=2" range="2-5"';
  expect(await linkOf(`${attributes} caption="A title"`)).toMatchObject({
    text: expect.stringContaining(".S.#"),
    options: { algorithm: "astar", nearest: true },
    compare: [{ algorithm: "dijkstra" }, { algorithm: "astar", weight: "2" }],
    range: [2, 5],
    title: "A title",
  });
  expect(await linkOf(`puzzle="${gridlight.link(FOXES)}" view="search" max-moves="9"`, "")).toMatchObject({
    kind: "slide",
    view: "search",
    options: { maxMoves: "9" },
  });
  expect(await linkOf("challenge", FOXES)).toMatchObject({ challenge: true, view: "play" });
});

test.each([
  ["path", "search table", MAP],
  ["blizzard", "search route cube play", rows("#.###/#>..#/###.#")],
  ["slide", "solution search play", FOXES],
  ["regions", "search regions", rows("..#./#.#.")],
  ["cephalopod", "search play", rows("2/0 6 0/2 0 2/6 5 6")],
])("%s has the views %s", async (_, views, text) => {
  const { decodeLink } = await import("../../dist/index.js");
  const tab = await figure("", text);
  for (const view of views.split(" ")) {
    await tab.after(() => tab.element.evaluate((element, name) => element.setAttribute("view", name), view));
    expect(decodeLink(await tab.get("link")).view).toBe(view);
  }
});

test.each(['area="0,0,4,2"', 'pins="1,1 2,2=B"', 'numbers="total"', 'theme="dark"', 'style="--gridlight-wall:red"'])(
  "%s changes the picture",
  async (attribute) => {
    const [usual, changed] = [await figure('algorithm="astar"'), await figure(`algorithm="astar" ${attribute}`)];
    expect(await changed.picture()).not.toBe(await usual.picture());
  },
);

test("autoplay plays, at a speed, and loop starts again", async () => {
  const tab = await figure('algorithm="astar" autoplay loop speed="500"');
  const wentBack =
    "seen.filter((each) => each.type === 'step').some((each, i, all) => i > 1 && each.detail.step < all[i - 1].detail.step)";
  await tab.page.waitForFunction(wentBack);
  expect(await tab.get("playing")).toBe(true);
});

test("controls has four levels", async () => {
  const counts = [];
  for (const level of ["none", "minimal", "standard", "full"]) {
    counts.push(await buttonsOf(await figure(`controls="${level}"`)));
  }
  expect(counts[0]).toBe(0);
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
});

test("explain shows pseudocode, quiz asks, allow forbids edits, and playground leads on", async () => {
  const explained = await figure('algorithm="astar" explain playground="https://example.org/play/"');
  await explained.element.getByText("put the start on the frontier").waitFor();
  expect(await explained.element.getByRole("link").getAttribute("href")).toMatch(/^https:\/\/example.org\/play\/#g1\./);
  await (await figure('algorithm="astar" quiz')).element.getByText("the cell that the search will").waitFor();
  const locked = await figure('allow="none" playground="none"');
  await locked.click([1, 2]);
  await locked.frame();
  expect([await locked.get("text"), await locked.element.getByRole("link").count()]).toEqual([MAP, 0]);
});
