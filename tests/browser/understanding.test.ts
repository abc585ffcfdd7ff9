import { describe, expect, test } from "vitest";
import { gridlight, rows } from "../support/gridlight.ts";
import { KINDS, showSearch } from "../support/kinds.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();

/** For each cell of the scene, what it tells when pointed at and how the quiz would judge it. */
const cellsOf = (tab) =>
  tab.element.evaluate(({ stage, step }) => {
    const { scene } = stage.pane;
    const range = (length) => [...Array(Math.floor(length)).keys()];
    const cells = range(scene.size.height).flatMap((y) => range(scene.size.width).map((x) => [x, y]));
    return cells.map((cell) => ({ cell, told: scene.inspect(cell, step), verdict: scene.question(step)?.judge(cell) }));
  });

describe.each(KINDS)("$kind", ({ kind, link, other, answer }) => {
  test("every algorithm explains its steps, with pseudocode, the frontier, a plot and marks", async () => {
    const tab = await browser.open(link());
    await showSearch(tab);
    await tab.press("Explain");
    for (const { name } of gridlight.catalogue.kinds.find((each) => each.name === kind).algorithms.toReversed()) {
      await tab.after(() => tab.page.getByLabel("Algorithm", { exact: true }).selectOption(name));
      const stepCount = await tab.get("stepCount");
      const sentences = await tab.element.evaluate(({ stage: { pane } }) =>
        Array.from({ length: pane.scene.stepCount + 1 }, (_, step) => String(pane.scene.explain(step).sentence)),
      );
      expect(sentences.join("\n"), name).not.toMatch(/NaN|undefined/);
      await tab.seek(1);
      const [sentence, picture] = [await tab.caption(), await tab.picture()];
      expect(await tab.element.locator(".code .current").count(), name).toBe(1);
      expect(await tab.element.locator(".waiting").count(), name).toBe(1);
      await tab.seek(stepCount);
      expect(await tab.caption(), name).not.toBe(sentence);
      expect((await tab.picture()) === picture, name).toBe(false);
      await tab.seek(1);
      expect((await tab.picture()) === picture, name).toBe(true);

      const run = await tab.element.evaluate(({ stage: { pane } }) => {
        const steps = Array.from({ length: pane.scene.stepCount + 1 }, (_, step) => step);
        const sentences = steps.map((step) => pane.scene.explain(step).sentence);
        return {
          sentences,
          widest: Math.max(...steps.map((step) => pane.scene.frontierSize(step))),
          marks: pane.scene.marks,
        };
      });
      expect(
        run.sentences.filter((each) => !/^[A-Z0-9(].*[.!]$/s.test(each) || /undefined|NaN/.test(each)),
        name,
      ).toEqual([]);
      expect(run.widest, name).toBeGreaterThan(0);
      expect(run.marks.length, name).toBeGreaterThan(0);
    }
  });

  test("pointing at a cell tells of it, and a click jumps to the step that reached it", async () => {
    const tab = await browser.open(link());
    await showSearch(tab);
    const stepCount = await tab.get("stepCount");
    await tab.seek(stepCount);
    const { cell, told } = (await cellsOf(tab)).findLast((each) => each.told?.step < stepCount);
    await tab.hover(cell);
    await expect.poll(() => tab.element.locator(".tip").innerText()).toBe(told.lines.join("\n"));
    await tab.page.keyboard.down("Shift");
    await tab.click(cell);
    expect(await tab.get("step")).toBe(told.step);
  });

  test("up to four algorithms run side by side, on one timeline", async () => {
    const tab = await browser.open(link());
    await tab.after(() => tab.press("Compare with another"));
    await tab.after(() => tab.page.getByLabel("Pane 2", { exact: true }).selectOption(other));
    const table = await tab.element.locator(".comparison tbody tr").allInnerTexts();
    expect(table).toHaveLength(2);
    const { label } = gridlight.catalogue.kinds
      .find((each) => each.name === kind)
      .algorithms.find(({ name }) => name === other);
    expect(table[1].split("\t")[0]).toBe(label);
    expect(table[1]).toMatch(/\t.+\t[\d,]+\t[\d.]+ [KM]B\t.*s$/);
    const counts = await tab.element.evaluate(({ stage }) => stage.panes.map(({ scene }) => scene.stepCount));
    expect(await tab.get("stepCount")).toBe(Math.max(...counts));
    for (const _ of [3, 4]) await tab.after(() => tab.press("Compare with another"));
    expect(await tab.element.locator(".board").count()).toBe(4);
    expect(await tab.button("Compare with another").isDisabled()).toBe(true);
    expect((await tab.get("result")).answer).toBeCloseTo(answer);
  });

  test("the quiz tells a wrong cell from the one that the search takes", async () => {
    const tab = await browser.open(link());
    await tab.press("Quiz");
    await expect.poll(() => tab.caption()).toMatch(/next/);
    const [step, cells] = [await tab.get("step"), await cellsOf(tab)];
    await tab.click(cells.find(({ verdict }) => verdict === "wrong").cell);
    expect([await tab.caption(), await tab.get("step")]).toEqual([expect.stringMatching(/^Not that one/), step]);
    await tab.click(cells.find(({ verdict }) => verdict === "right").cell);
    expect(await tab.caption()).toMatch(/^Right\..*0 of 1 right on the first try/);
    expect(await tab.get("step")).toBeGreaterThan(step);
  });
});

test("a step's sentence and the queue are those of the real event", async () => {
  const tab = await browser.open(gridlight.link(rows("S.#/..G"), { algorithm: "astar" }, { step: 5 }));
  await tab.press("Explain");
  expect((await tab.element.locator(".waiting li").allInnerTexts())[0]).toBe("(1, 1)  1.41 + 1 = 2.41");
  await tab.press("Step forward");
  expect(await tab.caption()).toBe("Expanded (1, 1): cost 1.41 + heuristic 1 is the lowest of 3 on the frontier.");
});

test("compared panes follow an edit, and an answer that is not optimal is marked", async () => {
  const link = gridlight.link(rows("S999G/....."), { algorithm: "astar" }, { compare: [{ algorithm: "greedy" }] });
  const tab = await browser.open(link);
  const marked = () => tab.element.locator(".comparison tbody tr", { hasText: "not optimal" }).allInnerTexts();
  expect(await marked()).toEqual([expect.stringMatching(/^Greedy/)]);
  await tab.section("Make your own");
  await tab.after(() => tab.press("Clear the board"));
  expect(await marked()).toEqual([]);
});

test("full screen has large type and only the puzzle", async () => {
  const tab = await browser.open();
  const type = () =>
    tab.element.locator(".caption").evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize));
  const before = await type();
  await tab.press("Full screen");
  await expect.poll(() => tab.page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await type()).toBeGreaterThan(before * 1.2);
  expect(await tab.page.locator("header").isVisible()).toBe(false);
  await tab.press("Leave full screen");
  expect(await type()).toBe(before);
});

test("the gallery has four or more examples of each kind, each with a thumbnail, and a click opens one", async () => {
  const tab = await browser.open("", { reducedMotion: "reduce" });
  await tab.press("Examples");
  const counts = await tab.page.locator(".cards").evaluateAll((lists) => lists.map((list) => list.children.length));
  expect(counts.map((count) => count >= 4)).toEqual(gridlight.catalogue.kinds.map(() => true));
  const blank = () =>
    tab.page
      .locator(".card")
      .evaluateAll((cards) =>
        cards
          .filter(
            ({ firstElementChild: canvas }) =>
              new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size < 6,
          )
          .map((card) => card.querySelector("b").textContent),
      );
  await expect.poll(blank, { timeout: 90_000, interval: 1000 }).toEqual([]);
  const title = await tab.page.locator(".card b").nth(1).innerText();
  await tab.after(() => tab.page.locator(".card").nth(1).click());
  expect(await tab.page.locator("#introduction .title").innerText()).toBe(title);
});
