/** The page in Chromium, drawn in software: opening a link cold, playback, seeking, long tasks, cancel and memory. */
import { gridlight } from "../../support/gridlight.ts";
import { KINDS } from "../../support/kinds.ts";
import { LONG_SEARCHES } from "../../support/long-searches.ts";
import { launch } from "../../support/playground.ts";
import { median, report } from "../harness.ts";

/** In the page, from before it loads: each long task. */
function watch() {
  window.seen = { longTasks: [] };
  new PerformanceObserver((list) => seen.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
}

/** The same: when the board's canvas first held the pixels of a picture, and when the answer came. */
function watchOpening() {
  window.seen = {};
  addEventListener("result", () => {
    seen.answer ??= performance.now();
  });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    clearRect.apply(this, area);
    if (this.canvas.role !== "img" || seen.frame) return;
    // Once the frame's calls are all made, reading pixels makes the browser carry them out.
    queueMicrotask(() => {
      const { width, height } = this.canvas;
      const rows = [1, 2, 3].map((quarter) => this.getImageData(0, (quarter * height) >> 2, width, 1));
      const drawn = performance.now();
      if (rows.some(({ data }) => new Set(new Int32Array(data.buffer)).size > 2)) seen.frame ??= drawn;
    });
  };
}

const watched = { before: (page) => page.addInitScript(watch) };
const longest = (tasks) => (tasks.length ? `longest task ${Math.max(...tasks)} ms` : "no task of 50 ms");

async function openCold(browser, address) {
  const tab = await browser.visit(address, { before: (page) => page.addInitScript(watchOpening) });
  await tab.page.waitForFunction(() => seen.frame && seen.answer, null, { polling: 200 });
  const times = await tab.page.evaluate(() => seen);
  await browser.closeTabs();
  return times;
}

async function coldOpenings(browser) {
  for (const { kind, link } of [{ kind: "no link", link: () => "" }, ...KINDS]) {
    const runs = [];
    while (runs.length < 7) runs.push(await openCold(browser, `${browser.server.site}index.html${link()}`));
    for (const [moment, words] of Object.entries({ frame: "the first frame", answer: "the answer" }))
      report({ work: `${kind}: from opening the page to ${words}`, ms: median(runs.map((each) => each[moment])) });
  }
}

async function millionEvents(browser) {
  const { text } = gridlight.generate("path", { generator: "noise", width: 1024, height: 1024, density: 0.3, seed: 1 });
  const tab = await browser.open(KINDS[0].link(), watched);
  const run = await tab.element.evaluate(async (element, map) => {
    const frame = () => new Promise(requestAnimationFrame);
    seen.longTasks = [];
    await element.open(map, { algorithm: "dijkstra" });
    await element.solve();
    await frame().then(frame);
    const opening = seen.longTasks.splice(0);

    element.step = 0;
    element.stage.playback.chosenSpeed = element.stepCount / 4;
    element.play();
    const times = [await frame()];
    while (element.playing) times.push(await frame());

    element.setAttribute("explain", "");
    const seeks = [];
    for (let i = 1; i <= 30; i++) {
      await frame().then(frame);
      const began = performance.now();
      element.step = ((i * 0.618) % 1) * element.stepCount;
      await element.updateComplete;
      const worded = performance.now() - began;
      // Callbacks run in order, so the element's own drawing falls between this frame's start and ours.
      const frameBegan = await frame();
      element.shadowRoot.querySelector(".board canvas").getContext("2d").getImageData(0, 0, 1, 1);
      seeks.push(worded + performance.now() - Math.max(frameBegan, began + worded));
    }
    return {
      opening,
      seeks,
      events: element.stepCount,
      perSecond: (1000 * (times.length - 1)) / (times.at(-1) - times[0]),
    };
  }, text);
  const work = `1024² map, ${run.events.toLocaleString("en-US")} events`;
  report({ work: `${work}: opening`, note: longest(run.opening) });
  report({ work: `${work}: playback`, note: `${run.perSecond.toFixed(1)} frames a second` });
  report({
    work: `${work}: slowest of 30 seeks`,
    ms: Math.max(...run.seeks),
    note: `median ${median(run.seeks).toFixed(1)} ms`,
  });
  await browser.closeTabs();
}

async function longTraces(browser) {
  for (const [kind, [text, options]] of Object.entries(LONG_SEARCHES)) {
    const tab = await browser.open(KINDS[0].link(), watched);
    const link = gridlight.link(text, { ...options, kind, memoryLimitMb: 64 }, { view: "search" });
    const { events, tasks } = await tab.element.evaluate(async (element, fragment) => {
      const frame = () => new Promise(requestAnimationFrame);
      await element.open(fragment);
      seen.longTasks = [];
      await element.solve();
      await frame().then(frame);
      return { events: element.stepCount, tasks: seen.longTasks };
    }, link);
    report({ work: `${kind}: taking in a trace of ${events.toLocaleString("en-US")} events`, note: longest(tasks) });
    await browser.closeTabs();
  }
}

/** Under a policy with no workers, the solver shares the page's thread: the worst case for blocking it. */
async function blockingAndCancel(browser) {
  for (const [where, rules] of [
    ["in the worker", "worker-src blob:"],
    ["on the main thread", "worker-src 'none'"],
  ]) {
    const post = `<!doctype html><script src="${browser.server.dist}gridlight.js"></script><grid-light>S.G</grid-light>`;
    const tab = await browser.visit(browser.server.add(post, { "content-security-policy": rules }), watched);
    await tab.result();
    await tab.page.evaluate(() => seen.longTasks.splice(0));
    const cancels = [];
    for (const [kind, [text, options]] of Object.entries(LONG_SEARCHES)) {
      const cancel = async ({ stage }, call) => {
        const controller = new AbortController();
        let began;
        const onProgress = () => {
          began ??= performance.now();
          controller.abort();
        };
        await stage.host
          .ask("solve", call.options, { text: call.text, signal: controller.signal, onProgress })
          .catch(String);
        return began && performance.now() - began;
      };
      cancels.push((await tab.element.evaluate(cancel, { text, options: { ...options, kind } })) ?? 0);
    }
    const tasks = await tab.page.evaluate(() => seen.longTasks);
    report({
      work: `a long search of each kind ${where}: slowest cancel`,
      ms: Math.max(...cancels),
      note: longest(tasks),
    });
    await browser.closeTabs();
  }
}

async function thousandEdits(browser) {
  const tab = await browser.open();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const heapAfter = async (edits) => {
    const moduleBytes = await tab.element.evaluate(async (element, count) => {
      const { stage } = element;
      for (let i = 0; i < count; i++) {
        const cell = [(i * 7) % stage.board.width, (i * 3) % stage.board.height];
        stage.host.edit(stage.kind.tools[0].paint(stage.board, [cell]) ?? element.text);
        await element.solve();
      }
      return (await stage.host.trace("read")).moduleBytes;
    }, edits);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize = 0 } = await devtools.send("Runtime.getHeapUsage");
    return `${((usedSize + backingStorageSize) / 2 ** 20).toFixed(1)} MB + ${moduleBytes / 2 ** 20} MB`;
  };
  const [before, after] = [await heapAfter(500), await heapAfter(1000)];
  report({ work: "a thousand edits: page heap + solver memory", note: `${before} before, ${after} after` });
}

export default async function () {
  const browser = await launch();
  try {
    for (const measure of [coldOpenings, millionEvents, longTraces, blockingAndCancel, thousandEdits])
      await measure(browser);
  } finally {
    await browser.close();
  }
}
