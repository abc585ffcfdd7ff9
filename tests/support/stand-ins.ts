/** A machine with nothing on PATH but the shell scripts that a test puts there, and an empty cache. */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, vi } from "vitest";

/** Call once at the top of a test file. The user is an ordinary one until `beRoot`. */
export function useBareMachine() {
  const machine = {
    /** Each call of it is noted. */
    add(name, script = "") {
      const noted = `echo "${name} $*" >> "${machine.home}/calls"`;
      writeFileSync(join(machine.bin, name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${noted}\n${script}\n`, { mode: 0o755 });
      return join(machine.bin, name);
    },
    callsOf(name) {
      const calls = join(machine.home, "calls");
      const lines = existsSync(calls) ? readFileSync(calls, "utf8").split("\n") : [];
      return lines.filter((line) => line.startsWith(`${name} `));
    },
    beRoot: () => vi.spyOn(process, "getuid").mockReturnValue(0),
    said: () => vi.mocked(console.error).mock.calls.join("\n"),
  };
  beforeEach(() => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), "gridlight-")));
    Object.assign(machine, { home, bin: join(home, "bin"), cache: join(home, "cache") });
    mkdirSync(machine.bin);
    for (const name of Object.keys(process.env)) if (/^(GRIDLIGHT_|CI$)/.test(name)) vi.stubEnv(name, undefined);
    vi.stubEnv("PATH", machine.bin);
    vi.stubEnv("GRIDLIGHT_CACHE", machine.cache);
    vi.stubEnv("PLAYWRIGHT_BROWSERS_PATH", machine.cache);
    vi.spyOn(process, "getuid").mockReturnValue(1000);
    vi.spyOn(console, "error").mockImplementation(() => {});
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(machine.home, { recursive: true });
  });
  return machine;
}
