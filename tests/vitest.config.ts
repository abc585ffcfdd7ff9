import { defineConfig } from "vitest/config";
import { LongFilesFirst } from "./support/long-files-first.ts";

export default defineConfig({
  test: {
    include: ["tests/{api,browser,fuzz,library,package,released,toolchain,unit}/**/*.test.ts"],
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
