/** What only the agents do in the page. The tests that every kind must pass have them too. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeLink } from "../../dist/index.js";
import { gridlight, rows } from "../support/gridlight.ts";
import { PHONE, useBrowser } from "../support/page.ts";
import { expectPlaying, NO_WEBASSEMBLY, post } from "../support/posts.ts";
import { useScratch } from "../support/scratch.ts";

const browser = useBrowser();
const { file } = useScratch();

const STEALTH = rows("; agent: 0,1>4,1/; guard: 2,0 2,1 2,2 2,1/##.##/...../##.##");
const CROSSING = rows("; agent: 0,1>2,1/; agent: 1,0>1,2/#.#/.../#.#");
const tipOf = (tab) => tab.element.locator(".tip").innerText();

test("an agent and a guard are drawn, a goal is dragged, and each is undone", async () => {
  const first = rows("; agent: 0,0>4,0/...../...../.....");
  const tab = await browser.open(gridlight.link(first, {}, { step: 0 }));
  await tab.press("Agent");
  await tab.after(() => tab.drag([0, 2], [4, 2]));
  await tab.press("Guard");
  await tab.after(() => tab.drag([2, 0], [2, 2]));
  const { answer } = await tab.after(() => tab.drag([4, 0], [3, 1]));
  const edited = rows("; agent: 0,0>3,1/; agent: 0,2>4,2/; guard: 2,0 2,1 2,2 2,1/...../...../.....");
  expect([await tab.get("text"), answer]).toEqual([edited, gridlight.solve(edited).answer]);
  for (const _ of [1, 2, 3]) await tab.after(() => tab.press("Undo"));
  expect(await tab.get("text")).toBe(first);
});

test("the caption gives the gap, and pointing at one of a thousand agents shows its path", async () => {
  const { text } = gridlight.generate("agents", { width: 98, height: 62, agentCount: 1000 });
  const { solution } = gridlight.solve(text);
  const tab = await browser.open(gridlight.link(text, {}, { step: 0 }));
  expect(await tab.caption()).toContain(`${(100 * solution.gap).toFixed(1)}% above the lower bound`);
  await tab.seek(20);
  const plain = await tab.picture();
  await tab.hover(solution.paths[777][20]);
  await expect.poll(() => tipOf(tab)).toMatch(new RegExp(`Agent 777, .*Finishes at time ${solution.costs[777]},`, "s"));
  expect((await tab.picture()) === plain).toBe(false);
});

test("a node of the constraint tree shows its conflict on the board", async () => {
  const tab = await browser.open(gridlight.link(CROSSING, { algorithm: "cbs" }, { view: "search", step: 2 }));
  expect(await tab.caption()).toBe("In node 0, agents 0 and 1 are both on (1, 1) at time 1.");
  await tab.seek(await tab.get("stepCount"));
  const root = await tab.element.evaluate(({ stage: { pane }, step }) => {
    const { width, height } = pane.scene.size;
    const spots = Array.from({ length: 400 }, (_, i) => [((i % 20) * width) / 20, (Math.floor(i / 20) * height) / 20]);
    return spots.filter((at) => pane.scene.pick(at, step)?.part === 0).map(([x, y]) => [x - 0.5, y - 0.5])[0];
  });
  await tab.hover(root);
  await expect.poll(() => tipOf(tab)).toMatch(/^Node 0: cost 4, 1 conflict\nConflict: .* on \(1, 1\) at time 1$/);
});

test("the stealth puzzle is played by finger as a challenge, and survives a reload", async () => {
  const tab = await browser.open(gridlight.link(STEALTH, {}, { challenge: true }), PHONE);
  const says = (words) => expect.poll(() => tab.caption()).toMatch(words);
  const step = async (cell, words) => {
    await tab.tap(cell);
    await says(words);
  };
  await step([0, 1], /^Time 1/);
  await step([1, 1], /^Time 2/);
  await step([2, 1], /^A guard catches you at time 3/);
  await tab.press("Undo move");
  await says(/^Time 2/);
  await tab.press("Hint");
  await says(/^Hint: wait\. You can still finish at time 6/);
  await expect.poll(() => decodeLink(tab.page.url()).progress).toEqual({ walk: ".>", hints: "1" });
  await tab.page.reload();
  await says(/^Time 2/);
  for (const [time, x] of [1, 2, 3].entries()) await step([x, 1], new RegExp(`^Time ${time + 3}`));
  await step([4, 1], "You reach the goal at time 6, with 1 hint. The optimal time is 4.");
});

test("Share offers a challenge only for one agent", async () => {
  for (const [text, count] of [
    [STEALTH, 1],
    [CROSSING, 0],
  ]) {
    const tab = await browser.open(gridlight.link(text));
    await tab.share(["Make an exercise"]);
    expect(await tab.page.getByLabel("Open as a challenge").count()).toBe(count);
  }
});

test("a Moving AI map is dropped with its scenario, and the number of agents is changed", async () => {
  const floor = ".........\n".repeat(9);
  const map = file("open.map", `type octile\nheight 9\nwidth 9\nmap\n${floor}`);
  const lines = ["0 0 2 0", "2 0 0 0", "0 1 1 1"].map((ends) => `0 open.map 9 9 ${ends} 2\n`.replaceAll(" ", "\t"));
  const tab = await browser.open(gridlight.link(CROSSING));
  await tab.drop(file("open.scen", `version 1\n${lines.join("")}`), map);
  await expect.poll(() => tab.get("text")).toBe(rows("; agent: 0,0>2,0/; agent: 2,0>0,0/; agent: 0,1>1,1") + floor);
  const count = tab.page.getByLabel("Number of agents");
  await count.fill("1");
  expect((await tab.after(() => count.press("Enter"))).answer).toBe(2);
});

const bare = `<grid-light><script type="text/plain">\n${CROSSING}</script></grid-light>`;

test("player.js solves a tag with no recording, also after it has loaded the solver of the other kinds", async () => {
  const tab = await browser.visit(browser.server.add(post(browser, "<grid-light>S.G</grid-light>")));
  expect((await tab.result()).answer).toBe(2);
  const result = await tab.page.evaluate((markup) => {
    document.body.insertAdjacentHTML("afterbegin", markup);
    return document.querySelector("grid-light").solve();
  }, bare);
  expect(result).toMatchObject({ kind: "agents", answer: 5 });
});

test("agents that are only in an attribute, or in a text given to open(), are not lost", async () => {
  const tab = await browser.visit(browser.server.add(post(browser, '<grid-light agents="0,0>2,0">...</grid-light>')));
  expect(await tab.result()).toMatchObject({ kind: "agents", answer: 2 });
  await tab.element.evaluate((element, text) => element.open(text), CROSSING);
  expect(await tab.element.evaluate((element) => element.solve())).toMatchObject({ kind: "agents", answer: 5 });
});

test("gridlight.js says that the agents need another script", async () => {
  const tab = await browser.visit(
    browser.server.add(`<script src="${browser.server.dist}gridlight.js"></script>${bare}`),
  );
  await expect.poll(() => tab.element.locator(".root").innerText()).toMatch(/the kind "agents".*player\.js/s);
});

test("the frozen recording plays with no WebAssembly", async () => {
  const tag = readFileSync("tests/recordings/agents.html", "utf8");
  const tab = await browser.visit(browser.server.add(post(browser, tag), NO_WEBASSEMBLY));
  await expectPlaying(tab.element);
  expect(await tab.get("result")).toMatchObject({ algorithm: "cbs", answer: 5 });
});
