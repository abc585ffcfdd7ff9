/** Every starting program on every example of its kind. */
import { describe, expect, test } from "vitest";
import { COUNTING_STARTERS } from "../../wasm/programs/counting-starters.ts";
import { STARTERS } from "../../wasm/programs/starters.ts";
import { studios } from "../../web/kinds/studios.ts";
import { gridlight } from "../support/gridlight.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();

/** In the page: opens the link, presses Run, and waits for what the panel then says. */
async function findingsOf(link) {
  const [element, pause] = [document.querySelector("grid-light"), () => new Promise((later) => setTimeout(later, 10))];
  await new Promise((opened) => {
    element.addEventListener("puzzlechange", opened, { once: true });
    location.hash = link;
  });
  await element.updateComplete;
  [...document.querySelectorAll(".writing button")].find(({ textContent }) => textContent === "Run").click();
  const findings = () => document.querySelector(".findings").textContent.trim();
  do await pause();
  while (/^(Running|Press Run|Nothing runs|$)/.test(findings()));
  return findings();
}

test("the page does not offer to run a program on agents", async () => {
  const tab = await browser.open("");
  const offer = tab.page.getByText("Bring your own search", { exact: true });
  await offer.waitFor();
  await tab.kind("Agents");
  await expect.poll(() => offer.count()).toBe(0);
});

describe.each(["javascript", "python"])("in %s", (form) => {
  test.each(studios.filter(({ name }) => name !== "agents"))(
    "the starters pass on every example of $name, or say beforehand that it is too large",
    async ({ name: kind, examples }) => {
      const tab = await browser.open("", { reducedMotion: "reduce" });
      const counting = COUNTING_STARTERS[kind]?.[form];
      const others = [];
      for (const { title, source: drawn, options } of examples) {
        const text = typeof drawn === "string" ? drawn : gridlight.generate(kind, drawn).text;
        for (const [judgedAs, source] of Object.entries(counting ? { auto: counting } : STARTERS[form])) {
          const shown = { own: { form, source, judgedAs }, view: counting ? undefined : "search" };
          const findings = await tab.page.evaluate(findingsOf, gridlight.link(text, { ...options, kind }, shown));
          const expected = options?.sight
            ? /^Your own search cannot run in fog/
            : /^(Every step is right|Its answer is right|This puzzle is too large)/;
          if (!expected.test(findings)) others.push(`${title}, ${judgedAs}: ${findings}`);
        }
      }
      expect(others).toEqual([]);
    },
    600_000,
  );
});
