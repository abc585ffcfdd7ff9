/** Random runs of all that a user does, against a plain model of their work. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeLink, InputError } from "../../dist/index.js";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS } from "../support/kinds.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const PUZZLES = [
  rows("S...../....../....../.....G"),
  rows("S.../..#./..../...G"),
  KINDS[1].text,
  KINDS[2].text,
  KINDS[4].text,
];
const TABS = { path: "Path", blizzard: "Blizzards", slide: "Slide", regions: "Regions", cephalopod: "Cephalopod" };

/** Puzzles are lists of states with a place in them; the history is a list of puzzles with a place in it. */
class Model {
  puzzles = [];
  history = [];
  at = -1;
  /** What Redo has to take back, from the last. */
  undone = [];

  get puzzle() {
    return this.history[this.at];
  }

  get state() {
    return this.puzzle.states[this.puzzle.at];
  }

  go(by) {
    this.at += by;
    this.puzzles = [this.puzzle, ...this.puzzles.filter((each) => each !== this.puzzle)];
  }

  visit(puzzle) {
    this.history.splice(this.at + 1, Infinity, puzzle);
    this.undone = [];
    this.go(1);
  }

  open(state) {
    this.visit({ states: [state], at: 0 });
  }

  change(state) {
    this.puzzle.states.splice(++this.puzzle.at, Infinity, state);
    this.undone = [];
  }
}

async function shownIn(tab) {
  await tab.page.waitForFunction(() => {
    const { stage } = document.querySelector("grid-light") ?? {};
    return stage?.settled && !stage.opening && !stage.sketched;
  });
  const { kind, text, options, automatic } = decodeLink(await tab.get("link"));
  return { kind, text, algorithm: automatic ? undefined : options.algorithm };
}

/** An edit may leave a board that the solver refuses, which is no failure here. */
const changing = (tab, action) =>
  tab.after(action).catch((error) => expect(error.message).not.toMatch(/Nothing changed/));

const command = (name, check, act) => ({
  toString: () => name,
  check,
  async run(model, tab) {
    await act(model, tab);
    const shown = await shownIn(tab);
    expect(shown).toEqual(model.state);
    expect(tab.faults).toEqual([]);
    const [result, { solves }] = [
      await tab.get("result"),
      await tab.element.evaluate(({ stage }) => ({ solves: Boolean(stage.view.solves) })),
    ];
    if (!result)
      return expect(() => gridlight.solve(shown.text, { kind: shown.kind, algorithm: shown.algorithm })).toThrow(
        InputError,
      );
    const { status, answer, algorithm } = gridlight.solve(shown.text, {
      kind: shown.kind,
      algorithm: solves ? result.algorithm : shown.algorithm,
    });
    expect(result).toMatchObject({ kind: shown.kind, status, answer, algorithm });
  },
});
const always = () => true;

const draw = (x, y) =>
  command(`draw ${x},${y}`, always, async (model, tab) => {
    if (!(await tab.element.evaluate(({ inputs }) => inputs.editor.tool))) return;
    await tab.click([x, y]);
    const shown = await shownIn(tab);
    if (shown.text !== model.state.text) model.change({ ...model.state, text: shown.text });
  });

const open = (index) =>
  command(`open ${index}`, always, async (model, tab) => {
    await changing(tab, () => tab.paste(PUZZLES[index]));
    const { kind, text } = gridlight.read(PUZZLES[index]);
    model.open({ kind, text, algorithm: kind === model.state.kind ? model.state.algorithm : undefined });
  });

const choose = (index) =>
  command(`algorithm ${index}`, always, async (model, tab) => {
    const list = tab.page.getByLabel("Algorithm", { exact: true });
    const { name } = gridlight.catalogue.kinds.find((each) => each.name === model.state.kind).algorithms[index];
    if (name === model.state.algorithm || (await list.count()) === 0) return;
    await changing(tab, () => list.selectOption(name));
    model.change({ ...model.state, algorithm: name });
  });

const view = (index) =>
  command(`view ${index}`, always, async (_, tab) => {
    const labels = await tab.element.evaluate(({ stage }) =>
      stage.views.filter(({ plays }) => !plays).map(({ label }) => label),
    );
    await tab
      .view(labels[index % labels.length])
      .catch((error) => expect(error.message).not.toMatch(/Nothing changed/));
  });

const kind = (name) =>
  command(
    name,
    (model) => model.state.kind !== name,
    async (model, tab) => {
      await changing(tab, () => tab.press(TABS[name]));
      const last = model.puzzles.find(({ states }) => states[0].kind === name);
      if (last) model.visit(last);
      else model.open(await shownIn(tab));
    },
  );

const quiz = command("quiz", always, (_, tab) => tab.element.evaluate((element) => element.toggleAttribute("quiz")));

const undo = command(
  "undo",
  (model) => model.puzzle.at > 0 || model.at > 0,
  async (model, tab) => {
    await changing(tab, () => tab.press("Undo"));
    model.undone.push(model.puzzle.at > 0 ? "change" : "opening");
    if (model.puzzle.at > 0) model.puzzle.at--;
    else model.go(-1);
  },
);

const redo = command(
  "redo",
  ({ undone, puzzle }) => undone.length > 0 || puzzle.at + 1 < puzzle.states.length,
  async (model, tab) => {
    await changing(tab, () => tab.press("Redo"));
    if (model.undone.pop() === "opening") model.go(1);
    else model.puzzle.at++;
  },
);

const travel = (by) =>
  command(
    by < 0 ? "back" : "forward",
    (model) => model.history[model.at + by] !== undefined,
    async (model, tab) => {
      await changing(tab, () => tab.page.evaluate((steps) => history.go(steps), by));
      model.undone = [];
      model.go(by);
    },
  );

const reload = command("reload", always, async (model, tab) => {
  await tab.page.reload();
  model.undone = [];
});

const commands = [
  ...[1, 2, 3].map(() => fc.tuple(fc.nat(2), fc.nat(2)).map(([x, y]) => draw(x, y))),
  fc.nat(PUZZLES.length - 1).map(open),
  fc.nat(2).map(choose),
  fc.nat(5).map(view),
  fc.constantFrom(...Object.keys(TABS)).map(kind),
  ...[quiz, undo, undo, redo, redo, travel(-1), travel(1), reload].map((each) => fc.constant(each)),
];

test("nothing is lost, nothing throws, and the result shown is that of a fresh solve", {
  timeout: 900_000,
}, async () => {
  const runs = fc.asyncProperty(fc.commands(commands, { maxCommands: 45, size: "max" }), async (steps) => {
    const [model, real] = [new Model(), await browser.open(gridlight.link(PUZZLES[0]), { reducedMotion: "reduce" })];
    model.open(await shownIn(real));
    await fc.asyncModelRun(() => ({ model, real }), steps);
    const kept = await real.page.evaluate(() => {
      dispatchEvent(new Event("pagehide"));
      return JSON.parse(sessionStorage.getItem("gridlight.documents.1")).map(({ entries }) =>
        entries.map(({ text }) => text),
      );
    });
    expect(kept).toEqual(model.puzzles.map(({ states }) => states.map(({ text }) => text)));
    await real.page.close();
  });
  await fc.assert(runs, { numRuns: 6, endOnFailure: true });
});
