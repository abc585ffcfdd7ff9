/** Stage, Pane and Playback, on a source of runs that the test controls. */
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { EventType, Trace } from "../../wasm/api/trace.ts";
import { TraceBuilder } from "../../wasm/api/trace-builder.ts";
import { install } from "../../web/player/installed.ts";
import { Playback } from "../../web/player/playback.ts";
import { Stage } from "../../web/player/stage.ts";

const scene = (situation) => ({
  size: situation.board,
  stepCount: situation.trace.length,
  legend: [],
  draw() {},
  situation,
});
const kindNamed = (name) => ({
  name,
  parse: (text) => ({ width: text.length, height: 1 }),
  staleLines: /^answer.*\n/m,
  views: [
    { name: "search", showsSearch: true, scene },
    { name: "plain", job: null, scene },
    { name: "play", plays: true, job: null, scene },
  ],
  tools: [],
});
const KINDS = ["row", "other"];
const ALGORITHMS = [{ name: "quick" }, { name: "slow" }];

/** A run has a step for each character of the text. Runs wait until the test lets them end. */
class FakeSource {
  asked = [];
  #waiting = [];

  catalogue = async () => ({
    options: [],
    kinds: KINDS.map((name) => ({ name, algorithms: ALGORITHMS, options: [], commands: [] })),
  });

  run(request, { signal, onProgress }) {
    this.asked.push(request);
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      this.#waiting.push({ request, resolve, reject, onProgress });
    });
  }

  report(progress) {
    for (const { onProgress } of this.#waiting) onProgress(progress);
  }

  async finish() {
    await vi.advanceTimersByTimeAsync(0);
    for (const { request, resolve, reject } of this.#waiting.splice(0)) {
      const { text, options, traced } = request;
      const builder = new TraceBuilder();
      for (const node of [...text].keys()) builder.add({ type: EventType.start, node });
      const reply = {
        kind: options.kind,
        algorithm: options.algorithm ?? "quick",
        status: "solved",
        answer: text.length,
      };
      if (text.includes("?")) reject(new Error("refused"));
      else resolve({ reply, trace: traced ? builder.build() : new Trace() });
    }
    await vi.advanceTimersByTimeAsync(0);
    if (this.#waiting.length > 0) await this.finish();
  }
}

install({ kinds: KINDS.map(kindNamed), solver: new FakeSource() });

let source;
let stage;
let heard;
beforeEach(() => {
  vi.useFakeTimers();
  [source, heard] = [new FakeSource(), []];
  const listener = {
    refresh() {},
    changed: (cause) => heard.push(cause),
    settled: () => heard.push("settled"),
    failed: ({ message }) => heard.push(message),
  };
  stage = new Stage(listener, source);
});
afterEach(() => vi.useRealTimers());

const opened = (setup) =>
  Promise.resolve({ setup: { kind: "row", text: "abcd", options: {}, compare: [], ...setup }, notes: [] });

async function open(setup, cue) {
  await stage.open(opened(setup), cue);
  await source.finish();
}

describe("a pane", () => {
  test("solves, then traces the algorithm that ran, and gives its scene that algorithm's descriptor", async () => {
    await open();
    expect(source.asked.map(({ options, traced }) => [options, traced])).toEqual([
      [{ kind: "row" }, false],
      [{ kind: "row", algorithm: "quick" }, true],
    ]);
    expect(stage.pane.scene.situation.algorithm).toBe(ALGORITHMS[0]);
  });

  test("does not solve again for another view or width, but does for the same text as another kind", async () => {
    await open({ view: "plain" });
    stage.host.showView("play");
    await source.finish();
    stage.narrow = true;
    expect([source.asked.length, stage.pane.scene.situation.narrow, stage.result.answer]).toEqual([1, true, 4]);
    await open({ kind: "other", view: "plain" });
    expect(stage.result.kind).toBe("other");
  });

  test("skips the edits that come faster than its source, and shows the last picture only for a moment", async () => {
    await open({ view: "plain" });
    const { signal } = stage.pane.situation;
    for (const text of ["a", "ab", "abc"]) stage.host.edit(text);
    expect([signal.aborted, stage.result, stage.pane.situation.text]).toEqual([true, null, "abcd"]);
    await vi.advanceTimersByTimeAsync(100);
    expect(stage.pane.situation).toMatchObject({ text: "abc", result: null });
    await source.finish();
    expect(source.asked.map(({ text }) => text)).toEqual(["abcd", "abc"]);
  });

  test("shows the bare board when its source refuses, and the error ends with the puzzle", async () => {
    await open({ text: "a?" });
    expect([stage.pane.error.message, stage.pane.situation.result, heard]).toEqual([
      "refused",
      null,
      ["open", "refused", "settled"],
    ]);
    stage.host.edit("a");
    await source.finish();
    expect([stage.pane.error, stage.result.answer]).toEqual([undefined, 1]);
  });

  test("is cancelled, and resumed", async () => {
    await stage.open(opened());
    stage.cancel();
    await source.finish();
    expect([stage.pane.state, stage.result]).toEqual(["cancelled", null]);
    stage.resume();
    await source.finish();
    expect(stage.result.answer).toBe(4);
  });
});

describe("a stranger's link", () => {
  test("asks nothing of the source while it wants more than the usual memory", async () => {
    await open({ unconfirmed: true, options: { memoryLimitMb: 2048 }, compare: [{ algorithm: "slow" }] });
    expect([source.asked, stage.panes.map(({ state }) => state)]).toEqual([[], ["large", "large"]]);
    stage.resume();
    await source.finish();
    expect(stage.settled).toBe(true);
  });

  test.each([
    [true, "long"],
    [undefined, "running"],
  ])("with unconfirmed %s, a long run is %s", async (unconfirmed, state) => {
    await stage.open(opened({ unconfirmed }));
    await vi.advanceTimersByTimeAsync(6000);
    source.report({ expanded: 1 });
    expect(stage.pane.state).toBe(state);
  });
});

describe("a stage", () => {
  test("lays each further pane's options over the first's, and runs at most four", async () => {
    const compare = [{ algorithm: "slow" }, { weight: "" }, {}, {}];
    await open({ options: { weight: 2 }, compare });
    expect(stage.panes.map(({ work }) => work.options)).toEqual([
      { weight: 2 },
      { weight: 2, algorithm: "slow" },
      {},
      { weight: 2 },
    ]);
  });

  test("scales a cue from a run of another length, and keeps a seek made before the run has ended", async () => {
    await open({}, { step: 4, range: [2, 8], stepCount: 8 });
    expect([stage.playback.step, stage.playback.range]).toEqual([2, [1, 4]]);
    stage.host.edit("abcdef");
    stage.seek(5);
    await source.finish();
    expect(stage.playback.step).toBe(5);
  });

  test("shows the last puzzle asked for, whichever is read first, and keeps its puzzle when one cannot be read", async () => {
    const slow = new Promise((resolve) => setTimeout(() => resolve(opened({ text: "slow" })), 50));
    const shown = [stage.open(slow), stage.open(opened({ text: "last" }))];
    await vi.advanceTimersByTimeAsync(50);
    expect(await Promise.all([...shown, stage.open(Promise.reject(new Error("unreadable")))])).toEqual([
      false,
      true,
      false,
    ]);
    expect([stage.setup.text, stage.error.message]).toEqual(["last", "unreadable"]);
  });

  test("an edit ends the progress, the caption and a recorded answer, and leaves the choices", async () => {
    await open({ text: "answer 3\nabc", title: "An example", caption: "Its point", choices: { method: "a" } });
    const before = stage.pane.scene;
    stage.host.keep({ moves: "up" });
    expect([stage.host.progress, stage.pane.scene]).toEqual([{ moves: "up" }, before]);
    stage.host.edit("answer 3\nabcd");
    expect(stage.setup).toMatchObject({
      text: "abcd",
      progress: undefined,
      title: undefined,
      caption: undefined,
      choices: { method: "a" },
    });
  });

  test("a challenge offers only the view in which one plays", async () => {
    await open({ challenge: true, compare: [{}] });
    expect([stage.views.map(({ name }) => name), stage.panes.length, stage.editable]).toEqual([["play"], 1, false]);
  });
});

describe("playback", () => {
  const playbackOf = (settings) => Object.assign(new Playback(), { stepCount: 10, chosenSpeed: 4 }, settings);

  test("plays to the end and stops, and then plays from the start", () => {
    const playback = playbackOf();
    playback.play();
    playback.advance(1);
    expect([playback.step, playback.playing]).toEqual([4, true]);
    playback.advance(5);
    expect([playback.step, playback.playing]).toEqual([10, false]);
    playback.play();
    expect(playback.step).toBe(0);
  });

  test("repeats a range, with a rest at its end", () => {
    const playback = playbackOf({ range: [2, 4] });
    playback.play();
    const steps = [1, 0.25, 1].map((seconds) => {
      playback.advance(seconds);
      return playback.step;
    });
    expect([steps, playback.playing]).toEqual([[4, 4, 2], true]);
  });

  test("glides to the next step only where steps have a pace, and never leaves the run", () => {
    const [gliding, jumping] = [playbackOf({ pace: 2 }), playbackOf()];
    for (const playback of [gliding, jumping]) playback.stepBy(1, true);
    expect([gliding.step, gliding.position, jumping.position]).toEqual([1, 0, 1]);
    gliding.advance(1);
    jumping.stepBy(Infinity, true);
    expect([gliding.position, gliding.moving, jumping.step]).toEqual([1, false, 10]);
  });
});
