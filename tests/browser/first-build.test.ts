/** The site as `npm start` serves it while the rest is still being built. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../wasm/toolchain/serve.ts";
import { useBrowser } from "../support/page.ts";

const browser = useBrowser();

test("the playground works first; Share and the manual say what is not ready, and follow when it is", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
  cpSync("dist/site", folder, {
    recursive: true,
    filter: (file) => !/site\/(gridlight|player|manual|python)/.test(file),
  });
  let building = true;
  const server = await serveSite(folder, 0, () => building);
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));
  const site = `http://127.0.0.1:${server.httpServer.address().port}/`;

  const tab = await browser.visit(site);
  expect((await tab.result()).status).toBe("solved");
  await tab.share();
  const warning = tab.page.getByText("The scripts for embedding are still being built");
  await warning.waitFor();
  expect(await tab.button("Offline page").isDisabled()).toBe(true);
  const manual = await browser.visit(`${site}manual/`);
  await manual.page.getByText("This page is still being built").waitFor();

  cpSync("dist/site", folder, { recursive: true, force: false, filter: (file) => !file.includes("site/python") });
  building = false;
  await warning.waitFor({ state: "detached" });
  expect(await tab.button("Offline page").isDisabled()).toBe(false);
  await manual.page.getByRole("heading", { level: 1 }).first().waitFor();
  expect((await fetch(`${site}no-such.js`)).status).toBe(404);
});
