/** Firefox and WebKit, through WebDriver. `npm test` finds their programs, and names them in these settings. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

const { GRIDLIGHT_FIREFOX, GRIDLIGHT_GECKODRIVER, GRIDLIGHT_WEBKIT } = process.env;

/** Each takes `atEnd`, which is told how to stop what has been started. */
async function startFirefox(atEnd) {
  const service = new firefox.ServiceBuilder(GRIDLIGHT_GECKODRIVER).build();
  atEnd(() => service.kill());
  const options = new firefox.Options().setBinary(GRIDLIGHT_FIREFOX).addArguments("-headless");
  return firefox.Driver.createSession(options, service);
}

async function startWebKit(atEnd) {
  // Xvfb chooses a free display, and prints its number when it is ready.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  atEnd(() => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort();
  const service = new DriverService(GRIDLIGHT_WEBKIT, {
    port,
    loopback: true,
    args: [`--port=${port}`, "--host=127.0.0.1"],
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  atEnd(() => service.kill());
  return WebDriver.createSession(new Executor(new HttpClient(await service.start())), {});
}

export const OTHER_BROWSERS = [
  { name: "Firefox", found: Boolean(GRIDLIGHT_FIREFOX && GRIDLIGHT_GECKODRIVER), start: startFirefox },
  { name: "WebKit", found: Boolean(GRIDLIGHT_WEBKIT), start: startWebKit },
];
