/** The links in tests/links/, each with what it must open as. docs/links.md has the promise. */
import { readdirSync, readFileSync } from "node:fs";

export const FROZEN = readdirSync("tests/links")
  .toSorted()
  .flatMap((name) => JSON.parse(readFileSync(`tests/links/${name}`, "utf8")));

/** In the page, with the element: all that a frozen link may say of what it shows. */
export async function observe(element) {
  const { answer } = await element.solve();
  const { setup, view, panes, playback } = element.stage;
  const { text, options, title, challenge, exam, show, hide, numbers, area, choices, progress, own } = setup;
  return {
    ...{ answer, text, options, title, challenge, exam, show, hide, numbers, area, choices, progress, own },
    view: view.name,
    algorithms: panes.map(({ result }) => result.algorithm),
    answers: panes.map(({ result }) => result.answer),
    panes: setup.panes,
    explain: element.hasAttribute("explain"),
    judged: panes[0].work.own?.verdict && (panes[0].work.own.verdict.fault?.step ?? "right"),
    range: playback.range,
    step: element.step,
    sentence: panes[0].scene.explain?.(element.step).sentence,
  };
}
