import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COLOURS } from "../../web/canvas/colours.ts";

const ROLES = { paper: "floor", panel: "background", ink: "text", faint: "muted", link: "accent", alert: "warning" };

test.each(Object.entries(ROLES))("the site's --%s is the figures' %s colour", (token, name) => {
  const [light, dark] = COLOURS[name];
  expect(readFileSync("web/site/tokens.css", "utf8")).toContain(`--${token}: light-dark(${light}, ${dark});`);
});
