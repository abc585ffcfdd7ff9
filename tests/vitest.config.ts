import { defineConfig } from "vitest/config";
import { LongFilesFirst } from "./support/long-files-first.ts";

/** These run in `npm run test:all`. Every other file runs in `npm test` too. */
const LONG = ["tests/library/*.test.ts", "tests/package/package.test.ts", "tests/browser/other-browsers.test.ts"];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "everyday", include: ["tests/**/*.test.ts"], exclude: LONG } },
      { extends: true, test: { name: "long", include: LONG } },
    ],
    // Bounds against a hang, not measures of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    sequence: { sequencer: LongFilesFirst },
    setupFiles: ["tests/support/seed.ts"],
    server: { deps: { external: [/\/dist\//] } },
  },
});
