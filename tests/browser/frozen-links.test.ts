/** Links that every version must open. docs/links.md has the promise. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gridlight } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();
const frozen = JSON.parse(readFileSync("tests/links/format-1.json", "utf8"));

/** A sentence may be reworded; the cells, costs and counts in it may not change. */
const numbersIn = (sentence) => sentence.match(/\d+(\.\d+)?/g);

test.each(frozen)("$about has its answer", ({ link, answer }) => {
  expect(gridlight.solve(link).answer).toBeCloseTo(answer, 6);
});

test("each opens in the page as it was left", async () => {
  const tab = await browser.open(frozen[0].link);
  for (const { about, link, answer, shows } of frozen) {
    const { sentence, ...shown } = await tab.element.evaluate(async (element, fragment) => {
      await element.open(fragment);
      const result = await element.solve();
      const { setup, view, panes, playback } = element.stage;
      return {
        answer: result.answer,
        view: view.name,
        algorithms: panes.map((pane) => pane.result.algorithm),
        title: setup.title,
        challenge: setup.challenge,
        range: playback.range,
        step: element.step,
        sentence: panes[0].scene.explain?.(element.step).sentence,
      };
    }, link);
    const { sentence: said, ...expected } = shows;
    expect(shown, about).toMatchObject({ answer: expect.closeTo(answer, 6), ...expected });
    if (said) expect(numbersIn(sentence), about).toEqual(numbersIn(said));
  }
});

test("a link whose run had another length opens as far along", async () => {
  const tab = await browser.open(gridlight.link("S........G", { algorithm: "astar" }, { step: 500, stepCount: 1000 }));
  expect(await tab.get("step")).toBe(Math.round((await tab.get("stepCount")) / 2));
});
