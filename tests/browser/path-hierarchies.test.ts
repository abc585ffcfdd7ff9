import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gridlight } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";
import { NO_WEBASSEMBLY, post, tagOf } from "../support/posts.ts";

const browser = useBrowser();
const HALL = `S${".".repeat(23)}\n${".".repeat(11)}#${".".repeat(12)}\n${".".repeat(23)}G\n`;
const OPTIONS = { diagonal: "none", preprocessing: true };

const sentences = (tab) =>
  tab.element.evaluate(({ stage, stepCount }) =>
    Array.from({ length: stepCount + 1 }, (_, step) => stage.panes[0].scene.explain(step).sentence).join("\n"),
  );

test.each([
  [
    "hpa",
    [/sectors 4 cells wide/, /Expanded the entrance/, /abstract path costs/, /Refinement 1/, /all cells, and costs 25/],
  ],
  [
    "ch",
    [/Contracted .* shortcuts? now/, /search from the goal expanded/, /searches are joined/, /two halves/, /costs 25/],
  ],
])("%s tells each of its stages, and follows an edit, a reload and Undo", async (algorithm, stages) => {
  const tab = await browser.open(gridlight.link(HALL, { algorithm, ...OPTIONS }));
  const told = await sentences(tab);
  for (const stage of stages) expect(told).toMatch(stage);
  await tab.after(() => tab.click([11, 0]));
  expect((await tab.after(() => tab.click([11, 2]))).status).toBe("unsolvable");
  await tab.page.reload();
  expect(await tab.result()).toMatchObject({ algorithm, status: "unsolvable" });
  expect((await tab.after(() => tab.press("Undo"))).answer).toBe(25);
});

test.each(["hpa", "ch"])("a figure of %s is drawn from its recording, or by the player's solver", async (algorithm) => {
  const picture = async (tag, headers) => {
    const tab = await browser.visit(browser.server.add(post(browser, tag), headers));
    expect(await tab.result()).toMatchObject({ algorithm, answer: 25 });
    await tab.seek(await tab.get("stepCount"));
    return tab.picture();
  };
  const recorded = (...flags) =>
    picture(tagOf(HALL, "--algorithm", algorithm, "--diagonal", "none", ...flags), NO_WEBASSEMBLY);
  const written = (more) =>
    picture(`<grid-light kind="path" algorithm="${algorithm}" diagonal="none" ${more}>${HALL}</grid-light>`);
  expect(await recorded()).not.toBe(await recorded("--hide", "hierarchy"));
  expect(await written("")).not.toBe(await written('hide="hierarchy"'));
});

test.each([
  ["hpa", /all cells, and costs 25/],
  ["ch", /searches are joined/],
])("a stored recording of %s plays with no solver", async (algorithm, stage) => {
  const frozen = readFileSync(`tests/recordings/${algorithm}.html`, "utf8");
  const tab = await browser.visit(browser.server.add(post(browser, frozen), NO_WEBASSEMBLY));
  expect(await tab.result()).toMatchObject({ algorithm, answer: 25 });
  expect(await sentences(tab)).toMatch(stage);
});

test("Share offers the script that has the hierarchies", async () => {
  const tab = await browser.open(gridlight.link(HALL, { algorithm: "astar" }, { compare: [{ algorithm: "ch" }] }));
  await tab.share();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Download the script")]);
  expect(download.suggestedFilename()).toBe("gridlight.js");
});
