/** Links that every version must open. docs/links.md has the promise. */
import { expect, test } from "vitest";
import { FROZEN, observe } from "../support/frozen-links.ts";
import { gridlight } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();

/** A sentence may be reworded; the cells, costs and counts in it may not change. */
const numbersIn = (sentence) => sentence.match(/\d+(\.\d+)?/g);

test.each(FROZEN)("$about has its answer", ({ link, answer }) => {
  expect(gridlight.solve(link).answer).toBeCloseTo(answer, 6);
});

test("each opens in the page as it was left", async () => {
  const tab = await browser.open();
  for (const { about, link, answer, shows } of FROZEN) {
    await tab.after(() =>
      tab.element.evaluate((element, fragment) => {
        element.removeAttribute("explain");
        location.hash = fragment;
      }, link),
    );
    const { sentence, ...shown } = await tab.element.evaluate(observe);
    const { sentence: said, ...expected } = shows;
    expect(shown, about).toMatchObject({ answer: expect.closeTo(answer, 6), ...expected });
    if (said) expect(numbersIn(sentence), about).toEqual(numbersIn(said));
  }
});

test.each([
  ["a slide played", /Your moves: 1\b/],
  ["a walk begun, with a hint taken", /Minute 1\b/],
  ["a game of Cephalopod begun", /\(0, 0\) gets a 1/],
])("%s goes on from where it was", async (name, words) => {
  const tab = await browser.open(FROZEN.find(({ about }) => about === name).link);
  await expect.poll(() => tab.element.locator(".root").innerText()).toMatch(words);
});

// These are frozen too. They have no answer as they open, so they are not in tests/links/.
test("a log with a fault opens on it", async () => {
  const tab = await browser.open(
    "#g1.AHgAAAAtjDsOhSAQRXuWcWtCeK3dq1yArQ0RRfzMGMBYEPfumHi7c3JyK_giNBUTpx0NNg7QyHymYRS02vZk9a8nscvpw-j_WbzLxSXcGmskL3y4MkvBR4lMElS4LXCKZX5Pv_pWnTGtMjL1AA.8bcb3cfc",
  );
  expect((await tab.element.evaluate(observe)).judged).toBe(2);
});

test.each([
  [
    { form: "javascript", source: "function search(problem) {\n  return null;\n}\n", judgedAs: "dijkstra" },
    "#g1.AKcAAAAVjjEOwyAQBHu_Al2VSJYf4FSp8oC0bi6AbTA-0AFJgfh7zluuZlbbIP4I5gZr5BNm8PjFrNmlAiPkWFlbaddKurhIKltkvd8Sx0-w5121hZRiWyqTohrCY6G-kKi-ms2aZxbZOH_kwgh9hMORkSph2QWK6RoVpgGGLbIr-_UBc0GG3of3NL2GSTL8AQ.f64d31c3",
  ],
  [
    { form: "python", source: "def search(problem):\n    return None\n", judgedAs: "dijkstra" },
    "#g1.AJsAAAAVjTsOwyAQRHufwtoqkSwfwF2qdGnSuiFmbfBnFy2Loghx98CUo_dmMvCXYMqwslwwQfipY4IBIidZsDYW1z6ikcXdgvDnxOs-zdTXCGoS6l9MODdlT3ZD-4hN8vsRVQyUAQ5Pti0bdRXioJ6pMhnMubF4de3XRDUCpXTvcXx2Y033Bw.6bd94023",
  ],
  [
    { form: "estimate", source: "max(dx, dy)\n", judgedAs: "astar" },
    "#g1.AIAAAAAtjDEOwjAQBHu_Am0FkuUHpKPiAbQ0J84kBuyL7IsIsvJ3Dinb7c5oO-RTMHQ8pGYMiE1TJo3waLLUe7Qt03rk1R_4e7oVA8-Fx8jnZoiaUsXm8UqFrc-kkxkya5JiQge9R6lJp__5bm_uGsLFBYv7AQ.e3232380",
  ],
])("a link that holds $form waits to be run", async (own, link) => {
  const tab = await browser.visit(`${browser.server.site}index.html${link}`);
  await tab.button("Run the program").waitFor();
  expect(await tab.element.evaluate(({ stage }) => stage.setup)).toMatchObject({ text: "S..G\n....\n", own });
});

test("a link whose run had another length opens as far along", async () => {
  const tab = await browser.open(gridlight.link("S........G", { algorithm: "astar" }, { step: 500, stepCount: 1000 }));
  expect(await tab.get("step")).toBe(Math.round((await tab.get("stepCount")) / 2));
});
